package swlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.feature.files.ChildJvm;

/** Commands in a JVM of their own, with 256 MB of heap and a display that cannot be used. */
@Tag("process")
class MainTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"gif", "pdf", "png"})
    void renderNeedsNoDisplay(String ending) throws IOException, InterruptedException {
        Path out = folder.resolve("trace." + ending);

        render("push 1", out, 0);

        assertThat(out).isNotEmptyFile();
    }

    @Test
    void thirtyMegabytesOfLongValuesReachTheLimitOnOperationsAndNotThatOfMemory()
            throws IOException, InterruptedException {
        String scenario = "window 4\npush" + " 0.1234567890123456".repeat(1_600_000);

        assertThat(render(scenario, folder.resolve("trace.png"), 2)).contains("limited to 2,000,000 operations");
    }

    /** Returns what the command printed. */
    private String render(String scenario, Path out, int status) throws IOException, InterruptedException {
        ProcessBuilder render = ChildJvm.withoutUserOptions(new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "render",
                Files.writeString(folder.resolve("run.swl"), scenario).toString(),
                "--size=400x300",
                "--out=" + out));
        render.environment().put("DISPLAY", "unusable");
        Process process = render.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(status);
        return printed;
    }
}
