package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javafx.scene.text.Font;

/** Inter's italic, which only a lesson can ask for, loaded when one does. JavaFX does not slant a font by itself. */
final class Italic {
    private static boolean loaded;

    private Italic() {}

    static void load() {
        if (!loaded) {
            loaded = true;
            String file = "/com/formdev/flatlaf/fonts/inter/Inter-Italic.otf";
            try (InputStream in = requireNonNull(Italic.class.getResourceAsStream(file), file)) {
                Font.loadFont(in, 12);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
