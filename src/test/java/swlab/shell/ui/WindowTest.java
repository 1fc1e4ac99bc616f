package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class WindowTest {
    @TempDir
    Path home;

    @Test
    void itLiesWithinAnyScreenAndNeverCoversIt() {
        for (Rectangle2D screen : List.of(
                new Rectangle2D(0, 0, 1024, 768),
                new Rectangle2D(0, 0, 1280, 720),
                new Rectangle2D(-1920, 28, 1920, 1052))) {
            Rectangle2D window = Placement.on(screen);
            assertThat(screen.contains(window)).isTrue();
            assertThat(window).isNotEqualTo(screen);
        }
    }

    @Test
    void itIsRaisedAfterSinkingByItsTitleBarButCanThenBeDragged() {
        try (Driver app = Driver.open(home)) {
            Stage stage = app.get(Stage::new);
            app.run(() -> {
                Placement.hold(stage, new Rectangle2D(0, 5, 1280, 790));
                stage.setY(25);
            });
            assertThat(app.get(stage::getY)).isEqualTo(5);
            app.run(() -> stage.setY(300));
            assertThat(app.get(stage::getY)).isEqualTo(300);
        }
    }

    @Test
    void itsIconIsSetOnlyOnceLoaded() {
        try (Driver app = Driver.open(home)) {
            List<Image> icons = ((Stage) app.scene().getWindow()).getIcons();
            app.until(() -> !icons.isEmpty());
            assertThat(app.get(() -> icons.get(0).getWidth())).isEqualTo(128);
        }
    }
}
