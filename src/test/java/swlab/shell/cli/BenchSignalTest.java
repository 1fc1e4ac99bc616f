package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import swlab.Main;
import swlab.feature.files.ChildJvm;

/** Real signals to a JVM of its own. SIGTERM stands for both, since a build in the background ignores SIGINT. */
@DisabledOnOs(OS.WINDOWS)
@Tag("process")
class BenchSignalTest {
    private static final String TWO_STACKS = "--algorithms=two-stack";

    @TempDir
    Path folder;

    @Test
    void finishedRowsAreMarkedAndWrittenBesideAnEarlierResult() throws IOException, InterruptedException {
        Path earlier = Files.writeString(folder.resolve("a.csv"), "a whole run");

        Cli run = stopAt(
                "20%",
                false, TWO_STACKS, "--out=a.csv", "--out=a.json", "--out=a.png", "--out=a.svg", "--chart=memory");

        assertThat(run.out()).contains("Incomplete: stopped after", "of 8 measurements", "Two stacks");
        assertThat(run.err()).contains("Incomplete", "Wrote a-incomplete.csv instead of a.csv");
        assertThat(earlier).hasContent("a whole run");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "a.csv", "a-incomplete.csv", "a-incomplete.json", "a-incomplete.png", "a-incomplete.svg");
        List<String> csv = Files.readAllLines(folder.resolve("a-incomplete.csv"));
        assertThat(csv.get(0)).endsWith(",complete");
        assertThat(csv.get(1)).startsWith("two-stack,long,10,").endsWith(",false");
        assertThat(JSON.std.mapFrom(folder.resolve("a-incomplete.json").toFile()))
                .containsEntry("complete", false);
        assertThat(ImageIO.read(folder.resolve("a-incomplete.png").toFile())).isNotNull();
        assertThat(Files.readString(folder.resolve("a-incomplete.svg")))
                .contains("of 8")
                .doesNotContain("Press Run");
    }

    @Test
    void aSignalThatEndsTheChildFirstIsNoFailure() throws IOException, InterruptedException {
        assertThat(JSON.std.mapFrom(
                        stopAt("20%", true, TWO_STACKS, "--format=json").out()))
                .containsEntry("complete", false);
    }

    @Test
    void beforeTheFirstRowNothingIsWritten() throws IOException, InterruptedException {
        // Each algorithm adds a second before the first row, so that the signal comes in time on a busy machine.
        Cli run =
                stopAt("0%", false, "--out=a.csv", "--algorithms=two-stack-lite,daba-lite,deque,deque-fifo,recompute");

        assertThat(run.err()).contains("Nothing was written");
        assertThat(run.out()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    private Cli stopAt(String progress, boolean childFirst, String... options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "bench",
                "--windows=10,20,30,40,50,60,70,80",
                "--elements=2000",
                "--repeats=50"));
        command.addAll(List.of(options));
        Process bench = ChildJvm.withoutUserOptions(new ProcessBuilder(command))
                .directory(folder.toFile())
                .start();
        try (BufferedReader err = bench.errorReader(StandardCharsets.UTF_8)) {
            assertThat(err.lines().anyMatch(line -> line.strip().startsWith(progress)))
                    .isTrue();
            ProcessHandle child = bench.children().findFirst().orElseThrow();
            if (childFirst) {
                child.destroy();
                while (child.isAlive()) {
                    Thread.sleep(1);
                }
            }
            // Unlike the process's own destroy, this leaves its streams open.
            bench.toHandle().destroy();
            String out = new String(bench.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Cli run = new Cli(bench.waitFor(), out, err.lines().collect(Collectors.joining("\n")));
            assertThat(run.status()).as(run.err()).isEqualTo(143);
            assertThat(run.err()).doesNotContain("Exception", "\tat ", "stopped early");
            assertThat(child.isAlive()).isFalse();
            return run;
        } finally {
            bench.destroyForcibly();
        }
    }
}
