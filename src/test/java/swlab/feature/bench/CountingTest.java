package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.formula.Template;
import swlab.engine.input.InputShape;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Run;
import swlab.engine.playback.cost.Measure;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.feature.bench.report.Notes;
import swlab.feature.bench.report.ReportColumn;
import swlab.feature.bench.report.Reports;
import swlab.feature.csv.CsvOptions;
import swlab.window.MonotonicDeque;

class CountingTest {
    @Test
    void countsAreWhatArithmeticPredicts() {
        BenchResults results =
                Samples.counted(Samples.own("max", "ascending", "100").build());
        int values = Samples.ELEMENTS;

        CountedWork stacks = Samples.row(results, "two-stack").work();
        assertThat(stacks.combines()).isEqualTo(2 * values + (values - 100));
        assertThat(List.of(stacks.maxPop(), stacks.flips(), stacks.cells(), stacks.costliest()))
                .containsExactly(100, 29, 101, 101);
        assertThat(Samples.row(results, "deque").work().combines()).isEqualTo(values - 1);
        assertThat(Samples.row(results, "recompute").work().combines()).isEqualTo(100 * values - 99 * 100 / 2);
        assertThat(results.rows()).allMatch(row -> row.errors().kind() == ResultErrors.Kind.EXACT);
    }

    @Test
    void thePlaygroundAndCompareAgreeOnEveryAlgorithmAndInput() {
        for (String aggregation : List.of("max", "sum")) {
            for (String input : List.of("random", "descending", "bursts", "worst")) {
                PlanBuilder edit = Samples.own(aggregation, input, "33");
                edit.elements = 150;
                Plan plan = edit.build();
                for (Row row : Samples.counted(plan).rows()) {
                    CountedWork work = row.work();
                    Playback playback = Playback.open(
                            OperationScenario.of(plan, row, work.operations()).scenario());
                    Run<?> run = playback.runs().get(0);
                    Measure.Reading shown = Measure.WORK.after(run.costs(), playback.operations(), work.operations());

                    String what = row.algorithm().id() + " on " + input;
                    assertThat(shown.mean()).as(what).isEqualTo(work.perValue());
                    assertThat((double) shown.worst()).as(what).isEqualTo(work.worst());

                    assertThat(run.costs().cells().max(1, work.operations()))
                            .as(what)
                            .isEqualTo(work.cells());
                    assertThat(run.costs().copies().total(work.operations()))
                            .as(what)
                            .isEqualTo(work.copies());
                }
            }
        }
    }

    @Test
    void aFloatSumGetsFractionsAndItsErrorIsThatOfExactArithmetic() {
        BenchResults results =
                Samples.counted(Samples.own("sum", "spikes", "10").build());
        Row running = Samples.row(results, "running");

        double[] values = Arrays.stream(InputShape.SPIKES.generate(Samples.ELEMENTS, 1))
                .map(x -> x / 10)
                .toArray();
        double total = 0;
        BigDecimal exact = BigDecimal.ZERO;
        double largest = 0;
        for (int i = 0; i < values.length; i++) {
            double leaving = i < 10 ? 0 : values[i - 10];
            total = total - leaving + values[i];
            exact = exact.subtract(new BigDecimal(leaving)).add(new BigDecimal(values[i]));
            largest = Math.max(largest, Math.abs(total - exact.doubleValue()) / exact.doubleValue());
        }
        assertThat(running.errors().largest()).isPositive().isEqualTo(largest);
        assertThat(Samples.row(results, "two-stack").errors().kind()).isEqualTo(ResultErrors.Kind.ROUNDING);
        assertThat(Notes.check(results)).doesNotContain("Every result was the true one");
        assertThat(results.failsCheck()).isFalse();
    }

    @Test
    void driftAndAStuckNaNAreWrongButCancellationIsOnlyRounding() {
        BenchResults drift = scenario("window 3\npush 3 1 4 1e20 5 9 2 6 5 3");
        assertThat(Samples.row(drift, "running").errors().firstWrongRow()).isEqualTo(7);
        assertThat(Samples.row(drift, "two-stack").agrees()).isTrue();

        assertThat(Samples.row(scenario("window 2\npush 1 NaN 2 3"), "running")
                        .errors()
                        .largest())
                .isInfinite();
        assertThat(scenario("window 3\npush 0.1 0.2 -0.3 0.1 0.2 -0.3").agrees())
                .isTrue();
    }

    @Test
    void everyAggregationCanBeComparedAndOnlySketchesEstimate() {
        for (LabAggregation<?> aggregation : AggregationCatalogue.all(NumberType.DOUBLE)) {
            PlanBuilder plan = Samples.own(aggregation.id(), "random", "20");
            plan.elements = 200;
            Row stacks = Samples.row(Samples.counted(plan.build()), "two-stack");
            assertThat(stacks.agrees()).as(aggregation.id()).isTrue();
            assertThat(stacks.errors().kind() == ResultErrors.Kind.ESTIMATE && !aggregation.is(Trait.APPROXIMATE))
                    .isFalse();
        }
    }

