package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Expected;
import swlab.feature.bench.subject.Passes;
import swlab.feature.bench.subject.Subject;
import swlab.feature.bench.subject.ValueType;

/** What is concluded from times and counts. The times are made up, so that the conclusions are known. */
class AnalysisTest {
    private static final int WINDOW = 200;
    private static final int ELEMENTS = 2000;

    private final int[] combines = count(Contender.TWO_STACK, Input.RANDOM);
    private final int[] nanos =
            Arrays.stream(combines).map(count -> 10 + 5 * count).toArray();

    @Test
    void twoStacksFlipOnceAWindow() {
        assertThat(CountedWork.of(Contender.TWO_STACK, combines))
                .isEqualTo(new CountedWork(2 * ELEMENTS + 9 * WINDOW, 1, WINDOW, 1, 9));
    }

    @Test
    void onePushCanCostTheDequeItsWholeWindowButNotDabaLite() {
        CountedWork deque = CountedWork.of(Contender.DEQUE, count(Contender.DEQUE, Input.DEQUE_WORST));
        CountedWork daba = CountedWork.of(Contender.DABA_LITE, count(Contender.DABA_LITE, Input.DEQUE_WORST));
        assertThat(List.of(deque.maxPush(), deque.maxPop(), deque.flips())).containsExactly(WINDOW - 1, 0, 0);
        assertThat(List.of(daba.maxPush(), daba.maxPop(), daba.maxEval())).containsExactly(3, 2, 1);
    }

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
        assertThat(PublishedRatio.Verdict.of(twoStack.over(new Repeats(List.of(25.0, 15.0, 0.0)))))
                .isEqualTo(PublishedRatio.Verdict.HOLDS);
        assertThat(PublishedRatio.Verdict.of(twoStack.over(new Repeats(List.of(25.0, 21.0, 20.0)))))
                .isEqualTo(PublishedRatio.Verdict.UNCLEAR);
        assertThat(PublishedRatio.Verdict.of(twoStack.over(new Repeats(List.of(31.0, 21.0, 25.0)))))
                .isEqualTo(PublishedRatio.Verdict.REVERSED);
    }

    @Test
    void tooFewRepeatsGiveNoVerdict() {
        BenchResults twice = Samples.measured();
        assertThat(twice.comparisons())
                .extracting(PublishedRatio::verdict)
                .containsOnly(PublishedRatio.Verdict.UNCLEAR);
        assertThat(twice.whyDifferent()).contains("3 repeats").doesNotContain("strings");
    }

    @Test
    void aPauseInTheDequesPopReversesNothing() {
        List<Row> rows = Samples.simulated(Samples.small()).rows(ValueType.LONG, 1000);
        Published slowestPop = Published.of(Preset.DATAFUSION_LATENCY).get(0);
        assertThat(new PublishedRatio(slowestPop, rows.get(0), rows.get(1)).verdict())
                .isEqualTo(PublishedRatio.Verdict.HOLDS);
        assertThat(new PublishedRatio(slowestPop, rows.get(1), rows.get(0)).verdict())
                .isEqualTo(PublishedRatio.Verdict.UNCLEAR);
    }

    @Test
    void theWorstCaseCountsAScanInAnEval() {
        Plan.Builder plan = Samples.small().edit();
        plan.algorithms = List.of(Contender.DEQUE, Contender.RECOMPUTE);
        assertThat(Figure.of(Samples.simulated(plan.build()), View.WORST_CASE).describe())
                .contains("Recompute: 1,000 in an eval");
    }

    @Test
    void wrongResultsAreNoticed() {
        Subject subject = new Subject(Contender.DEQUE, Aggregate.MAX, ValueType.LONG, false);
        Passes wrong = new Subject(Contender.DEQUE, Aggregate.MIN, ValueType.LONG, false).passes();
        long[] numbers = {3, 1, 4, 1, 5};
        Trial trial = new Trial(
                subject,
                wrong,
                ValueType.LONG.box(numbers),
                2,
                Expected.checksum(Aggregate.MAX, ValueType.LONG, numbers, 2));
        int[] steps = new int[Passes.STEPS * numbers.length];
        trial.time(0);
        trial.count(steps);
        trial.clock(steps.clone(), steps, 1);
        BenchResults results = BenchResults.before(Samples.small()).with(trial.row(0));
        assertThat(results.agrees()).isFalse();
        assertThat(Reports.text(results)).contains("Wrong results from Monotonic deque");
    }

    private Latency latency(int rate) {
        return Latency.of(
                new Steps(Contender.TWO_STACK, WINDOW, nanos, combines),
                CountedWork.of(Contender.TWO_STACK, combines),
                rate);
    }

    private static int pop(int element) {
        return Passes.STEPS * element + Passes.POP;
    }

    private static int[] count(Contender algorithm, Input input) {
        Plan.Builder plan = Samples.small().edit();
        plan.elements = ELEMENTS;
        int[] combines = new int[Passes.STEPS * ELEMENTS];
        plan.build()
                .subject(algorithm, ValueType.LONG)
                .count(ValueType.LONG.box(input.numbers(plan.build(), WINDOW)), WINDOW, combines);
        return combines;
    }
}
