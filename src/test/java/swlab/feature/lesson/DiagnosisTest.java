package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Feedback;
import swlab.feature.lesson.mistake.Diagnosis;
import swlab.feature.lesson.mistake.Mistake;

/** Each wrong answer here was worked out on paper, by making the mistake. */
class DiagnosisTest {
    private static final String MAX = "algorithms deque\naggregation max\n";
    private static final String LETTERS = "aggregation concat\nwindow 3\npush a b c d e\n";

    record Case(Mistake mistake, String scenario, String asked, String answer, String step) {}

    static List<Case> cases() {
        String trace = Lessons.TRACE;
        return List.of(
                new Case(
                        Mistake.PREFIX,
                        trace + "show after push 4",
                        "cum_aggs after the next pop",
                        "1 3 6",
                        "move 1 of the flip in pop 1"),
                new Case(
                        Mistake.PREFIX,
                        "window 4\npush 1 5 3 4 2\nshow at the first flip move",
                        "top of cum_aggs at the next flip move",
                        "6",
                        "move 1 of the flip in pop 1"),
                new Case(
                        Mistake.BARE_VALUES,
                        trace + "show after push 4",
                        "cum_aggs after the next pop",
                        "4 3 2",
                        "move 2 of the flip in pop 1"),
                new Case(Mistake.EVERY_POP, trace + "show after push 5", "flip at the next pop", "yes", "pop 2"),
                new Case(
                        Mistake.EVERY_POP,
                        trace + "show after push 5",
                        "cum_aggs after the next pop",
                        "5 9 12",
                        "pop 2"),
                new Case(
                        Mistake.SWAPPED,
                        LETTERS + "show after push c",
                        "result after the next push",
                        "cbd",
                        "move 2 of the flip in pop a"),
                new Case(Mistake.SWAPPED, LETTERS + "show after pop a", "result after the next push", "dbc", "push d"),
                new Case(Mistake.STALE_AGG, trace + "show after push 4", "result after the next push", "24", "pop 1"),
                new Case(
                        Mistake.TIES_BY_VALUE,
                        MAX + "window 3\npush 3 3 1 2 1\nshow after push 1",
                        "result after the next push",
                        "2",
                        "pop 3"),
                new Case(
                        Mistake.NO_EXPIRY,
                        MAX + "window 3\npush 9 7 5 3\nshow after push 5",
                        "result after the next push",
                        "9",
                        "pop 9"),
                new Case(
                        Mistake.KEEPS_TIES,
                        MAX + "push 8 4 4\nshow after push 4",
                        "drops at the next push",
                        "0",
                        "push 4"),
                new Case(
                        Mistake.ALWAYS_EXPIRES,
                        MAX + "window 3\npush 1 9 5 3\nshow after push 5",
                        "result after the next push",
                        "5",
                        "pop 1"),
                new Case(
                        Mistake.DROPS_ONE,
                        MAX + "push 9 4 2 6\nshow after push 2",
                        "dropped at the next push",
                        "2",
                        "push 6"),
                new Case(
                        Mistake.EXACT,
                        "algorithms running\npush 1e20 1\npop x2\nshow after push 1",
                        "result at the end",
                        "0",
                        "pop 1e20"),
                new Case(
                        Mistake.NEVER_POPS,
                        "algorithms running\nwindow 2\npush 1 2 4 8\nshow after push 4",
                        "result at the end",
                        "14",
                        "pop 2"),
                new Case(
                        Mistake.NEVER_POPS,
                        "algorithms running\nwindow 2\npush 1 2 4\nshow after push 2",
                        "result at the end",
                        "7",
                        "pop 1"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aWrongAnswerNamesItsMistakeAndTheStepWhereItParts(Case wrong) {
        Feedback verdict =
                Lessons.attempt(wrong.scenario(), "predict " + wrong.asked()).answer(wrong.answer());
        assertThat(verdict.right()).isFalse();
        assertThat(verdict.diagnosis())
                .extracting(Diagnosis::mistake, Diagnosis::step)
                .containsExactly(wrong.mistake(), wrong.step());
        assertThat(verdict.text()).contains(wrong.mistake().explanation(), wrong.step());
    }

    @Test
    void everyMistakeHasACase() {
        assertThat(cases().stream().map(Case::mistake).distinct()).containsExactlyInAnyOrder(Mistake.values());
    }

    /** 3 is the value that moves, and also 1+2. But the picture shows a first cell of 4, not 1. */
    @Test
    void aMistakeThatThePictureContradictsGivesWayAndStoredAnswersStillApply() {
        Lesson lesson = Course.bundled().find("04-the-flip").orElseThrow().lesson();
        Page page = lesson.pages().get(1);

        Feedback verdict = OpenPage.open(lesson, page, 1).newAttempt().answer("3");

        assertThat(verdict.diagnosis().mistake()).isEqualTo(Mistake.BARE_VALUES);
        assertThat(verdict.text()).doesNotContain("prefix", "7");
        assertThat(page.fingerprint()).isEqualTo("20d9fb0a3c9d3abf");
    }

    @Test
    void anAnswerThatNoMistakeGivesIsNotDiagnosed() {
        assertThat(Lessons.attempt(Lessons.TRACE + "show after push 4", "predict result after the next push")
                        .answer("77")
                        .diagnosis())
                .isNull();
    }

    @Test
    void feedbackKeepsTheTruthBackUntilItsStepCanBeSeen() {
        Attempt attempt = Lessons.attempt(
                MAX + "window 3\npush 9 71 53 3 2\nshow after push 3", "predict result after the next push");
        Diagnosis diagnosis = attempt.answer("71").diagnosis();
        assertThat(attempt.last().text()).contains("71, 53, 3").doesNotContain("but the algorithm");
        assertThat(diagnosis.describe(diagnosis.parting())).endsWith("but the algorithm has 53, 3.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-stack | 1 2 3 4 5 | FLIP_ONE | EVERY_POP
            deque | 9 3 3 2 1 | DROP_FRONT | TIES_BY_VALUE
            deque | 9 1 3 2 1 | DROP_FRONT | ALWAYS_EXPIRES
            deque | 9 8 7 6 5 | LEAVE | NO_EXPIRY
            """)
    void aWrongMoveIsDiagnosedToo(String algorithm, String values, String move, Mistake mistake) {
        String scenario = "algorithms " + algorithm + "\naggregation max\nwindow 3\npush " + values;
        assertThat(Lessons.attempt(scenario + "\nshow before the second pop", "play")
                        .answer(move)
                        .diagnosis()
                        .mistake())
                .isEqualTo(mistake);
    }
}
