package swlab.shell.ui.player;

import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** A plain bar to click or drag along, for a run that has no costs to put on a {@link TimelineView}. */
public final class ScrubberView extends PictureView {
    private static final double MARGIN = 20;

    private final Settings settings;
    private final Stepper<?> stepper;

    public ScrubberView(Settings settings, Stepper<?> stepper) {
        super(settings);
        this.settings = settings;
        this.stepper = stepper;
        setId("timeline");
        setCursor(Cursor.HAND);
        setFocusTraversable(true);
        prefHeightProperty().bind(settings.textScale().multiply(20).add(22));
        setMinHeight(USE_PREF_SIZE);
        setDrawing(this::draw);
        stepper.frame().addListener((property, old, now) -> redraw());
        stepper.playable().addListener((property, old, now) -> redraw());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    private Picture draw(double width, double height) {
        Sketch sketch = new Sketch(width, height);
        int done = stepper.frame().get().position().operation();
        Rect track = new Rect(MARGIN, 8, width - 2 * MARGIN, 6);
        double reached = track.width() * Math.min(1, done / Math.max(1.0, count()));
        String legend = Messages.of(ScrubberView.class).get("scrubber", Messages.count(done), Messages.count(count()));
        sketch.box("track", track, Role.RULE, Look.SOLID);
        sketch.box("done", new Rect(track.x(), track.y(), reached, track.height()), Role.OLDER, Look.SOLID);
        sketch.dot("thumb", track.x() + reached, track.centerY(), 8, Role.OLDER);
        sketch.label(
                "legend",
                Rect.between(track.x(), 21, track.right(), height - 1),
                Pen.sans(settings.em() * 0.86, Role.MUTED),
                legend);
        setAccessibleText(legend);
        return sketch.finish();
    }

    private int count() {
        return stepper.playable().get().end().done();
    }

    private void scrub(MouseEvent event) {
        double share = (pointOf(event).x() - MARGIN) / (picture().width() - 2 * MARGIN);
        stepper.seek(Position.after((int) Math.round(share * count())));
    }
}
