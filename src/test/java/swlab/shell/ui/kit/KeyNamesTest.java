package swlab.shell.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyNamesTest {
    /** Ctrl+C in a terminal is the same on every system, so the commands' texts are left out. */
    @ParameterizedTest
    @ValueSource(strings = {"src/main/java/swlab/shell/ui", "lessons"})
    void noTextOfTheAppSpellsOutAKeyThatAMacHasElsewhere(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(properties|md)"))
                    .toList()) {
                assertThat(Files.readAllLines(file))
                        .as("%s should get the key from Shortcut.name", file)
                        .noneMatch(line -> line.matches(".*(Ctrl|Strg|Cmd)\\+.*") && !line.contains("⌘"));
            }
        }
    }
}
