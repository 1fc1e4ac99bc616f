package swlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.feature.files.OptionVariables;

@Tag("process")
class NoDisplayTest {
    @ParameterizedTest
    @ValueSource(strings = {"gif", "pdf", "png"})
    void renderWorksWhenTheDisplayCannotBeUsed(String ending, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path out = folder.resolve("trace." + ending);
        ProcessBuilder render = OptionVariables.hiddenFrom(new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "render",
                "-",
                "--size=400x300",
                "--out=" + out));
        render.environment().put("DISPLAY", "unusable");

        Process process = render.redirectErrorStream(true).start();
        process.getOutputStream().write("push 1".getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(printed).isZero();
        assertThat(out).isNotEmptyFile();
    }
}
