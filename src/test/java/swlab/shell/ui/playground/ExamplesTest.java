package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.text.Messages;

class ExamplesTest {
    @ParameterizedTest
    @MethodSource("swlab.shell.ui.playground.Examples#names")
    void theEnglishTitleIsTheFilesAndTheGermanIsNot(String name) throws IOException {
        String english = Examples.read(name).title();
        assertThat(Files.readAllLines(Path.of("lessons/examples", name))).contains("title " + english);
        Messages.setLanguage(Locale.GERMAN);
        try {
            assertThat(Examples.read(name).title()).isNotEqualTo(english);
        } finally {
            Messages.setLanguage(Locale.ENGLISH);
        }
    }
}
