package swlab.shell.ui.player;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.input.MouseEvent;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** A player's tape and lanes. Clicking a lane's title makes the caption follow that lane. */
public final class StageView extends PictureView {
    private UnaryOperator<Picture> decoration = UnaryOperator.identity();

    public StageView(Settings settings, Stepper<?> player) {
        super(settings);
        setId("stage");
        setFocusTraversable(true);
        setLeastSize(480, 300);
        setDrawing((width, height) -> {
            PlayableFrame frame = player.frame().get();
            ViewOptions options =
                    player.options().get().withTextScale(settings.textScale().get());
            setAccessibleText(
                    options.hideResult() ? Messages.of(StageView.class).get("stage.hidden") : frame.describe());
            Sketch sketch = new Sketch(width, height);
            frame.draw(sketch, sketch.area(), options);
            return decoration.apply(sketch.finish());
        });
        player.frame().addListener((property, old, now) -> animate(player.motionMillis()));
        player.options().addListener((property, old, now) -> animate(300));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        onSpotClicked(spot -> {
            if (player.frame().get() instanceof Frame frame) {
                List<String> prefixes = frame.lanes().stream()
                        .map(lane -> lane.algorithm().id() + ":")
                        .toList();
                // The id of a faulty version starts with that of the right one.
                prefixes.stream()
                        .filter(spot.key()::startsWith)
                        .max(Comparator.comparingInt(String::length))
                        .ifPresent(prefix -> player.lane().set(prefixes.indexOf(prefix)));
            }
        });
    }

    /** Changes every picture before it is shown, for example to mark what has been clicked. */
    public void decorate(UnaryOperator<Picture> change) {
        decoration = change;
    }
}
