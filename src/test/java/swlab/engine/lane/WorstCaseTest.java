package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.value.Digits;
import swlab.engine.value.NumberType;

/** Each algorithm's worst case really hurts it. */
class WorstCaseTest {
    private static final int WINDOW = 20;

    private static Playback open(String id, String aggregation) {
        double[] values = AlgorithmCatalogue.find(id)
                .worstCase(AggregationCatalogue.find(aggregation, NumberType.DOUBLE), WINDOW, 4 * WINDOW);
        return Runs.open("algorithms " + id + "\naggregation " + aggregation + "\nwindow " + WINDOW
                + DoubleStream.of(values).mapToObj(Digits::of).collect(Collectors.joining(" ", "\npush ", "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"deque", "deque-fifo", "rescan", "two-stack", "two-stack-lite"})
    void oneOperationCostsTheWholeWindow(String id) {
        for (String aggregation : List.of("min", "max")) {
            Playback playback = open(id, aggregation);
            assertThat(playback.runs()
                            .get(0)
                            .costs()
                            .worstWork(1, playback.operations().count()))
                    .as(aggregation)
                    .isGreaterThanOrEqualTo(WINDOW - 2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"running", "running-kahan", "running-neumaier"})
    void theSumIsWrongLongAfterTheCauseHasLeft(String id) {
        Playback playback = open(id, "sum");
        Frame end = playback.frame(playback.end());
        assertThat(end.lanes().get(0).result()).isNotEqualTo(end.exact());
    }

    @Test
    void theFifoDequeKeepsTies() {
        Playback playback = Runs.open("algorithms deque-fifo\naggregation max\nwindow 3\npush 3 3 1 2 1");
        assertThat(playback.frame(Position.after(3)).lanes().get(0).table(false))
                .containsEntry("deque", "3, 3, 1");
        assertThat(playback.frame(Position.after(5)).lanes().get(0).table(false))
                .containsEntry("deque", "3, 2")
                .containsEntry("fifo", "3, 1, 2");
    }
}
