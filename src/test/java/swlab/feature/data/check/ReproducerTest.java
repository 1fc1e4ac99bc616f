package swlab.feature.data.check;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static swlab.feature.data.check.VerdictTest.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.mistake.Mistake;
import swlab.engine.mistake.MistakeRun;

/** The faulty program stands in for the user's: it is checked, and then run on every input that the report offers. */
@Tag("slow")
class ReproducerTest {
    private interface Solution {
        List<Double> results(double[] values, int k);
    }

    private static final Solution MAXIMA = (values, k) -> folded(values, k, true);
    private static final Solution SUMS = (values, k) -> folded(values, k, false);

    private static List<Double> folded(double[] values, int k, boolean max) {
        List<Double> results = new ArrayList<>();
        for (int end = k; end <= values.length; end++) {
            results.add(
                    max
                            ? Arrays.stream(values, end - k, end).max().orElseThrow()
                            : Arrays.stream(values, end - k, end).sum());
        }
        return results;
    }

    private static double[] parse(String list) {
        return Stream.of(list.replaceAll("[\\[\\]]", "").split(", "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static void assertReproduces(CheckResult verdict, Solution faulty, Solution right) {
        Reproducer reproducer = requireNonNull(verdict.reproducer());
        double[] values = parse(reproducer.values());
        int k = (int) reproducer.rolling().span();
        assertThat(faulty.results(values, k)).as(reproducer.values()).isNotEqualTo(right.results(values, k));
    }

    static Stream<MistakeRun> mistakes() {
        return Stream.concat(MistakeRun.all("max").stream(), MistakeRun.all("sum").stream());
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamedAndFailsOnItsReproducer(MistakeRun run) {
        String aggregation = run.aggregation().id();
        Solution right = aggregation.equals("max") ? MAXIMA : SUMS;
        for (int seed = 0; seed < 3; seed++) {
            double[] values = new Random(seed)
                    .ints(14 + 40 * seed, -6, 4)
                    .asDoubleStream()
                    .toArray();
            int k = 3 + 2 * seed;
            List<Double> output = run.slide(values, k);
            if (output != null && !output.equals(right.results(values, k))) {
                CheckResult verdict = check(Arrays.toString(values), aggregation, "" + k, output.toString());
                assertThat(new Report(verdict).causes())
                        .extracting(Cause::family)
                        .contains(run.mistake().family());
                assertReproduces(verdict, run::slide, right);
            }
        }
    }

    @Test
    void anUnknownFaultKeepsWhatCameBeforeItsWindow() {
        Solution remembersANine = (values, k) -> {
            List<Double> results = SUMS.results(values, k);
            for (int i = 5; i < results.size() && values[0] == 9; i++) {
                results.set(i, results.get(i) + 100);
            }
            return results;
        };
        double[] values = {9, 1, 4, 2, 8, 5, 7, 3, 6};
        CheckResult verdict = check(
                Arrays.toString(values),
                "sum",
                "2",
                remembersANine.results(values, 2).toString());
        assertThat(verdict.diagnosis()).isNull();
        assertReproduces(verdict, remembersANine, SUMS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void driftIsReproducedInTheUsersOwnOrderOfAdding(boolean addsDifference) {
        Solution running = (values, k) -> {
            List<Double> results = new ArrayList<>();
            double total = 0;
            for (int i = 0; i < values.length; i++) {
                double old = i >= k ? values[i - k] : 0;
                total = addsDifference ? total + (values[i] - old) : total + values[i] - old;
                if (i >= k - 1) {
                    results.add(total);
                }
            }
            return results;
        };
        double[] values = new Random(2).ints(60, 1, 99).asDoubleStream().toArray();
        values[20] = 1e18;
        CheckResult verdict = check(
                Arrays.toString(values), "sum", "7", running.results(values, 7).toString());
        assertThat(requireNonNull(verdict.reproducer()).rows()).isLessThan(7);
        assertReproduces(verdict, running, SUMS);
    }

    @Test
    void everyMistakeThatFitsIsNamedWithAnInputThatTellsThemApart() {
        CheckResult verdict = check("[1,3,1,2,0,5]", "max", "3", "[3,3,2,2]");
        OutputDiagnosis diagnosis = requireNonNull(verdict.diagnosis());
        assertThat(diagnosis.causes()).extracting(Cause::kind).startsWith(Mistake.DROPS_ONE, Mistake.MISSES_NEWEST);
        TestInput test = requireNonNull(diagnosis.test());
        assertThat(new Report(verdict).nextTests().get(0).table())
                .hasSizeGreaterThan(3)
                .noneMatch(line -> line.meaning().contains(";"));
        assertPredictsEachMistake(verdict, test);
    }

    @Test
    void aRightOutputIsToldWhichMistakesWouldPassAndWhatCatchesThem() {
        CheckResult verdict = check("[1,3,-1,-3,5,3,6,7]", "max", "3", "[3,3,5,5,6,7]");
        assertThat(verdict.harderTests().stream().flatMap(test -> test.outcomes().stream()))
                .extracting(outcome -> outcome.cause().mistake())
                .contains(Mistake.TIES_BY_VALUE, Mistake.NO_EXPIRY, Mistake.STARTS_AT_ZERO)
                .doesNotContain(Mistake.OPPOSITE, Mistake.KEEPS_TIES);
        verdict.harderTests().forEach(test -> assertPredictsEachMistake(verdict, test));
    }

    private static void assertPredictsEachMistake(CheckResult verdict, TestInput test) {
        double[] values = parse(test.values());
        for (TestInput.Outcome outcome : test.outcomes()) {
            List<Double> predicted =
                    Arrays.stream(parse(outcome.results())).boxed().toList();
            assertThat(predicted).isNotEqualTo(MAXIMA.results(values, 3));
            assertThat(MistakeRun.all(verdict.rolling().aggregation()))
                    .anyMatch(run ->
                            run.mistake() == outcome.cause().mistake() && predicted.equals(run.slide(values, 3)));
        }
    }
}
