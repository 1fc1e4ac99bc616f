package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;
import swlab.window.Trace;
import swlab.window.Window;

/** The operation that a click opens must do, in the playground's own algorithm, the work that the benchmark counted. */
class ReplayTest {
    @Test
    void aShortRunIsReplayedWhole() {
        Plan plan = Samples.small();
        for (Row row : Samples.simulated(plan).rows()) {
            Spike spike = row.latency().backlog().behind();
            OperationScenario replay = OperationScenario.of(plan, row, spike);
            assertThat((long) replay.operation()).isEqualTo(spike.operation(row.window()));
            assertSameWork(replay, spike);
        }
    }

    @Test
    void anExcerptKeepsFlipsAndDropsInPlace() {
        Plan.Builder worst = Samples.small().edit();
        worst.input = Input.DEQUE_WORST;
        worst.setAggregate(Aggregate.MIN, false);
        worst.windows = List.of(100);
        for (Row row : Samples.simulated(worst.build()).rows()) {
            List<Spike> spikes = row.latency().spikes();
            assertThat(spikes).hasSize(30);
            for (Spike spike : List.of(spikes.get(0), spikes.get(17), spikes.get(29))) {
                assertSameWork(OperationScenario.of(worst.build(), row, spike), spike);
            }
        }
    }

    @Test
    void aRunTooLongForThePlaygroundBecomesAnExcerpt() {
        Row row = Samples.simulated(Samples.small()).row(Contender.TWO_STACK, ValueType.LONG, 1000);
        Plan.Builder longer = Samples.small().edit();
        longer.elements = 1_200_000;
        Spike flip = new Spike(1_100_000, true, 1, 1000, Spike.Cause.FLIP);
        OperationScenario replay = OperationScenario.of(longer.build(), row, flip);
        assertThat(replay.scenario().title()).contains("2,199,001", "1,099,001");
        assertSameWork(replay, flip);
    }

    private static void assertSameWork(OperationScenario replay, Spike spike) {
        Operations operations = Operations.of(replay.scenario());
        assertThat(operations.isPush(replay.operation())).isEqualTo(!spike.pop());
        assertThat(work(replay, operations, replay.scenario().createAggregation()))
                .isEqualTo(spike.combines());
    }

    private static <A> long work(OperationScenario replay, Operations operations, LabAggregation<A> aggregation) {
        CountingAggregation<A> meter = new CountingAggregation<>(aggregation);
        Window<Element, Value> window =
                AlgorithmCatalogue.find(replay.scenario().algorithms().get(0)).counted(meter, Trace.OFF);
        long before = 0;
        for (int number = 1; number <= replay.operation(); number++) {
            before = meter.combines() + meter.comparisons();
            if (operations.isPush(number)) {
                window.push(operations.element(number));
            } else {
                window.pop();
            }
        }
        return meter.combines() + meter.comparisons() - before;
    }
}
