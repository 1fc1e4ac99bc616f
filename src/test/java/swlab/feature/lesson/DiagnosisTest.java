package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operation;
import swlab.engine.scenario.ScenarioReader;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Feedback;
import swlab.feature.lesson.mistake.Diagnosis;

/** Each wrong answer here was worked out on paper, by making the mistake. */
class DiagnosisTest {
    private static final String MAX = "algorithms deque\naggregation max\n";
    private static final String LETTERS = "aggregation concat\nwindow 3\npush a b c d e\n";

    record Case(Mistake mistake, String scenario, String asked, String answer, String step) {}

    static List<Case> cases() {
        String trace = Lessons.TRACE;
        return List.of(
                new Case(
                        Mistake.FLIP_ONLY,
                        trace + "show after push 4",
                        "cum_aggs after the next pop",
                        "4 7 9 10",
                        "pop 1"),
                new Case(Mistake.TOP_ONLY, trace + "show after push 4", "result after the next push", "9", "push 5"),
                new Case(Mistake.NEVER_FLIPS, trace + "show after push 4", "flip at the next pop", "no", "pop 1"),
                new Case(
                        Mistake.READS_BACK,
                        MAX + "push 9 3 5\nshow after push 3",
                        "result after the next push",
                        "5",
                        "push 5"),
                new Case(Mistake.PREFIX, trace + "show after push 4", "cum_aggs after the next pop", "1 3 6", "pop 1"),
                new Case(
                        Mistake.PREFIX,
                        "window 4\npush 1 5 3 4 2\nshow at the first flip move",
                        "top of cum_aggs at the next flip move",
                        "6",
                        "pop 1"),
                new Case(
                        Mistake.BARE_VALUES,
                        trace + "show after push 4",
                        "cum_aggs after the next pop",
                        "4 3 2",
                        "pop 1"),
                new Case(Mistake.EVERY_POP_BACK, trace + "show after push 5", "flip at the next pop", "yes", "pop 2"),
                new Case(
                        Mistake.EVERY_POP_BACK,
                        trace + "show after push 5",
                        "cum_aggs after the next pop",
                        "5 9 12",
                        "pop 2"),
                new Case(Mistake.SWAPPED, LETTERS + "show after push c", "result after the next push", "cbd", "pop a"),
                new Case(
                        Mistake.SWAPPED_IN_EVAL,
                        LETTERS + "show after pop a",
                        "result after the next push",
                        "dbc",
                        "push d"),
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
        assertThat(verdict.diagnosis().mistake()).isEqualTo(wrong.mistake());
        Playback run = Playback.open(ScenarioReader.read(wrong.scenario().replaceFirst("show .*", ""), "case"));
        Operation parting = run.operations().get(verdict.diagnosis().parting().operation());
        assertThat(parting.verb() + " " + parting.element().text()).isEqualTo(wrong.step());
        assertThat(verdict.text()).isEqualTo(wrong.mistake().belief()).doesNotContainPattern("\\d");
    }

    @Test
    void everyMistakeThatTheFirstReleaseNamedHasACase() {
        String released = "prefix every-pop swapped stale-agg bare-values ties-by-value no-expiry always-expires"
                + " keeps-ties drops-one exact never-pops";
        assertThat(Stream.of(released.split(" ")).map(Mistake::parse))
                .allMatch(mistake ->
                        cases().stream().anyMatch(each -> mistake.forms().contains(each.mistake())));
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
    void theLearnersVersionPlaysOnOtherValuesUntilTheAnswerIsKnown() {
        String scenario = MAX + "window 3\npush 9 71 53 3 2\n";
        Attempt attempt = Lessons.attempt(scenario + "show after push 3", "predict result after the next push");
        Diagnosis diagnosis = attempt.answer("71").diagnosis();
        assertThat(attempt.last().text()).doesNotContain("53");
        Playback page = Playback.open(ScenarioReader.read(scenario, "page"));

        assertThat(diagnosis.comparison(page, false).playback().operations().elements())
                .noneMatch(element -> element.text().equals("53"));
        Playback both = diagnosis.comparison(page, true).playback();
        assertThat(both.frame(both.end()).lanes())
                .extracting(lane -> lane.result().text())
                .containsExactly("71", "53");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 7   | missing at one end
            9 7 4 | in reverse
            none  | what the picture shows now
            """)
    void aNearMissHasItsOwnReply(String answer, String reply) {
        Attempt attempt = Lessons.attempt(Lessons.TRACE + "show after push 4", "predict cum_aggs after the next pop");
        assertThat(attempt.answer(answer).text()).contains(reply);
    }

    @Test
    void aBugIsCaughtOnlyByAResultThatTheProgramWouldReport() {
        String exercise = "break ties-by-value\nexample 5 5 1 1 1";
        Attempt attempt = Lessons.attempt(MAX + "window 4\npush 1 2", exercise);
        assertThat(attempt.answer("5 5 1 1 9").text()).contains("between a pop and the push");
        assertThat(attempt.isFinished()).isFalse();

        Feedback caught = attempt.answer("5 5 1 1 1");
        assertThat(caught.right()).isTrue();
        assertThat(caught.evidence().now()).isEqualTo(Position.after(6));
        assertThat(caught.evidence().playback().frame(Position.after(6)).lanes())
                .extracting(lane -> lane.algorithm().id() + " " + lane.result().text())
                .containsExactly("deque:ties-by-value 1", "deque 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-stack | 1 2 3 4 5 | FLIP_ONE | EVERY_POP_BACK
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
