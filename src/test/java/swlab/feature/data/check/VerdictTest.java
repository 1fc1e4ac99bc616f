package swlab.feature.data.check;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.mistake.Mistake;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.value.Digits;
import swlab.feature.csv.CsvOptions;
import swlab.feature.data.Datasets;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.RollingResults;
import swlab.shell.cli.Cli;

class VerdictTest {
    private static final String NUMS = "[1,3,-1,-3,5,3,6,7]";

    static CheckResult check(String input, String aggregation, String window, String output) {
        Rolling rolling = Rolling.of(aggregation, window);
        return CheckResult.of(
                Datasets.read(input, rolling),
                rolling,
                Output.ofList(output, Output.USUAL_TOLERANCE),
                new CheckedFile(swlab.feature.csv.CsvSource.of("test", input), CsvOptions.GUESS, List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[3,3,5,5,6,7]",
                "1 3 3 3 5 5 6 7",
                "[nan, nan, 3., 3., 5., 5., 6., 7.]",
                "[None,None,3,3,5,5,6,7]"
            })
    void windowsThatAreNotFullMayBeLeftOut(String output) {
        assertThat(check(NUMS, "max", "3", output).comparison().isRight()).isTrue();
    }

    @Test
    void aStudentIsShownTheFirstWrongWindow() {
        Report report = new Report(check(NUMS, "max", "3", "[3,3,5,3,6,7]"));
        assertThat(report.headline()).isEqualTo("1 of 6 results is wrong.");
        assertThat(report.firstWrong()).contains("index 3", "[-3, 5, 3] is 5, but you have 3");
    }

    @Test
    void aFreshSumOfValuesThatCancelIsOffOnlyByRounding() {
        Report fresh =
                new Report(check("[0.1,0.2,-0.3]", "sum", "3", "[0.1, 0.30000000000000004, 5.551115123125783e-17]"));
        assertThat(fresh.headline()).contains("right");
        assertThat(fresh.reading()).contains("off only by rounding");
        assertThat(new Report(check("[20,21]", "sum", "2", "[20,40]")).firstWrong())
                .endsWith("That is 2.4% too low.");
    }

    @Test
    void aListThatIsTooShortOrTooLongIsNotRight() {
        assertThat(check(NUMS, "max", "3", "[3,3,5,5,6]").comparison().nextWrong(0))
                .isEqualTo(7);
        assertThat(check(NUMS, "max", "3", "[3,3,5,5,6,7,7]").comparison().isRight())
                .isFalse();
    }

    @Test
    void roundedOutputIsRight() {
        assertThat(check("[1,4,5,2]", "mean", "3", "[3.33, 3.67]").comparison().isRight())
                .isTrue();
        assertThat(check("[1,4,5,2]", "mean", "3", "[3.33, 3.65]").comparison().isRight())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1e20,1,1,1]          | sum      | 2 | [1e20,1e20,1,1]     | DRIFT          | 0
            [1,2,NaN,4,5,6]       | sum      | 2 | [1,3,nan,nan,nan,nan] | STUCK_NAN    | 2
            [1e20,1,-1e20]        | sum      | 3 | [1e20,1e20,0]       | CANCELLATION   | 0
            [1,2,4,8,16]          | sum      | 2 | [1,3,7,14,28]       | TOO_LONG       | 0
            [1,2,4,8,16]          | sum      | 3 | [1,3,6,12,24]       | TOO_SHORT      | 0
            [1,2,4,8,16]          | sum      | 2 | [nan,nan,3,6,12]    | LAGGED         | -1
            [1,3,-1,-3,5,3,6,7]   | max      | 3 | [3,3,-1,5,5,6]      | MISSES_NEWEST  | 4
                    [1,3,-1,-3,5,3,6,7]   | max      | 3 | [3,5,5,6,7]         | MISSES_FIRST   | -1
                    [1,3,-1,-3,5,3,6,7]   | max      | 3 | [3,3,5,5,6]         | MISSES_LAST    | -1
                    [1,3,7,9]             | variance | 2 | [1,4,1]             | POPULATION     | -1
            [1,2,4,7]             | mean     | 2 | [1,3,5]             | WHOLE_DIVISION | -1
            [9,8,7,6,5,4]         | max      | 3 | [9,9,9,9]           | NO_EXPIRY      | 0
            [3,3,1,2,1]           | max      | 3 | [3,2,2]             | TIES_BY_VALUE  | 1
            [-4,-2,-7,1]          | max      | 2 | [0,0,1]             | STARTS_AT_ZERO | -1
            [1,3,-1,-3,5,3,6,7]   | max      | 3 | [-1,-3,-3,-3,3,3]   | OPPOSITE       | -1
            [1,3,-1,-3,5,3,6,7]   | max      | 3 | [1,1,4,4,6,7]       | INDICES        | -1
            """)
    void knownMistakesAreNamed(
            String input, String aggregation, String window, String output, String cause, int culprit) {
        CheckResult verdict = check(input, aggregation, window, output);
        OutputDiagnosis diagnosis = requireNonNull(verdict.diagnosis());
        assertThat(diagnosis.likeliest().kind().name()).isEqualTo(cause);
        assertThat(CulpritSearch.of(diagnosis.likeliest(), verdict.data(), verdict.rolling(), verdict.comparison()))
                .isEqualTo(culprit);
        assertThat(new Report(verdict).text("f"))
                .contains(diagnosis.likeliest().title(), "push ")
                .doesNotContain("{");
    }

    @Test
    void aClosedLeftEdgeIsNamed() {
        CheckResult verdict = check("time,v\n0,1\n15,2\n30,4\n45,8\n80,16\n", "sum", "30s", "[1,3,7,14,16]");
        assertThat(verdict.diagnosis().causes()).extracting(Cause::kind).containsExactly(Convention.CLOSED_EDGE);
        assertThat(verdict.diagnosis().culprit()).isZero();
        assertThat(requireNonNull(verdict.reproducer()).rows()).isEqualTo(2);
    }

    @Test
    void mistakesThatGiveTheSameOutputAreAllNamed() {
        assertThat(new Report(check("[3,3,1,2,1]", "max", "3", "[3,2,2]")).causes())
                .extracting(Cause::family)
                .contains(Mistake.TIES_BY_VALUE, Mistake.TOO_SHORT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum", "mean", "min", "max", "variance", "stddev"})
    void resultsOfOtherSettingsAreRecognised(String aggregation) {
        String input = Arrays.toString(new Random(4).doubles(400).toArray());
        Rolling meant = Rolling.of(aggregation, "37");
        double[] theirs = new RollingResults(
                        Datasets.read(input, meant), () -> Roller.careful(meant), RollingProgress.NONE)
                .numbers();
        CheckResult verdict = check(input, "median", "10", Arrays.toString(Arrays.copyOfRange(theirs, 36, 400)));
        assertThat(verdict.diagnosis().likeliest().settings().rolling())
                .extracting(found -> found.aggregation().id(), Rolling::span)
                .containsExactly(aggregation, 37L);
    }

    @Test
    void nonsenseMatchesNoMistake() {
        assertThat(check(NUMS, "sum", "3", "[40,2,77,1,0,12]").diagnosis()).isNull();
    }

    @Test
    void driftInALongFileShrinksToAFewValuesThatFailInThePlayground() {
        Random random = new Random(4);
        double[] values = IntStream.range(0, 3000)
                .mapToDouble(row -> row < 2500 ? random.nextInt(1000) / 10.0 : 0)
                .toArray();
        double[] theirs = new double[values.length];
        double total = 0;
        for (int row = 0; row < values.length; row++) {
            total += values[row];
            total -= row >= 60 ? values[row - 60] : 0;
            theirs[row] = total;
        }
        CheckResult verdict = check(Arrays.toString(values), "sum", "60", Arrays.toString(theirs));
        assertThat(verdict.comparison().nextWrong(0)).isEqualTo(2559);
        assertThat(verdict.diagnosis())
                .extracting(found -> found.likeliest().kind(), OutputDiagnosis::fit)
                .containsExactly(Mistake.DRIFT, OutputDiagnosis.Fit.EVERY_ROW);
        assertThat(verdict.advice().choice()).isEqualTo("two-stack");
        Reproducer reproducer = requireNonNull(verdict.reproducer());
        assertThat(reproducer.rows()).isLessThanOrEqualTo(6);
        String trace = Cli.withInput(ScenarioWriter.write(reproducer.scenario()), "trace", "-", "--format", "json")
                .out();
        assertThat(reproducer.given()).isNotEqualTo(reproducer.expected());
        assertThat(trace).contains(Digits.of(reproducer.given()));
    }
}
