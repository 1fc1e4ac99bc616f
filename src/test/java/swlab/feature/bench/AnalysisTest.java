package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.report.Notes;
import swlab.feature.bench.report.ReportColumn;
import swlab.feature.bench.report.Reports;

/** What is concluded from times and counts. The times are made up, so that the conclusions are known. */
@Tag("process")
class AnalysisTest {
    private static final int WINDOW = 200;
    private static final int ELEMENTS = 2000;

    private final Plan plan = plan();
    private final Workload workload = plan.workloads().get(0);
    private final Contender stacks = new Contender("two-stack");
    private final Counting counting = new Counting(plan, new Schedules(plan, null));
    private final int[] combines = counting.workOfSteps(workload, stacks);
    private final int[] nanos =
            Arrays.stream(combines).map(count -> 10 + 5 * count).toArray();

    @Test
    void aSpikeIsAFlipOnlyIfItsCountAccountsForIt() {
        nanos[pop(700)] = 1010;
        nanos[pop(1000)] = 5_000_000;
        List<Spike> spikes = latency(1).spikes();
        assertThat(spikes)
                .filteredOn(spike -> spike.cause() == Spike.Cause.FLIP)
                .extracting(Spike::element)
                .containsExactly(200, 400, 600, 800, 1200, 1400, 1600, 1800);
        assertThat(spikes)
                .filteredOn(spike -> spike.cause() == Spike.Cause.MACHINE)
                .extracting(Spike::element)
                .containsExactly(700, 1000);
    }

    @Test
    void rareFlipsHideFromPercentilesButNotFromTheMaximum() {
        Percentiles pops = latency(1).pop();
        assertThat(List.of(pops.oneIn(2), pops.oneIn(100), pops.oneIn(1000), pops.max()))
                .containsExactly(10L, 10L, 1010L, 1010L);
        assertThat(pops.levels().get(pops.levels().size() - 1).oneIn()).isEqualTo(ELEMENTS - WINDOW);
    }

    @Test
    void aQueueBuildsBehindAFlipAndShowsOnlyInResponseTime() {
        // One arrival every 100 ns. An element takes 40 ns, or 1,040 with a flip; so 10 arrive meanwhile, and it takes
        // 16 to catch up.
        Backlog backlog = latency(10_000_000).backlog();
        assertThat(backlog.behind().combines()).isEqualTo(WINDOW);
        assertThat(backlog.longestQueue()).isEqualTo(10);
        assertThat(backlog.delayed()).isEqualTo(16);
        assertThat(backlog.queue().get(backlog.queue().size() - 1).waiting()).isZero();
        assertThat(backlog.service().oneIn(100)).isEqualTo(40);
        assertThat(backlog.response().oneIn(100)).isBetween(900L, 1000L);
    }

    @Test
    void nobodyWaitsWhenArrivalsAreSlow() {
        Backlog backlog = latency(1000).backlog();
        assertThat(backlog.delayed()).isZero();
        assertThat(backlog.response()).isEqualTo(backlog.service());
    }

    @Test
    void anOverloadedQueueHoldsEveryLaterElement() {
        Backlog backlog = latency(Plan.HIGHEST_RATE).backlog();
        assertThat(backlog.delayed()).isEqualTo(ELEMENTS - backlog.behind().element() - 1);
        assertThat(backlog.queue()).hasSizeLessThan(110);
        assertThat(backlog.overloaded()).isTrue();
        assertThat(latency(10_000_000).backlog().overloaded()).isFalse();
    }

    @Test
    void aVerdictNeedsEveryRepeat() {
        Repeats twoStack = new Repeats(List.of(30.0, 20.0, 24.0));
        assertThat(PublishedRatio.Outcome.of(twoStack.over(new Repeats(List.of(25.0, 15.0, 0.0)))))
                .isEqualTo(PublishedRatio.Outcome.HOLDS);
        assertThat(PublishedRatio.Outcome.of(twoStack.over(new Repeats(List.of(25.0, 21.0, 20.0)))))
                .isEqualTo(PublishedRatio.Outcome.UNCLEAR);
        assertThat(PublishedRatio.Outcome.of(twoStack.over(new Repeats(List.of(31.0, 21.0, 25.0)))))
                .isEqualTo(PublishedRatio.Outcome.REVERSED);
    }

