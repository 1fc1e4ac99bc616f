package swlab.shell.ui.player;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.stage.Timeline;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** Each operation's cost, to click or drag along. */
public final class TimelineView extends PictureView {
    /** In a window lower than this many ems, the timeline only says whose bars it shows, beside them. */
    private static final double LOW_WINDOW = 31;

    private static final double BARE_HEIGHT = 36;
    private static final double BARE_TEXT = 13;
    private static final double BARE_NAME = 18;

    private final BooleanBinding bare;
    private final Settings settings;
    private final Player player;
    private final ObservableValue<BitSet> disagreements;
    private @Nullable Position wanted;

    public TimelineView(Settings settings, Player player, ObservableValue<BitSet> disagreements) {
        super(settings);
        this.settings = settings;
        this.player = player;
        this.disagreements = disagreements;
        setId("timeline");
        setCursor(Cursor.HAND);
        setFocusTraversable(true);
        ObservableValue<Number> window =
                sceneProperty().flatMap(Scene::heightProperty).orElse(Double.MAX_VALUE);
        bare = Bindings.createBooleanBinding(
                () -> window.getValue().doubleValue() / settings.em() < LOW_WINDOW, window, settings.textScale());
        prefHeightProperty()
                .bind(Bindings.when(bare)
                        .then(BARE_HEIGHT)
                        .otherwise(settings.textScale().multiply(28).add(38)));
        setMinHeight(USE_PREF_SIZE);
        setDrawing(this::draw);
        player.frame().addListener((property, old, now) -> redraw());
        player.lane().addListener((property, old, now) -> redraw());
        player.options().addListener((property, old, now) -> redraw());
        disagreements.addListener((property, old, now) -> redraw());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    private Timeline timeline(double width, double height) {
        double text = bare.get() ? BARE_TEXT : settings.em() * 0.86;
        double margin = Math.min(20, width * 0.02);
        return new Timeline(
                player.frame().get().playback(),
                player.lane().get(),
                disagreements.getValue(),
                Rect.between(
                        margin + Math.min(width / 3, nameWidth()),
                        0,
                        width - margin,
                        bare.get() ? height : height - text * 1.5),
                text,
                player.options().get().cost() || player.stage().isAboutCost());
    }

    /** The room for the longest lane's name, so that the bars hold still when another lane is chosen. */
    private double nameWidth() {
        List<Run<?>> runs = player.frame().get().playback().runs();
        return bare.get() && runs.size() > 1
                ? runs.stream()
                        .mapToDouble(run -> namePen().width(Timeline.whose(run)) + 12)
                        .max()
                        .orElse(0)
                : 0;
    }

    private Pen namePen() {
        return Pen.sans(Math.min(BARE_NAME, settings.em() * 0.86), Role.MUTED);
    }

    private Picture draw(double width, double height) {
        Sketch sketch = new Sketch(width, height);
        Timeline timeline = timeline(width, height);
        Position position = player.frame().get().position();
        Rect area = timeline.area();
        int count = timeline.playback().operations().count();
        timeline.draw(sketch, position);
        timeline.playback().scenario().bookmarks().forEach((done, name) -> {
            double x = area.x() + area.width() * Math.min(done, count) / Math.max(1, count) - 2;
            sketch.line("bookmark" + done, x, 4, x, area.bottom(), Role.MIDDLE, Stroke.DASHED);
            sketch.dot("bookmark" + done + "/head", x, 5, 4.5, Role.MIDDLE);
            sketch.spot(
                    "bookmark" + done,
                    new Rect(x - 6, 0, 12, area.height()),
                    Messages.of(TimelineView.class).get("bookmark", name).strip());
        });
        setAccessibleText(timeline.legend(position));
        if (!bare.get()) {
            sketch.label(
                    "legend",
                    Rect.between(area.x(), area.bottom(), area.right(), height - 1),
                    Pen.sans(timeline.textSize(), Role.MUTED),
                    timeline.legend(position));
        } else if (nameWidth() > 0) {
            Run<?> run = timeline.playback().runs().get(timeline.lane());
            Rect place = Rect.between(width - area.right(), height - BARE_NAME - 8, area.x() - 8, height);
            sketch.label("legend", place, namePen(), Timeline.whose(run), run.title());
        }
        return sketch.finish();
    }

    @Override
    public String explanationAt(Point point) {
        return (super.explanationAt(point) + "\n"
                        + Messages.of(TimelineView.class).get("timeline.help"))
                .strip();
    }

    /** Mouse events can outrun seeks, so only the latest one is served. */
    private void scrub(MouseEvent event) {
        boolean waiting = wanted != null;
        wanted = timeline(picture().width(), picture().height())
                .positionAt(pointOf(event).x());
        if (!waiting) {
            Platform.runLater(() -> {
                Position position = requireNonNull(wanted);
                wanted = null;
                player.seek(position);
            });
        }
    }
}
