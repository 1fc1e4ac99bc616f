package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.query.Typed;

class ExerciseTest {
    private static final String RUNNING = "algorithms running\nwindow 2\npush 1 2 3";

    /** The moves come from a deque of indices written here, not from the engine. */
    @Property(tries = 30, seed = "5")
    void playingTheDequeByTheBookIsRightAtEveryMove(@ForAll long seed) {
        OpenPage page = Lessons.open(
                Lessons.page("algorithms deque\naggregation max\nwindow 3\npick 8 from 1..5", "play"), seed);
        List<Element> values = page.run().playback().operations().elements();
        Deque<Integer> deque = new ArrayDeque<>();
        List<String> moves = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (i >= 3) {
                moves.add(deque.remove(i - 3) ? "DROP_FRONT" : "LEAVE");
            }
            while (!deque.isEmpty()
                    && values.get(deque.getLast()).number() <= values.get(i).number()) {
                deque.removeLast();
                moves.add("DROP_BACK");
            }
            deque.addLast(i);
            moves.add("APPEND");
        }
        Attempt attempt = page.newAttempt();
        assertThat(moves).allMatch(move -> attempt.answer(move).right());
        assertThat(attempt.status()).isEqualTo(Attempt.Status.SOLVED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mean | 4 7 2 | (13, 3) | (3, 13)",
                "variance | 1 4 7 | (3, 4, 18) | (3, 18, 4)",
                "max-subarray | 4 -8 6 | (2, 4, 6, 6) | (6, 4, 6, 2)",
                "sum-kahan | 1e20 1 | (1e20, 1) | (1, 1e20)",
                "sum-kahan | 2 1 | 3 | (0, 3)",
                "concat | 0 1 2 | 012 | 12",
                "concat | A b | Ab | aB"
            })
    void anAggregateIsAnsweredAsThePictureWritesIt(String aggregation, String values, String right, String wrong) {
        Attempt attempt =
                Lessons.attempt("aggregation " + aggregation + "\npush " + values, "predict values_agg at the end");
        assertThat(attempt.answer(wrong).right()).isFalse();
        assertThat(attempt.answer(right).right()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mean | 4 7 3 | 14/3 | true",
                "mean | 4 7 3 | 4.67 | true",
                "mean | 4 7 3 | ≈ 4,667 | true",
                "mean | 4 7 3 | ≈4.67 | true",
                "mean | 4 7 3 | ≈5 | false",
                "sum | 4 7 3 | ≈14 | true",
                "sum | 4 7 3 | ≈0e9 | false",
                "mean | 4 7 3 | 4.7 | false",
                "mean | 4 7 3 | 4.66 | false",
                "mean | 4 7 3 | 13/3 | false",
                "sum | 0.1 0.2 | 0.300 | false",
                "sum | 1000 0.25 | 1000.3 | false"
            })
    void onlyALongDecimalMayBeRounded(String aggregation, String values, String answer, boolean right) {
        Attempt attempt =
                Lessons.attempt("aggregation " + aggregation + "\npush " + values, "predict result at the end");
        assertThat(attempt.answer(answer).right()).isEqualTo(right);
    }

    @Test
    void anAuthorIsHeldToWhatAReaderWouldRead() {
        assertThat(Typed.states("1,000", List.of("1000"))).isTrue();
        assertThat(Typed.states("1,000", List.of("1"))).isFalse();
        assertThat(Typed.states("2.500", List.of("2500"))).isFalse();
        assertThat(Typed.states("A", List.of("a"))).isFalse();
        assertThat(Typed.states("a and b", List.of("a", "b"))).isTrue();
        assertThat(Typed.states("to be", List.of("to", "and", "be"))).isFalse();
    }

    @Test
    void aMistakeThatTheAlgorithmCannotMakeIsSaidToBeThat() {
        assertThatThrownBy(() ->
                        Lessons.attempt("algorithms flat-tree\npush 1 2", "predict result at the end\ntrap prefix"))
                .hasMessageContaining("cannot be made in flat-tree");
    }

    @Test
    void repeatingTheResultOnScreenIsNotBlamedOnAMissingWindow() {
        Attempt attempt = Lessons.attempt(
                "algorithms running\nwindow 3\npush 1 2 4 8\nshow after push 4", "predict result after push 8");
        assertThat(attempt.answer("7").text())
                .doesNotContain("early")
                .containsAnyOf("shows now", "before the window slid");
    }

    @Test
    void pickingTooFewValuesIsSaidToBeIncomplete() {
        Attempt attempt = Lessons.attempt(
                "algorithms deque\naggregation max\npush 9 6 4 8\nshow after push 4",
                "predict dropped at the next push");
        assertThat(attempt.answer("1").text()).contains("pick more");
        assertThat(attempt.answer("0 1").text()).doesNotContain("pick more");
    }

    @Test
    void playingTwoStacksAsksForEachCellAndAWrongMoveChangesNothing() {
        Attempt attempt = Lessons.attempt("window 2\npush 3 4 5\nshow after push 4", "play with cells");
        assertThat(attempt.answer("REMOVE_TOP").right()).isFalse();
        assertThat(List.of("FLIP_ONE", "4", "FLIP_ONE", "3+4", "REMOVE_TOP", "PUSH"))
                .allMatch(move -> attempt.answer(move).right());
        assertThat(attempt.status()).isEqualTo(Attempt.Status.SOLVED);
        assertThat(attempt.wrongAnswers()).isEqualTo(1);
    }

    @Test
    void clicksInThePictureAreMoves() {
        Attempt attempt = Lessons.attempt("window 2\npush 3 4 5\nshow after push 4", "play");
        assertThat(attempt.question().clicked("two-stack:value0")).isEmpty();
        for (String spot : List.of("two-stack:value1", "two-stack:value0", "two-stack:cum0", "tape:2")) {
            assertThat(attempt.answer(attempt.question().clicked(spot).orElseThrow())
                            .right())
                    .isTrue();
        }
        assertThat(attempt.isFinished()).isTrue();
    }

    @Test
    void hintsComeBeforeTheAnswerAndARevealedAnswerEarnsNothing() {
        Attempt attempt = Lessons.attempt("push 3 4", "play\nhint One\nhint Two");
        attempt.hint();
        assertThatThrownBy(attempt::reveal).isInstanceOf(IllegalStateException.class);
        attempt.hint();
        assertThat(attempt.reveal().text()).contains("Put the new value on the values stack");
        assertThat(Lessons.solve(attempt).status()).isEqualTo(Attempt.Status.REVEALED);
        assertThat(Lessons.attempt("push 3 4", "play").replay(attempt.log()).status())
                .isEqualTo(Attempt.Status.REVEALED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "fourteen", "about 10"})
    void aSlipIsNotATry(String typed) {
        Attempt attempt = Lessons.attempt(Lessons.TRACE, "predict result after push 5");
        assertThatThrownBy(() -> attempt.answer(typed)).isInstanceOf(BadInput.class);
        assertThat(attempt.log()).isEmpty();
    }

    @Test
    void breakingIsJudgedByRunningTheInput() {
        Attempt attempt = Lessons.attempt(RUNNING, "break result\nexample 1e20 1 0\nfinite\nlimit 5");
        assertThat(attempt.answer("5 6 7 8").right()).isFalse();
        assertThatThrownBy(() -> attempt.answer("NaN 1 2")).hasMessageContaining("ordinary numbers");
        assertThatThrownBy(() -> attempt.answer("1..999999999")).hasMessageContaining("at most 5");
        assertThat(attempt.answer("[1e16, 3, 0]").text()).contains("gives 4, but the true result is 3");
        assertThat(attempt.status()).isEqualTo(Attempt.Status.SOLVED);
    }

    @Test
    void aCostMustBeReachedInOneOperation() {
        Attempt attempt = Lessons.attempt("push 1", "break cost 4\nexample 1..4 pop");
        assertThat(attempt.answer("1 2 3 pop 4 5 6 pop pop pop").right()).isFalse();
        assertThatThrownBy(() -> attempt.answer("pop")).isInstanceOf(BadInput.class);
        assertThat(attempt.answer("1 2 3 4 pop").right()).isTrue();
    }

    @Test
    void seedsGiveOtherValuesAndAlwaysSpringTheTrap() {
        String text = Lessons.page(
                "algorithms deque\naggregation max\nwindow 2\npick 3 different from 1..50\nshow after the second push",
                "predict result at the end\ntrap no-expiry");
        Set<String> answers = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            OpenPage page = Lessons.open(text, seed);
            List<Element> values = page.run().playback().operations().elements();
            assertThat(values.get(0).number())
                    .isGreaterThan(
                            Math.max(values.get(1).number(), values.get(2).number()));
            assertThat(Lessons.open(text, seed).run().playback().operations().elements())
                    .isEqualTo(values);
            answers.add(page.newAttempt().question().solution());
        }
        assertThat(answers).hasSizeGreaterThan(10);
    }

    @Test
    void aChoiceRepliesToEachWrongOption() {
        Attempt attempt = Lessons.attempt("push 1", "choose\nright `a`\nwrong b | Not\n  b.\nwrong c");
        assertThat(attempt.question().options())
                .extracting(Question.Option::label)
                .containsExactlyInAnyOrder("a", "b", "c");
        assertThat(attempt.answer("b").text()).isEqualTo("Not b.");
        assertThat(attempt.answer("a").right()).isTrue();
    }
}