    @Test
    void aWeighingCountsOnlyIfTheNextAgrees() {
        assertThat(Trial.agreed(LongStream.of(2_150_000, 0, 784, 784).iterator()::nextLong))
                .isEqualTo(784);
        assertThat(Trial.agreed(LongStream.of(9000, 1, 2, 3, 4, 5, 6).iterator()::nextLong))
                .isEqualTo(4);
    }

    @Test
    void tooFewRepeatsGiveNoVerdict() {
        BenchResults twice = Samples.measured();
        assertThat(twice.comparisons())
                .extracting(PublishedRatio::verdict)
                .containsOnly(PublishedRatio.Outcome.UNCLEAR);
        assertThat(Notes.whyDifferent(twice)).contains("3 repeats").doesNotContain("strings");
    }

    @Test
    void thePublishedFigureIsComparedWithTheDequeThatHasAFifo() {
        PublishedRatio first = Samples.simulated(Samples.small()).comparisons().get(0);
        assertThat(first.deque().algorithm().id()).isEqualTo("deque-fifo");
        assertThat(first.plainDeque().algorithm().id()).isEqualTo("deque");
    }

    @Test
    void aPauseInTheDequesPopReversesNothingAndANoisyRunHasNoVerdict() {
        Published slowestPop = Published.of(Preset.DATAFUSION_LATENCY).get(0);
        for (boolean noisy : List.of(false, true)) {
            BenchResults results = Samples.simulated(Samples.small(), noisy);
            Row twoStack = Samples.row(results, "two-stack");
            Row deque = Samples.row(results, "deque-fifo");

            assertThat(new PublishedRatio(slowestPop, twoStack, deque, null).verdict())
                    .isEqualTo(noisy ? PublishedRatio.Outcome.UNCLEAR : PublishedRatio.Outcome.HOLDS);
            assertThat(new PublishedRatio(slowestPop, deque, twoStack, null).verdict())
                    .isEqualTo(PublishedRatio.Outcome.UNCLEAR);
            assertThat(Reports.text(results).contains("The machine was busy")).isEqualTo(noisy);
        }
    }

    @Test
    void aRunIsNoisyIfItsRepeatsScatterOrItHadToShareTheProcessor() {
        assertThat(Trial.isNoisy(new Repeats(List.of(20.0, 22.0, 21.0)), 0.98)).isFalse();
        assertThat(Trial.isNoisy(new Repeats(List.of(20.0, 45.0, 21.0)), 0.98)).isTrue();
        assertThat(Trial.isNoisy(new Repeats(List.of(40.0, 42.0, 41.0)), 0.5)).isTrue();
    }

    @Test
    void theTextMarksASlowestOperationThatWasAPause() {
        Row row = Samples.row(Samples.simulated(Samples.small()), "two-stack");
        assertThat(ReportColumn.PUSH_TIME.text(row)).isEqualTo("900 µs*");
        assertThat(ReportColumn.POP_TIME.text(row)).isEqualTo("5.03 µs ");
    }

    @Test
    void theWorstCaseCountsAScanInAnEval() {
        PlanBuilder edit = Samples.small().edit();
        edit.algorithms = List.of("deque", "recompute");
        assertThat(Figure.of(Samples.counted(edit.build()), View.WORST_CASE).describe())
                .contains("Recompute: 1,000 in an eval");
    }

    @Test
    void aTimedPassWithOtherResultsIsNoticed() {
        Schedule schedule = counting.schedule(workload, stacks);
        Trial trial =
                new Trial(counting.row(workload, stacks), schedule, Loop.of(Wire.write(plan), "deque", "LONG"), true);
        trial.expect(trial.warmUp(trial.makeValues()) + 1);
        trial.time(0);
        trial.clock(combines, 1);

        BenchResults results = BenchResults.before(plan).with(trial.row());
        assertThat(results.agrees()).isFalse();
        assertThat(Notes.check(results)).contains("Wrong results", "Two stacks");
    }

    private Latency latency(int rate) {
        return Latency.of(
                new Steps(stacks, counting.schedule(workload, stacks), nanos, combines),
                counting.row(workload, stacks).work(),
                rate);
    }

    private int pop(int element) {
        return counting.schedule(workload, stacks).rowEnds[element] - 2;
    }

    private static Plan plan() {
        PlanBuilder plan = Samples.small().edit();
        plan.elements = ELEMENTS;
        plan.windows = List.of(Integer.toString(WINDOW));
        return plan.build();
    }
}
