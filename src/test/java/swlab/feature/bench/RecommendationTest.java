package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.BadInput;
import swlab.engine.text.Resources;
import swlab.feature.bench.report.Recommendation;
import swlab.feature.bench.report.Reports;
import swlab.feature.files.AtomicFile;

class RecommendationTest {
    @Test
    void aWrongAlgorithmIsNotRankedAndTheAdviceSaysWhereItGoesWrong() {
        Recommendation advice = Recommendation.of(
                CountingTest.scenario("window 50\ngenerate random 100\npush 1e20\ngenerate random 400"));

        assertThat(advice.headline())
                .isEqualTo("Use Two stacks, one ring (or DABA Lite if no single operation may be slow).");
        assertThat(advice.reason())
                .startsWith("Running total does less work here, but its results are wrong from row 151 on, by up to");
    }

    @Test
    void aRunningTotalIsChosenOnlyWhereItsWorstInputLeavesItRight() {
        PlanBuilder plan = Samples.own("sum", "random", "100");
        Recommendation floats = Recommendation.of(Samples.counted(plan.build()));
        plan.types = List.of(ValueType.LONG);

        // One ring saves a combine in each flip, which is too little to show in the table.
        assertThat(Recommendation.of(Samples.counted(
                                Samples.own("sum", "random", "1000").build()))
                        .chosen())
                .isEqualTo("two-stack");
        assertThat(floats.chosen()).startsWith("two-stack");
        assertThat(floats.reason()).contains("wrong results on a worst-case input");
        assertThat(Recommendation.of(Samples.counted(plan.build())).chosen()).isEqualTo("running");
    }

    @Test
    void smallDriftIsCalledDriftAndWhatIsPassedOverIsNamed() {
        PlanBuilder plan = Samples.own("sum", "spikes", "10");
        plan.elements = 5000;
        BenchResults results = Samples.counted(plan.build());

        assertThat(results.failsCheck()).isFalse();
        assertThat(Reports.markdown(results))
                .contains("drifts by", "Right here, but wrong on a worst-case input: Running, Kahan")
                .doesNotContain("wrong by", "Wrong results");
    }

    @Test
    void timesOverruleWorkUnlessTheyAreNoisy() {
        Plan plan = Samples.own("max", "random", "1000").build();
        for (boolean noisy : List.of(false, true)) {
            List<Row> rows = Samples.simulated(plan, noisy).rows().stream()
                    .map(row -> row.algorithm().id().equals("two-stack") ? Samples.taking(row, 1) : row)
                    .toList();
            assertThat(Recommendation.of(rows).chosen()).isEqualTo(noisy ? "deque" : "two-stack");
        }
    }

    @Test
    void aNoisyWorkloadDoesNotContradictTheTimesOfTheOthers() {
        Plan plan = Samples.own("max", "random", "100 1000").build();
        List<Row> rows = Stream.concat(
                        Samples.simulated(plan, false).rows(plan.workloads().get(0)).stream(),
                        Samples.simulated(plan, true).rows(plan.workloads().get(1)).stream())
                .map(row -> row.algorithm().id().equals("two-stack") ? Samples.taking(row, 1) : row)
                .toList();

        assertThat(Recommendation.of(new BenchResults(plan, null, rows)).chosen())
                .isEqualTo("two-stack");
    }

    @Test
    void whateverIsCheaperThanTheChoiceHasAStatedFlaw() {
        for (String aggregation : List.of("max", "sum", "variance", "gcd")) {
            for (String input : List.of("random", "descending", "worst")) {
                PlanBuilder plan = Samples.own(aggregation, input, "40");
                plan.elements = 300;
                BenchResults results = Samples.counted(plan.build());
                Recommendation advice = Recommendation.of(results);
                Row chosen = Samples.row(results, advice.chosen());
                List<Row> cheaper = results.rows().stream()
                        .filter(row -> row.work().perValue() < chosen.work().perValue())
                        .toList();

                assertThat(chosen.agrees()).isTrue();
                assertThat(cheaper).allMatch(row -> !row.agrees() || row.risk() != Row.Risk.NONE);
                assertThat(advice.reason()).contains(cheaper.isEmpty() ? "the least work" : "does less work here, but");
            }
        }
    }

    @Test
    void workloadsThatDisagreeAreEachNamed() {
        Recommendation advice = Recommendation.of(
                Samples.counted(Samples.own("gcd", "random", "1 100").build()));

        assertThat(advice.text()).contains("depends on the workload", "Recompute for window 1;", "for window 100.");
    }

    @Test
    void aComparisonStoredInFormatOneOpensWhole() {
        BenchResults stored = Wire.read(BenchResults.class, Resources.text(RecommendationTest.class, "stored-1.json"));

        assertThat(stored.isComplete()).isTrue();
        assertThat(Wire.write(stored))
                .isEqualTo(Resources.text(RecommendationTest.class, "stored-1.json")
                        .strip());
        assertThat(Reports.markdown(stored)).contains("| Two stacks | 2.50 | 2 | 3 | none | 22.5 ns |");
    }

    @Test
    void storedTimesComeBackWholeAndADamagedFileIsSetAside(@TempDir Path folder) throws IOException {
        BiConsumer<String, String> writer = (name, text) -> AtomicFile.write(folder.resolve(name), text);
        PlanBuilder plan = Preset.OWN.plan().edit();
        plan.setScenario(ScenarioReader.read("window 2\npush 1 NaN 2 3", ""), "");
        BenchResults timed = Samples.simulated(plan.build());
        KeptComparisons first = new KeptComparisons(folder, writer);
        first.show(timed.plan());
        first.keep(timed);

        KeptComparisons second = new KeptComparisons(folder, writer);
        second.open();
        assertThat(second.find(second.shown())).isEqualTo(timed);

        Files.writeString(folder.resolve("questions.json"), "{\"version\": 1}");
        assertThatThrownBy(new KeptComparisons(folder, writer)::open).isInstanceOf(BadInput.class);
        assertThat(folder.resolve("questions.json.damaged")).exists();
    }
}
