package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class MemoryTest {
    @TempDir
    Path home;

    /** JavaFX keeps the image of a cached node until memory runs short, long after a closed sheet is gone. */
    @Test
    void noNodeIsCachedAsAnImage() {
        try (Driver app = Driver.open(home)) {
            Tour.take(
                    app,
                    stop -> assertThat(app.get(() -> Tour.live(app.scene().getRoot())
                                    .filter(Node::isCache)
                                    .toList()))
                            .as(stop)
                            .isEmpty());
        }
    }
}
