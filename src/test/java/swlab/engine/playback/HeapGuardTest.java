package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.scenario.ScenarioReader;
import swlab.shell.ui.Driver;

@Timeout(600)
@Tag("window")
class HeapGuardTest {
    private static final String RUN =
            "aggregation variance\nalgorithms two-stack two-stack-lite daba-lite\nwindow 100000\ngenerate prices ";

    public static final class Opener {
        private Opener() {}

        public static void main(String[] arguments) {
            try {
                Playback.openInWindow(ScenarioReader.read(RUN + arguments[0], ""));
                System.out.print("opened");
            } catch (OutOfMemoryError e) {
                System.out.print("refused");
            }
        }
    }

    public static final class Restorer {
        private Restorer() {}

        public static void main(String[] arguments) {
            try (Driver app = Driver.open(Path.of(arguments[0]))) {
                System.out.println(app.notice());
                System.out.println("values: "
                        + app.get(app.workspace()::playback).tape().elements().size());
            }
            System.exit(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"20000, opened", "550000, refused"})
    void aRunIsRefusedBeforeItFillsTheHeap(String values, String expected) throws Exception {
        assertThat(inSmallHeap(Opener.class, values)).endsWith(expected);
    }

    @Test
    void workFromLastTimeThatNoLongerFitsIsSetAside(@TempDir Path home) throws Exception {
        Files.writeString(home.resolve("playground.swl"), RUN + 550_000);

        assertThat(inSmallHeap(Restorer.class, home.toString()))
                .contains("playground.swl.damaged", "not enough memory")
                .contains("values: 10" + System.lineSeparator());
        assertThat(home.resolve("playground.swl.damaged")).hasContent(RUN + 550_000);
    }

    /** The JVM is told to exit if its heap really fills, so a refusal is one that came in time. */
    private static String inSmallHeap(Class<?> main, String argument) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError"));
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("(testfx|headless|prism|java\\.awt)\\..*"))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName(), argument));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(child.waitFor()).as(output).isZero();
            return output;
        } finally {
            child.destroyForcibly();
        }
    }
}
