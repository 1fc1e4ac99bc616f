package swlab.shell.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;

/** Where a new window goes and how large it is. On Linux it has to be held there while it gets its title bar. */
final class Placement {
    private static final int SETTLING_SECONDS = 3;

    private Placement() {}

    /** In the middle of the screen, and never all of it: Metacity takes that for full screen, and leaves off the title bar. */
    static Rectangle2D on(Rectangle2D screen) {
        double width = Math.min(1280, screen.getWidth());
        double height = Math.min(790, screen.getHeight() - 2);
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    static void hold(Stage stage, Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        // A new window can fall back to its least size (JDK-8316423), so for a moment that is the size wanted.
        stage.setMinWidth(bounds.getWidth());
        stage.setMinHeight(bounds.getHeight());
        // It can also sink by the height of its title bar, which on a low screen hides the buttons. Once, to allow a
        // drag.
        ChangeListener<Number> raise = new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Number> y, Number old, Number now) {
                if (now.doubleValue() > bounds.getMinY()) {
                    y.removeListener(this);
                    Platform.runLater(() -> {
                        stage.setX(bounds.getMinX());
                        stage.setY(bounds.getMinY());
                    });
                }
            }
        };
        stage.yProperty().addListener(raise);
        CompletableFuture.delayedExecutor(SETTLING_SECONDS, TimeUnit.SECONDS, Platform::runLater)
                .execute(() -> {
                    stage.yProperty().removeListener(raise);
                    stage.setMinWidth(Math.min(720, bounds.getWidth()));
                    stage.setMinHeight(Math.min(480, bounds.getHeight()));
                });
    }
}
