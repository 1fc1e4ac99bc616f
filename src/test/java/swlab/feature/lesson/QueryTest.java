package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.BadInput;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Typed;

class QueryTest {
    private static PageRun run(String scenario) {
        return new PageRun(Playback.open(ScenarioReader.read(scenario, "test")), Position.START);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            result after push 5 | 14
            Result  after the 10th push | 34
            cum_aggs after the second flip | 8, 15, 21
            values before the second flip | 5, 6, 7, 8
            top of cum_aggs at the third flip move | 9
            covered at the third flip move | 2, 3, 4
            length of values before the last flip | 2
            value at the first pop after the second flip | 6
            cost at the costliest pop | 4
            flips at the end | 3
            total cost at the end | 20
            flip at the second pop | no
            window at the start | nothing
            """)
    void phrasesFindTheirPlaceInTheTrace(String phrase, String expected) {
        assertThat(run(Lessons.TRACE).query(phrase).text()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deque after push -3 | 3, -1, -3
            deque deque after push 5 | 5
            deque dropped at push 5 | -1, -3
            deque value at the first expiry | 3
            deque drops at the last drop | 1
            values after push -1 | 1, 3, -1
            deque result after the second push of 3 | 5
            """)
    void aPhraseMayNameItsLane(String phrase, String expected) {
        PageRun run = run("algorithms two-stack deque\naggregation max\nwindow 3\npush 1 3 -1 -3 5 3 6 7");
        assertThat(run.query(phrase).text()).isEqualTo(expected);
    }

    @Test
    void aMomentFollowsItsMeaningWhenTheWindowChanges() {
        assertThat(run("window 4\npush 1..10").moment("before the second flip")).isEqualTo(Position.after(12));
        assertThat(run("window 3\npush 1..10").moment("before the second flip")).isEqualTo(Position.after(9));
    }

    @Test
    void aStepCalledStartIsNotTheStartOfTheRun() {
        PageRun run = run("algorithms recompute\npush 1 2 3");
        assertThat(run.moment("start")).isEqualTo(Position.START);
        assertThat(run.moment("the second start").operation()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            result after the ninth flip | never reaches
            reslt | Did you mean result
            result after the first flap | Did you mean flip
            drops at the first push | no meaning for two-stack
            result at the first flip move | middle of an operation
            """)
    void aPhraseThatMeansNothingIsRefused(String phrase, String reason) {
        assertThatThrownBy(() -> run(Lessons.TRACE).query(phrase))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            14.0 | 14 | true
            −1 | -1 | true
            2,5 | 2.5 | true
            1,000 | 1000 | true
            1e3 | 1000 | true
            nan | NaN | true
            3 + 4 | 7 | true
            [8, 7+8, 6+7+8] | 8 15 21 | true
            8 and 15 | 8 15 | true
            s · t | st | true
            ≈0.33 | 0.3333 | true
            ≈0.34 | 0.3333 | false
            0.3 | 0.30000000000000004 | false
            1 4 | 14 | false
            1+4 | 14 | false
            {3, 2} | 3 2 | true
            3 -> 2 | 3 2 | true
            3, 2. | 3 2 | true
            = 7 | 7 | true
            =a | =a | true
            a | =a | false
            end. | end. | true
            3 + 4 = 7 | 7 | true
            3 + 5 = 7 | 7 | false
            8, 7+8=15 | 8 15 | true
            1 000 | 1000 | true
            1.000 | 1000 | true
            1.000 | 1 | true
            1e+20 | 1e20 | true
            s + t | st | true
            t + s | st | false
            15 8 | 8 15 | false
            9007199254740992 | 9007199254740993 | false
            """)
    void spellingDoesNotMatterButEveryDigitDoes(String typed, String expected, boolean same) {
        assertThat(Typed.matches(typed, List.of(expected.split(" ")))).isEqualTo(same);
        assertThat(Typed.isReadable(typed, List.of(expected.split(" ")))).isTrue();
    }
}
