package swlab.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.scenario.ScenarioReader;

@Timeout(120)
class HeadroomTest {
    public static final class Opener {
        private Opener() {}

        public static void main(String[] arguments) {
            String text = "aggregation variance\nalgorithms two-stack two-stack-lite daba-lite\n"
                    + "window 100000\ngenerate prices " + arguments[0];
            try {
                Playback.openInWindow(ScenarioReader.read(text, ""));
                System.out.print("opened");
            } catch (OutOfMemoryError e) {
                System.out.print("refused");
            }
        }
    }

    /** The JVM is told to exit if its heap really fills, so a refusal is one that came in time. */
    @ParameterizedTest
    @CsvSource({"20000, opened", "550000, refused"})
    void aRunIsRefusedBeforeItFillsTheHeap(String values, String expected) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Opener.class.getName(),
                        values)
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .endsWith(expected);
            assertThat(child.waitFor()).isZero();
        } finally {
            child.destroyForcibly();
        }
    }
}
