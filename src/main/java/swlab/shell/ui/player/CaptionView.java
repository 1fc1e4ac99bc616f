package swlab.shell.ui.player;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.stage.Poster;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** A caption, in a place two lines high so that the layout holds still. */
public final class CaptionView extends PictureView {
    /** The size of its text is given in ems. */
    public CaptionView(Settings settings, ObservableValue<String> caption, double ems) {
        this(settings, caption, Bindings.createDoubleBinding(() -> settings.em() * ems, settings.textScale()));
    }

    /** The size of its text is given in pixels. */
    public CaptionView(Settings settings, ObservableValue<String> caption, DoubleExpression size) {
        super(settings);
        setId("caption");
        setAccessibleRole(AccessibleRole.TEXT);
        accessibleTextProperty().bind(caption);
        prefHeightProperty().bind(size.multiply(2.6).add(3));
        setMinHeight(USE_PREF_SIZE);
        setDrawing((width, height) -> {
            Sketch sketch = new Sketch(width, height);
            Poster.caption(sketch, sketch.area().inset(Math.min(20, width * 0.02), 0), caption.getValue(), size.get());
            return sketch.finish();
        });
        caption.addListener((property, old, now) -> redraw());
    }
}
