package swlab.shell.ui.present;

import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Dims the screen except around the pointer, from when the mouse moves until it rests or the talk goes on. */
final class Spotlight extends Path {
    private static final double SECONDS_LIT = 5;
    private static final double RADIUS_IN_HEIGHTS = 0.13;

    /** A mouse that moves less than this has only been nudged, or has been clicked. */
    private static final double NUDGE = 12;

    private final Region screen;
    private final PauseTransition stillness = new PauseTransition(Duration.seconds(SECONDS_LIT));
    private @Nullable Point2D restedAt;

    Spotlight(Region screen) {
        this.screen = screen;
        setId("spotlight");
        setFillRule(FillRule.EVEN_ODD);
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
        stillness.setOnFinished(event -> putOut());
        screen.addEventFilter(MouseEvent.MOUSE_MOVED, event -> follow(new Point2D(event.getX(), event.getY())));
        screen.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> putOut());
        screen.addEventHandler(MouseEvent.MOUSE_EXITED, event -> putOut());
    }

    void putOut() {
        stillness.stop();
        setVisible(false);
        restedAt = null;
    }

    private void follow(Point2D pointer) {
        restedAt = restedAt == null ? pointer : restedAt;
        if (!isVisible() && pointer.distance(restedAt) < NUDGE) {
            return;
        }
        double radius = screen.getHeight() * RADIUS_IN_HEIGHTS;
        // The shade reaches beyond the screen, so that its edge is never seen and the circle lies wholly inside it.
        double margin = 2 * radius;
        double right = screen.getWidth() + margin;
        double bottom = screen.getHeight() + margin;
        getElements()
                .setAll(
                        new MoveTo(-margin, -margin),
                        new LineTo(right, -margin),
                        new LineTo(right, bottom),
                        new LineTo(-margin, bottom),
                        new ClosePath(),
                        new MoveTo(pointer.getX() - radius, pointer.getY()),
                        new ArcTo(radius, radius, 0, pointer.getX() + radius, pointer.getY(), false, true),
                        new ArcTo(radius, radius, 0, pointer.getX() - radius, pointer.getY(), false, true),
                        new ClosePath());
        setVisible(true);
        stillness.playFromStart();
    }
}
