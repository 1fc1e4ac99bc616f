package swlab.shell.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyNamesTest {
    /** Ctrl+C in a terminal is the same on every system, so the commands' texts are left out. */
    @Test
    void noTextOfTheAppSpellsOutAKeyThatAMacHasElsewhere() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.walk(Path.of("src/main/java/swlab/shell/ui")), Files.walk(Path.of("lessons")))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(properties|md)")).toList()) {
                assertThat(Files.readAllLines(file))
                        .as("%s should get the key from Shortcut.name", file)
                        .noneMatch(line -> line.matches(".*(Ctrl|Strg|Cmd)\\+.*") && !line.contains("⌘"));
            }
        }
    }
}
