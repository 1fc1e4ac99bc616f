package swlab.shell.ui.player;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.input.MouseEvent;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Frame;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** A player's tape and lanes. Clicking a lane's title makes the caption follow that lane. */
public final class StageView extends PictureView {
    private UnaryOperator<Picture> decoration = UnaryOperator.identity();

    public StageView(Settings settings, Player player) {
        super(settings);
        setId("stage");
        setFocusTraversable(true);
        setLeastSize(480, 300);
        setDrawing((width, height) -> {
            Frame frame = player.frame().get();
            ViewOptions options =
                    player.options().get().withTextScale(settings.textScale().get());
            setAccessibleText(
                    options.hideResult() ? Messages.of(StageView.class).get("stage.hidden") : frame.describe());
            return decoration.apply(swlab.engine.playback.stage.Stage.draw(frame, options, width, height));
        });
        player.frame().addListener((property, old, now) -> animate(player.motionMillis()));
        player.options().addListener((property, old, now) -> animate(300));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        onSpotClicked(spot -> {
            List<String> ids = player.playback().get().tracks().stream()
                    .map(track -> track.algorithm().id())
                    .toList();
            int lane = ids.indexOf(spot.key().split(":", 2)[0]);
            if (lane >= 0) {
                player.lane().set(lane);
            }
        });
    }

    /** Changes every picture before it is shown, for example to mark what has been clicked. */
    public void decorate(UnaryOperator<Picture> change) {
        decoration = change;
    }
}
