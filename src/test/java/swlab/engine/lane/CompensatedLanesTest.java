package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.text.BadInput;

class CompensatedLanesTest {
    private static LaneFrame<?> after(int operation, String scenario) {
        return Runs.open(scenario).frame(Position.after(operation)).lanes().get(0);
    }

    private static LaneFrame<?> last(String scenario) {
        Playback playback = Runs.open(scenario);
        return playback.frame(playback.end()).lanes().get(0);
    }

    /** Doubles from 2^53 up are 2 apart, and a tie rounds to the multiple of 4: 1e16 + 1 is 1e16, and 1e16 + 3 is 1e16 + 4. */
    @ParameterizedTest
    @CsvSource({
        "1, 1e16, 0, 0",
        "2, 1e16, 0, 1",
        "3, 1.0000000000000002e16, 0, 0",
        "4, 1.0000000000000004e16, 0, -1",
        "5, 4, 0, -1",
        "6, 3, 0, -1",
        "7, 7, 0, 0"
    })
    void kahanPutsBackWhatTheLastPushLost(int operation, String sum, String popLost, String pushLost) {
        assertThat(after(operation, "algorithms running-kahan\npush 1e16 1 1 1\npop x2\npush 5")
                        .table(false))
                .isEqualTo(Map.of("sum", sum, "pop_lost", popLost, "push_lost", pushLost));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, 1", "2, 1e20, 1, 1e20", "3, 1e20, 2, 1e20", "4, 1e20, 1, 1e20", "5, 0, 1, 1", "6, -1, 1, 0"})
    void neumaierCollectsWhatEitherOperandLost(int operation, String sum, String lost, String result) {
        LaneFrame<?> lane = after(operation, "algorithms running-neumaier\npush 1 1e20 1\npop all");
        assertThat(lane.table(false)).isEqualTo(Map.of("sum", sum, "lost", lost));
        assertThat(AggregateFormatter.result(lane.result())).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({
        "running-kahan, sum, double, 2, 1e20 1e10 0.1 0.2 0.3 0.4, 0.7000000000003638",
        "running-neumaier, sum, double, 2, 1e40 1e20 1 0, 0",
        "running-neumaier, sum, double, 3, 0.1 0.3 0.9 0 0 0, 0",
        "running-kahan, sum, float, 3, 16777216 1 1, 16777218",
        "running-neumaier, sum, float, 3, 16777216 1 1, 16777218",
        "running, sum, float, 3, 16777216 1 1, 16777216",
        "running-kahan, mean, double, 2, 1 2 6, 4",
        "running-neumaier, mean, double, 2, 1e20 1 2, 1.5",
        "running-kahan, sum, double, 1, NaN 1 2, NaN",
        "running-neumaier, sum, double, 1, Infinity 1 2, NaN"
    })
    void knownCases(String id, String aggregation, String numbers, int window, String values, String result) {
        assertThat(last(String.join(
                                "\n",
                                "algorithms " + id,
                                "aggregation " + aggregation,
                                "numbers " + numbers,
                                "window " + window,
                                "push " + values))
                        .result())
                .extracting(AggregateFormatter::result)
                .isEqualTo(result);
    }

    @Test
    void captionsTellACaughtErrorFromAMissedOne() {
        assertThat(last("algorithms running-kahan\npush 1e16 1").summary())
                .contains("rounds away 1, which is saved in push_lost");
        assertThat(last("algorithms running-kahan\npush 1 1e20").summary()).contains("so 1 is lost for good");
        assertThat(last("algorithms running-neumaier\npush 1 1e20").summary())
                .contains("rounds away 1. That is added to the correction");
        assertThat(last("algorithms running-neumaier\npush 1e40 1e20 1").summary())
                .contains("so 1 is lost for good");
    }

    @Test
    void theyRefuseWhatHasNoRoundedSum() {
        assertThatThrownBy(() -> Runs.open("algorithms running-kahan\naggregation count"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a sum or a mean");
        assertThatThrownBy(() -> Runs.open("algorithms running-neumaier\nnumbers integer"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("never round");
    }
}
