package swlab.feature.lesson.slides;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Runs;

class RoomQuestionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            window 4;push 1..10                                   | 5 | false | Will there be a flip | A flip: 4 combines.
            window 4;push 1..10                                   | 7 | false | Will there be a flip | No flip: 0 combines.
            window 4;push 1..10                                   | 2 | false | What will the result | ''
            window 4;push 1..10                                   | 2 | true  | What will that cost  | It costs 1 combine.
            algorithms deque;aggregation max;push 9 3 1 5         | 4 | false | What will the deque  | It drops 3, 1.
            algorithms deque;aggregation max;push 9 3 1 5         | 3 | false | What will the deque  | It drops nothing.
            algorithms deque;aggregation max;window 2;push 9 3 1  | 3 | false | lose its front       | Yes.
            algorithms deque;aggregation max;window 2;push 3 9 1  | 3 | false | lose its front       | No.
            algorithms recompute;push 1..3                        | 3 | true  | the next result cost | It costs 3 combines.
            algorithms running;window 2;push 1e20 1 1             | 3 | false | will it be right     | ''
            """)
    void itAsksWhatMattersAboutTheNextOperation(
            String scenario, int operation, boolean aboutCost, String question, String answer) {
        RoomQuestion asked = RoomQuestion.before(
                Runs.open(scenario.replace(';', '\n')), operation, 0, ViewOptions.DEFAULT.withCost(aboutCost));
        assertThat(asked.question()).contains(question);
        assertThat(asked.answer()).isEqualTo(answer);
    }
}
