package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import swlab.engine.playback.Playback;

/** The operation that a click opens must do, in the playground, the work that was counted. */
class ReplayTest {
    @Test
    void aShortRunIsReplayedWhole() {
        Plan plan = Samples.small();
        for (Row row : Samples.simulated(plan).rows()) {
            Spike spike = row.latency().backlog().behind();
            OperationScenario replay = OperationScenario.of(plan, row, spike.operation());

            assertThat(replay.operation()).isEqualTo(spike.operation());
            assertSameWork(replay, spike.combines());
        }
    }

    @Test
    void everyWorstOperationCanBeWatched() {
        Plan plan = Samples.own("min", "worst", "100").build();
        for (Row row : Samples.counted(plan).rows()) {
            CountedWork work = row.work();
            if (work.maxEval() < work.worst()) {
                assertSameWork(OperationScenario.of(plan, row, work.costliest()), (int) work.worst());
            }
        }
    }

    @Test
    void aRunTooLongForThePlaygroundBecomesAnExcerpt() {
        Row row = Samples.row(Samples.counted(Samples.small()), "two-stack");
        PlanBuilder longer = Samples.small().edit();
        longer.elements = 1_200_000;
        OperationScenario replay = OperationScenario.of(longer.build(), row, 2_199_001);

        assertThat(replay.scenario().title()).contains("2,199,001", "1,099,001");
        assertSameWork(replay, 1000);
    }

    static void assertSameWork(OperationScenario replay, int work) {
        assertThat(Playback.open(replay.scenario()).runs().get(0).costs().work(replay.operation()))
                .isEqualTo(work);
    }
}
