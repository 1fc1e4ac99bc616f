package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.BadInput;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;

@Tag("process")
class CodeExerciseTest {
    private static final Problem MAX = Problems.byId("window-max");
    private static final String MODEL = MAX.source(Language.JAVA, Problem.Starter.MODEL);
    private static final String BUG = MAX.source(Language.JAVA, Problem.Starter.BUG);
    private static final String RENAMED = MODEL.replace("maxima", "found");
    private static final String LOOP = """
            int[] maxima(int[] nums, int k) {
                int[] out = new int[nums.length - k + 1];
                for (int i = 0; i < out.length; i++) {
                    out[i] = nums[i];
                    for (int j = i; j < i + k; j++)
                        out[i] = Math.max(out[i], nums[j]);
                }
                return out;
            }
            """;

    private static String page(String task, String... blocks) {
        return "# T\n## P\n```exercise\n" + task + "\nquestion Q\n```\n" + String.join("", blocks);
    }

    private static String block(String kind, String code) {
        return "```" + kind + "\n" + code + "```\n";
    }

    private static Attempt attempt(String text) {
        return Lessons.open(text, 1).newAttempt();
    }

    private static Attempt run(Attempt attempt, String java) {
        Submission code = new Submission(MAX, Language.JAVA, java);
        attempt.ran(code, Judge.judge(code));
        return attempt;
    }

    private static Checker check(String text) {
        return new Checker(List.of()).check(Lessons.read(text));
    }

    @Test
    void anyOrderThatWorksIsRightButOtherLinesAreNot() {
        List<String> lines = MODEL.lines().toList();
        String swapped = MODEL.replace(lines.get(1) + "\n" + lines.get(2), lines.get(2) + "\n" + lines.get(1));
        assertThat(swapped).isNotEqualTo(MODEL);
        Attempt attempt = run(attempt(page("order window-max")), RENAMED);
        assertThat(attempt.last().text()).contains("not made of the lines");
        assertThat(run(attempt, swapped).status()).isEqualTo(Attempt.Status.SOLVED);
    }

    @Test
    void runningTheGivenBugIsNoWrongAnswer() {
        Attempt attempt = run(attempt(page("fix window-max")), BUG);
        assertThat(attempt.log()).isEmpty();
        assertThat(run(attempt, MODEL).status()).isEqualTo(Attempt.Status.SOLVED);
        assertThat(attempt.copiedModel()).isFalse();
    }

    @Test
    void theLogKeepsOnlyTheLatestSourceAndEveryMistake() {
        Attempt attempt = run(run(attempt(page("write window-max")), BUG), RENAMED);
        assertThat(attempt.log()).containsExactly("ran Java wrong late-expiry", "ran Java right\n" + RENAMED);

        Attempt graded = attempt(page("write window-max")).replay(attempt.log());
        assertThat(graded.status()).isEqualTo(Attempt.Status.SOLVED);
        assertThat(graded.wrongAnswers()).isEqualTo(1);
        assertThat(graded.mistakes()).containsExactly(Mistake.LATE_EXPIRY);
        assertThat(graded.copiedModel()).isFalse();
        assertThat(run(attempt(page("write window-max")), MODEL).copiedModel()).isTrue();
    }

    @Test
    void aLogThatCallsWrongJavaRightEarnsNothing() {
        for (String entry : List.of("ran Java right\n" + BUG, "ran Java right", "ran Java right\n{", "answer 7")) {
            Attempt graded = attempt(page("write window-max")).replay(List.of(entry));
            assertThat(graded.status()).isEqualTo(Attempt.Status.OPEN);
            assertThat(graded.wrongAnswers()).isEqualTo(1);
        }
    }

    @Test
    void slowCodeCountsOnlyWhereTheLessonAcceptsIt() {
        assertThat(run(attempt(page("write window-max")), LOOP).isFinished()).isFalse();
        assertThat(run(attempt(page("write window-max\naccept slow")), LOOP).isFinished())
                .isTrue();
    }

    @Test
    void pythonFromALessonOrALogRunsOnlyWhenAskedFor(@TempDir Path folder) {
        assumeTrue(Judge.unavailable(Language.PYTHON).isEmpty());
        Path trace = folder.resolve("ran");
        String python = "open(r'" + trace + "', 'w').close()\n" + MAX.source(Language.PYTHON, Problem.Starter.MODEL);
        String lesson = page("write window-max", block("python model", python));
        List<String> log = List.of("ran Python right\n" + python.replace("nums", "values"));

        assertThat(check(lesson).warnings()).singleElement().asString().contains("--python");
        Lessons.solve(attempt(lesson));
        assertThat(attempt(lesson).replay(List.of("hint", "reveal")).status()).isEqualTo(Attempt.Status.REVEALED);
        assertThat(attempt(lesson).resume(log).status()).isEqualTo(Attempt.Status.SOLVED);
        assertThat(attempt(lesson).replay(log).notRun()).isTrue();
        assertThat(trace).doesNotExist();

        assertThat(attempt(lesson).replay(log, language -> true).status()).isEqualTo(Attempt.Status.SOLVED);
        assertThat(trace).exists();
    }

    @Test
    void checkFindsAWrongModelAndAStartThatIsRightAlready() {
        Checker checker = check(page("fix window-max", block("java model", BUG), block("java start", MODEL)));
        assertThat(checker.differences().stream().map(BadInput::describe))
                .satisfiesExactly(
                        model -> assertThat(model).startsWith("test.md:7:").contains("Wrong on [2, 1], k = 1"),
                        start -> assertThat(start).contains("solves the exercise already"));
        assertThat(check(page("write window-max", block("java model", "int f(int[] a, int k) {\n  oops;\n}\n")))
                        .errors())
                .singleElement()
                .satisfies(error -> assertThat(error.line()).isEqualTo(9));
    }

    @Test
    void ownCodeLimitsTheLanguagesAndIsNeverShownAsProse() {
        OpenPage page = Lessons.open(page("order window-max\naccept slow", block("java model", LOOP)), 1);
        CodeTask task = (CodeTask) page.newAttempt().question();
        assertThat(page.prose()).isEmpty();
        assertThat(task.languages()).containsExactly(Language.JAVA);
        assertThat(task.start(Language.JAVA)).isNotEqualTo(LOOP);
        assertThat(task.start(Language.JAVA).lines())
                .containsExactlyInAnyOrderElementsOf(LOOP.lines().toList());
        assertThatThrownBy(() -> Lessons.read(page("write window-max", block("java solution", LOOP))))
                .hasMessageContaining("model or start");
        assertThatThrownBy(() -> Lessons.read("# T\n## P\n" + block("java model", LOOP)))
                .hasMessageContaining("needs an order, fix or write");
    }
}
