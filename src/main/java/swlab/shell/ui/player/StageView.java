package swlab.shell.ui.player;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.floats.DriftPicture;
import swlab.engine.playback.floats.Errors;
import swlab.engine.playback.floats.LossRow;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;
import swlab.shell.ui.glossary.Glossary;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** A player's stage. A click on a lane makes the caption follow it, and a click on a rounding shows its bits. */
public final class StageView extends PictureView {
    private static final Messages TEXT = Messages.of(StageView.class);

    /** Remembers the lanes that were followed before, which keep their pictures. */
    private ViewOptions followed = ViewOptions.DEFAULT;

    private @Nullable Playback measured;
    private @Nullable FutureTask<Errors> measuring;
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
            followed = followed.following(player.lane().get());
            for (int i = followed.chosenLanes().size() - 1; i >= 0; i--) {
                options = options.following(followed.chosenLanes().get(i));
            }
            setAccessibleText(options.hideResult() ? TEXT.get("stage.hidden") : frame.describe());
            Sketch sketch = new Sketch(width, height);
            if (frame instanceof Frame run && awaitsErrors(run.playback(), options)) {
                sketch.label(
                        "measuring",
                        sketch.area(),
                        Pen.sans(settings.em() * 1.2, Role.MUTED).centered(),
                        TEXT.get("stage.measuring"));
            } else {
                frame.draw(sketch, sketch.area(), options);
            }
            return decoration.apply(sketch.finish());
        });
        player.frame().addListener((property, old, now) -> animate(player.motionMillis()));
        player.options().addListener((property, old, now) -> animate(300));
        player.lane().addListener((property, old, now) -> animate(300));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        onSpotClicked(spot -> {
            if (spot.key().startsWith(LossRow.KEY) && player instanceof Player ofScenario) {
                showBits(ofScenario, Integer.parseInt(spot.key().substring(LossRow.KEY.length())));
            } else if (player.frame().get() instanceof Frame frame) {
                List<String> prefixes = frame.lanes().stream()
                        .map(lane -> lane.algorithm().id() + ":")
                        .toList();
                // The id of a faulty version starts with that of the right one.
                prefixes.stream()
                        .filter(spot.key().replaceFirst("^cards:", "")::startsWith)
                        .max(Comparator.comparingInt(String::length))
                        .ifPresent(prefix -> player.lane().set(prefixes.indexOf(prefix)));
            }
        });
    }

    private static void showBits(Player player, int operation) {
        List<Run<?>> runs = player.playback().get().runs();
        IntStream.range(0, runs.size())
                .filter(lane -> DriftPicture.keepsTotal(runs.get(lane).algorithm()))
                .findFirst()
                .ifPresent(player.lane()::set);
        player.seek(Position.after(operation));
        player.showOnStage(StageContent.BITS);
    }

    /** The errors of a long run are measured on another thread, and the stage is drawn again when they are known. */
    private boolean awaitsErrors(Playback run, ViewOptions options) {
        boolean awaits = run.mustMeasureFor(options.stageOf(run.scenario()));
        if (measuring != null && !(awaits && run.equals(measured))) {
            measuring.cancel(true);
            measuring = null;
            measured = null;
        }
        if (awaits && measuring == null) {
            measured = run;
            measuring = new FutureTask<>(() -> {
                Errors errors = run.errors();
                Platform.runLater(this::redraw);
                return errors;
            });
            Thread thread = new Thread(measuring, "errors");
            thread.setDaemon(true);
            thread.start();
        }
        return awaits;
    }

    @Override
    public String explanationAt(Point point) {
        return Glossary.explain(picture(), point);
    }

    /** Changes every picture before it is shown, for example to mark what has been clicked. */
    public void decorate(UnaryOperator<Picture> change) {
        decoration = change;
    }
}