    @Test
    void aFormulaThatIsNotAssociativeIsRightOnlyWhenRecomputed() {
        PlanBuilder plan = Samples.own("sum", "random", "7");
        plan.setAggregation(Scenario.EMPTY
                .withAggregation(FormulaAggregation.ID)
                .withFormulas(Template.SUM.formulas().stream()
                        .map(line -> line.startsWith("combine") ? line.replace("+", "/ 2 +") : line)
                        .toList()));
        BenchResults results = Samples.counted(plan.build());

        assertThat(Samples.row(results, "recompute").agrees()).isTrue();
        assertThat(Samples.row(results, "two-stack").agrees()).isFalse();
    }

    @Test
    void workPastTheLimitIsCutOffAndNeverExtrapolated() {
        PlanBuilder plan = Samples.own("max", "descending", "1000");
        plan.limit = Plan.MILLION;
        BenchResults results = Samples.counted(plan.build());
        Row rescan = Samples.row(results, "rescan");

        assertThat(rescan.work().cutOff()).isTrue();
        assertThat(rescan.work().values()).isEqualTo(2001);
        assertThat(ReportColumn.WORK.text(rescan)).isEqualTo("cut off");
        assertThat(ReportColumn.WORST.text(rescan)).isEqualTo("≥ 998");
        assertThat(Reports.text(results)).contains("Recompute was cut off", "Rescan was cut off");
    }

    @Test
    void aDurationWindowOverAFileHasSeveralPopsInARowAndSkipsGaps(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "time,latency\n0,5\n1,4\n2,\n3,3\n40,2\n41,9\n");
        PlanBuilder plan = Samples.own("max", "random", "30s");
        plan.setInput(BenchInput.of(file, "a.csv", CsvOptions.GUESS));
        Row stacks = Samples.row(Samples.counted(plan.build()), "two-stack");

        assertThat(List.of(
                        stacks.work().values(),
                        stacks.work().operations(),
                        stacks.work().maxPop(),
                        stacks.work().costliest()))
                .containsExactly(5, 8, 3, 4);
        ReplayTest.assertSameWork(OperationScenario.of(plan.build(), stacks, 4), 3);
    }

    @Test
    void aWrongRowHasItsNumberInTheFileAndLongIntegersAreDoubles(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "time,bytes\n5,3\n4,1\n3,1\n2,90071992547409931\n1,1\n");
        PlanBuilder plan = Samples.own("sum", "random", "2s");
        plan.setInput(BenchInput.of(file, "a.csv", CsvOptions.GUESS));
        BenchResults results = Samples.counted(plan.build());

        assertThat(Samples.row(results, "running").errors().firstWrongRow()).isEqualTo(2);
        assertThat(Samples.row(results, "two-stack").agrees()).isTrue();
    }

    @Test
    void everyTypeIsTimedOnTheCatalogueAndGivesOneResult() {
        Schedule schedule = Schedule.sliding(300, 7, i -> new Value.Real(1 + i * 37 % 41));
        for (String aggregation : List.of("max", "min", "sum", "mean")) {
            for (ValueType type : ValueType.values()) {
                if (type.computes(aggregation) && (type != ValueType.DOUBLE || aggregation.matches("max|min"))) {
                    PlanBuilder edit = Samples.own(aggregation, "random", "7");
                    edit.deepCopy = true;
                    Plan plan = edit.build();
                    Object[] values = IntStream.range(0, 300)
                            .mapToObj(i -> type.box(schedule.element(i).number()))
                            .toArray();
                    Set<Long> checksums = new HashSet<>();
                    for (Contender algorithm : plan.contenders(type)) {
                        Passes passes = Loop.of(Wire.write(plan), algorithm.id(), type.name());
                        checksums.add(passes.slide(values, schedule.steps));
                        checksums.add(passes.slide(values, schedule.steps, new int[schedule.steps.length]));
                    }
                    assertThat(checksums).as("%s of %s", aggregation, type).hasSize(1);
                }
            }
        }
    }

    @Test
    void aPrivateCopyHasClassesOfItsOwnAndComputesTheTrueResults() {
        Plan plan = Samples.own("min", "random", "2").build();
        Passes passes = PrivateCopy.of(plan, new Contender("deque"), "LONG");
        byte[] steps = Schedule.sliding(3, 2, i -> new Value.Real(0)).steps;

        assertThat(passes.slide(new Object[] {3L, 1L, 4L}, steps)).isEqualTo((3 * 31 + 1) * 31 + 1);
        assertThat(passes.fill(i -> 1L, steps, 1).getClass().getName()).isEqualTo(MonotonicDeque.class.getName());
        assertThat(passes.fill(i -> 1L, steps, 1)).isNotInstanceOf(MonotonicDeque.class);
    }

    @Test
    void countingStopsWhenInterrupted() {
        Plan plan = Samples.own("max", "random", "100").build();
        try {
            BenchResults results = new Benchmark(plan, null)
                    .run(false, (progress, soFar) -> Thread.currentThread().interrupt());
            assertThat(results.rows()).isEmpty();
        } finally {
            Thread.interrupted();
        }
    }

    static BenchResults scenario(String text) {
        PlanBuilder plan = Preset.OWN.plan().edit();
        plan.setScenario(ScenarioReader.read(text, "a.swl"), "a.swl");
        return Samples.counted(plan.build());
    }
}
