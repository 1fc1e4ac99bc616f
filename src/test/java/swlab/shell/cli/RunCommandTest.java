package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static swlab.shell.cli.RunCasesTest.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
    private static final String DRIFT =
            "v,mine\n0.1,0.1\n0.3,0.4\n0.9,1.3\n0,1.2\n0,0.8999999999999999\n0,-1.1102230246251565e-16\n";

    private static Cli run(String csv, String flags) {
        return Cli.withInput(csv, ("run - " + flags).split(" "));
    }

    @Test
    void resultsGoToOutputAndGuessesToError() {
        Cli run = run("Zeit;Wert\n14.03.2025 10:00;1,5\n14.03.2025 10:01;2\n", "--agg sum --window 5m");
        assertThat(run.out())
                .isEqualTo("Zeit,Wert,rolling_sum_5m\n2025-03-14T10:00:00,1.5,1.5\n2025-03-14T10:01:00,2,3.5\n");
        assertThat(run.err()).contains("--separator semicolon", "--decimal comma", "--date-order dmy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"dd.MM.yyyy HH:mm:ss,SSS", "M/d/yyyy h:mm:ss.SSS a", "yyyy/MM/dd H:mm", "d MMM yyyy HH:mm:ss"})
    void timesAreWrittenAsIso(String pattern) {
        DateTimeFormatter form = DateTimeFormatter.ofPattern(pattern, Locale.US);
        List<String> cells = Stream.iterate(
                        LocalDateTime.of(2025, 3, 14, 0, 0), time -> time.plusNanos(1_234_025_000_000L))
                .limit(200)
                .map(form::format)
                .toList();
        Cli run = run("t;v\n" + String.join(";1\n", cells) + ";1\n", "--agg sum --window 1h");
        assertThat(run.out().lines().skip(1).map(line -> line.substring(0, line.indexOf(','))))
                .containsExactlyElementsOf(cells.stream()
                        .map(cell -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(form.parse(cell)))
                        .toList());
    }

    @Test
    void aMonthIsNotTakenForAMinute() {
        Cli run = run("t,v\n2025-03-01,1\n", "--agg sum --window 1M");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("months or minutes");
    }

    @Test
    void negativeZeroIsLessThanZero() {
        assertThat(results(run("v\n0.0\n-0.0\n0\n0\n", "--agg min --window 2")))
                .map(Double::valueOf)
                .containsExactly(0.0, -0.0, -0.0, 0.0);
        assertThat(results(run("v\n-0.0\n0\n-0\n-0\n", "--agg max --window 2")))
                .map(Double::valueOf)
                .containsExactly(-0.0, 0.0, 0.0, -0.0);
    }

    @Test
    void aNamedAlgorithmKeepsItsFaults() {
        assertThat(results(run("v\n1e20\n1\n1\n", "--agg sum --window 2 --algorithm running")))
                .endsWith("1");
        assertThat(results(run("v\n1e20\n1\n1\n", "--agg sum --window 2"))).endsWith("2");
    }

    @Test
    void checkNamesTheFirstWrongLineAndExitsWithOne() {
        Cli run = run(DRIFT, "--agg sum --window 3 --check mine");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("<stdin>:7: 1 of 6", "Running-sum drift", "algorithms running two-stack");
        assertThat(run.out().lines()).hasSize(7).last().asString().endsWith(",0");
        assertThat(run("v,mine\n1,1\n2,3\n", "--agg sum --window 3 --check 2").status())
                .isZero();
    }

    @Test
    void checkTakesAList() {
        assertThat(run("[1,3,-1,-3,5,3,6,7]", "--agg max --window 3 --check [3,3,5,5,6,7]")
                        .status())
                .isZero();
        assertThat(run("[1,3,-1,-3,5,3,6,7]", "--agg max --window 3 --check [3,3,5,5,6,6]")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void wordsStayTextInASpreadsheet() {
        assertThat(run("w\n=A1\n\"b,c\"\n", "--agg concat --window 2").out())
                .endsWith("'=A1,'=A1\n\"b,c\",\"'=A1b,c\"\n");
    }

    @Test
    void badUsageSaysWhatToGive() {
        Map.of(
                        "--agg sum --window 2", "--value a | b",
                        "--agg sum --window 2 --value c", "no column \"c\"",
                        "--agg sun --window 2", "sum",
                        "--agg sum --window manual", "count",
                        "--agg sum --window 2 --value a --algorithm deque", "two-stack",
                        "--agg sum --window 2 --value a --decimal dot", "point, comma")
                .forEach((flags, advice) -> {
                    Cli run = run("a,b\n1,2\n", flags);
                    assertThat(run.status()).isEqualTo(2);
                    assertThat(run.out()).isEmpty();
                    assertThat(run.err()).contains(advice).hasLineCount(1);
                });
    }

    @Test
    void aFailedRunLeavesTheOldFileAndNoOther(@TempDir Path folder) throws IOException {
        Path out = Files.writeString(folder.resolve("out.csv"), "old");
        Cli run = Cli.withInput(
                "v\n" + "1\n".repeat(40_000) + "oops\n2\n",
                "run",
                "-",
                "--agg",
                "sum",
                "--window",
                "2",
                "--out",
                out.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("<stdin>:40002: \"oops\" is not a number");
        assertThat(out).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    void theInputIsNeverOverwritten(@TempDir Path folder) throws IOException {
        Path in = Files.writeString(folder.resolve("in.csv"), "v\n1\n");
        Cli run = Cli.run(
                "run",
                in.toString(),
                "--agg",
                "sum",
                "--window",
                "2",
                "--out",
                folder.resolve("./in.csv").toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(in).hasContent("v\n1\n");
    }
}
