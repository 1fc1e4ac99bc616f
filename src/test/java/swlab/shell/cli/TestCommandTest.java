package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;

@Tag("process")
class TestCommandTest {
    @Test
    void theSharedCasesGetTheirVerdicts() throws IOException {
        Path folder = Path.of("../shared/cases/code");
        assumeTrue(Files.isDirectory(folder));
        for (Object entry : JSON.std.listFrom(folder.resolve("index.json").toFile())) {
            Map<?, ?> wanted = (Map<?, ?>) entry;
            Cli run = Cli.run(
                    "test",
                    folder.resolve((String) wanted.get("id")).toString(),
                    "--problem",
                    (String) wanted.get("problem"),
                    "--format",
                    "json");
            Map<String, Object> report = JSON.std.mapFrom(run.out());
            assertThat(report)
                    .containsEntry("verdict", wanted.get("verdict"))
                    .containsEntry("line", wanted.get("line"));
            assertThat(run.status()).isEqualTo(wanted.get("verdict").equals("right") ? 0 : 1);
            if (wanted.get("at_most_values") instanceof Integer most) {
                assertThat((List<?>) ((Map<?, ?>) report.get("counterexample")).get("values"))
                        .hasSizeLessThanOrEqualTo(most);
            }
        }
    }

    @Test
    void jsonHoldsTheCounterexampleAndTheMistake() throws IOException {
        Cli run = Cli.withInput(
                bug("window-max", Language.PYTHON), "test", "-", "--problem", "window-max", "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(JSON.std.mapFrom(run.out()))
                .containsEntry("problem", "window-max")
                .containsEntry("verdict", "wrong")
                .containsEntry("line", null)
                .containsEntry("mistake", "late-expiry")
                .containsEntry(
                        "counterexample",
                        Map.of("values", List.of(2, 1), "k", 1, "expected", List.of(2, 1), "got", List.of(2, 2)));
    }

    @Test
    void aQueuesCounterexampleListsOperations() {
        Cli run = Cli.withInput(
                bug("sum-queue", Language.JAVA), "test", "-", "--problem", "sum-queue", "--format", "json");
        assertThat(run.out())
                .contains("{\"operations\":[\"push 1\",\"push 1\",\"pop\"],\"expected\":[1,2,1],\"got\":[1,2,3]}");
    }

    @Test
    void textIsInTheChosenLanguage() {
        Cli run = Cli.withInput(
                bug("window-max", Language.JAVA), "test", "-", "--problem", "window-max", "--language", "de");
        assertThat(run.out())
                .startsWith("Falsch bei [2, 1], k = 1\nDer Code liefert [2, 2]. Die Antwort ist [2, 1].\n");
    }

    @Test
    void aCompileErrorNamesItsPlace(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("my solution.java"), "int[] f(int[] a, int k) {\n  return b;\n}");
        Cli run = Cli.run("test", file.toString(), "--problem", "window-max");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).isEqualTo(file + ":2: b cannot be resolved to a variable (column 10)\n");
    }

    @Test
    void theHelpAndAnUnknownProblemListTheProblems() {
        assertThat(Cli.run("test", "--help").out()).contains("Example:", "jump-score");
        Cli run = Cli.run("test", "-", "--problem", "maximum");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("window-max, window-min");
    }

    private static String bug(String problem, Language language) {
        return Problems.byId(problem).source(language, Problem.Starter.BUG);
    }
}
