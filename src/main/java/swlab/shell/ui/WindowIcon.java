package swlab.shell.ui;

import java.net.URL;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** Gives the window its icon, a moment after the start, because scaling it would delay the first frame. */
final class WindowIcon {
    private static final int DELAY_MILLIS = 700;

    private WindowIcon() {}

    static void addTo(Stage stage) {
        CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> load(stage));
    }

    /** It is set once it has loaded, because a window ignores an icon that is still loading. */
    private static void load(Stage stage) {
        URL file = Objects.requireNonNull(WindowIcon.class.getResource("/assets/icon-128.png"));
        Image icon = new Image(file.toExternalForm(), true);
        icon.progressProperty().addListener((property, old, progress) -> {
            if (progress.doubleValue() == 1) {
                stage.getIcons().setAll(icon);
            }
        });
    }
}
