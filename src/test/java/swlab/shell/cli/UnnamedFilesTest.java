package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnnamedFilesTest {
    @ParameterizedTest
    @CsvSource({"--worksheet,exam.pdf,exam-key.pdf", "--worksheet,exam.tex,exam-key.tex", "--frames,f.svg,f-002.svg"})
    void renderReplacesAFileThatNobodyNamedOnlyOnRequest(String kind, String name, String beside, @TempDir Path folder)
            throws IOException {
        Path own = Files.writeString(folder.resolve(beside), "mine");
        String out = folder.resolve(name).toString();
        Cli refused = Cli.withInput("push 1 2", "render", "-", kind, "--out", out);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(beside, "--replace");
        assertThat(own).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly(beside);

        assertThat(Cli.withInput("push 1 2", "render", "-", kind, "--out", out, "--replace")
                        .status())
                .isZero();
        assertThat(Files.size(own)).isGreaterThan(100);
    }
}
