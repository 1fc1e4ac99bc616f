package swlab.engine.aggregation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.text.BadInput;
import swlab.engine.value.Value;

class ExtremeOfWordsTest {
    @ParameterizedTest
    @CsvSource({
        "max, zoo pear fig plum, plum",
        "min, apple pear fig plum, fig",
        "max, a Z b B, b",
        "max, \"1\" 10 9 100, 9",
        "max, a 9..11, 9",
        "max, a Ａ 😀, 😀"
    })
    void everyAlgorithmOrdersWordsByTheirCodePoints(String aggregation, String words, String expected) {
        Playback playback = Runs.open("algorithms deque deque-fifo rescan two-stack\naggregation %s\nwindow 3\npush %s"
                .formatted(aggregation, words));

        assertThat(playback.frame(playback.end()).lanes())
                .allSatisfy(lane -> assertThat(lane.result()).isEqualTo(new Value.Word(expected)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 1 four", "1O 2 3"})
    void aWordAmongNumbersIsStillAMistake(String values) {
        assertThatThrownBy(() -> Runs.open("aggregation max\npush " + values)).isInstanceOf(BadInput.class);
    }
}
