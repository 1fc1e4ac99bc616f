package swlab.shell.ui.kit;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Tween;

/** Shows a picture that is drawn for its size, in the current theme. It draws at most once a pulse, and only in a scene. */
public class PictureView extends Region {
    /** Makes the picture for a size. */
    public interface Drawing {
        Picture draw(double width, double height);
    }

    private final Settings settings;
    private final NodeSurface surface = new NodeSurface();
    private final Rectangle edge = new Rectangle();
    private final Scale scale = new Scale();
    private final InvalidationListener restyle = unused -> redraw();
    private final DoubleProperty fraction = new SimpleDoubleProperty(1);
    private final javafx.animation.Timeline tween = new javafx.animation.Timeline();
    private Drawing drawing = (width, height) -> Picture.EMPTY;
    private Picture from = Picture.EMPTY;
    private Picture to = Picture.EMPTY;
    private double leastWidth = 120;
    private double leastHeight = 24;
    private double shownWidth;
    private double shownHeight;
    private double zoom = 1;
    private boolean stale = true;
    private double pendingMillis;
    /** The palette that the surface was last painted in. It is null if the surface is out of date. */
    private @Nullable Palette paintedIn;
    /** Made on demand, because it is a window. */
    private @Nullable Tooltip tooltip;

    public PictureView(Settings settings) {
        this.settings = settings;
        getStyleClass().add("picture");
        getChildren().add(surface);
        surface.setClip(edge);
        surface.getTransforms().add(scale);
        setMinSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        settings.palette().addListener(new WeakInvalidationListener(restyle));
        settings.textScale().addListener(new WeakInvalidationListener(restyle));
        fraction.addListener((property, old, now) -> {
            // A stale picture is replaced later in this pulse.
            if (stale) {
                paintedIn = null;
            } else {
                paint();
            }
        });
        addEventHandler(MouseEvent.MOUSE_MOVED, this::explain);
    }

    public final void setDrawing(Drawing value) {
        drawing = value;
        redraw();
    }

    /** Below this size the picture is drawn at this size and scaled down. */
    public final void setLeastSize(double width, double height) {
        leastWidth = width;
        leastHeight = height;
        redraw();
    }

    /** Asks the drawing for a new picture and shows it at once. */
    public final void redraw() {
        animate(0);
    }

    /** Asks the drawing for a new picture and moves to it, at so many milliseconds a beat, unless the user wants no motion. */
    public final void animate(double millis) {
        stale = true;
        pendingMillis = settings.reducedMotion().get() ? 0 : millis;
        setNeedsLayout(true);
    }

    /** The picture shown, or being moved to. */
    public final Picture picture() {
        refresh();
        return to;
    }

    /** Where an event happened, in the picture's coordinates. */
    public final Point pointOf(MouseEvent event) {
        return new Point(event.getX() / zoom, event.getY() / zoom);
    }

    /** Where a place in the picture is on the screen. */
    public final Point2D onScreen(double x, double y) {
        return localToScreen(x * zoom, y * zoom);
    }

    public final void onSpotClicked(Consumer<Picture.Spot> handler) {
        addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.isStillSincePress()) {
                spotAt(event).ifPresent(handler);
            }
        });
    }

    /** What pointing at a place in the picture says; empty for nothing. */
    public String explanationAt(Point point) {
        return picture().spotAt(point.x(), point.y()).map(Picture.Spot::tooltip).orElse("");
    }

    @Override
    protected final void layoutChildren() {
        refresh();
    }

    private void refresh() {
        double width = Math.floor(getWidth() - snappedLeftInset() - snappedRightInset());
        double height = Math.floor(getHeight() - snappedTopInset() - snappedBottomInset());
        boolean resized = width != shownWidth || height != shownHeight;
        if (width < 8 || height < 8 || !(stale || resized)) {
            return;
        }
        stale = false;
        shownWidth = width;
        shownHeight = height;
        zoom = Math.min(1, Math.min(width / leastWidth, height / leastHeight));
        surface.setLayoutX(snappedLeftInset());
        surface.setLayoutY(snappedTopInset());
        scale.setX(zoom);
        scale.setY(zoom);
        edge.setWidth(width / zoom);
        edge.setHeight(height / zoom);
        from = to;
        to = drawing.draw(width / zoom, height / zoom);
        tween.stop();
        if (!resized && fraction.get() == 1 && settings.palette().get() == paintedIn && to.equals(from)) {
            return;
        }
        double start = pendingMillis > 0 && !resized ? 0 : 1;
        if (fraction.get() == start) {
            paint();
        }
        fraction.set(start);
        if (start == 0) {
            tween.getKeyFrames()
                    .setAll(new KeyFrame(
                            Duration.millis(
                                    pendingMillis * Tween.motion(from, to).beats()),
                            new KeyValue(fraction, 1)));
            tween.playFromStart();
        }
    }

    private void paint() {
        paintedIn = settings.palette().get();
        new Painter(surface, paintedIn).paintShapes(fraction.get() < 1 ? from : to, to, fraction.get());
        surface.present();
    }

    private Optional<Picture.Spot> spotAt(MouseEvent event) {
        Point point = pointOf(event);
        return picture().spotAt(point.x(), point.y());
    }

    private void explain(MouseEvent event) {
        String text = explanationAt(pointOf(event));
        text = text.length() > 600 ? text.substring(0, 600) + "…" : text;
        if (tooltip == null) {
            if (text.isEmpty()) {
                return;
            }
            tooltip = Controls.tooltip();
        }
        if (!text.equals(tooltip.getText())) {
            tooltip.hide();
            Tooltip.uninstall(this, tooltip);
            tooltip.setText(text);
            if (!text.isEmpty()) {
                Tooltip.install(this, tooltip);
            }
        }
    }
}
