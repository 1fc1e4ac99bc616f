package swlab.feature.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problem.Starter;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.recording.Recording;

@Tag("process")
@NeedsPython
class VerdictsTest {
    static Stream<Arguments> everyProblemInBothLanguages() {
        return Problems.all().stream()
                .flatMap(problem -> Stream.of(Language.values()).map(language -> Arguments.of(problem, language)));
    }

    @ParameterizedTest
    @MethodSource("everyProblemInBothLanguages")
    void theModelIsRightAndTheOtherStartersAreWrong(Problem problem, Language language) {
        assertThat(Stream.of(Starter.MODEL, Starter.BUG, Starter.SKELETON)
                        .map(starter -> Judge.judge(Submission.starter(problem, language, starter))
                                .verdict()))
                .containsExactly(Verdict.RIGHT, Verdict.WRONG, Verdict.WRONG);
    }

    @ParameterizedTest
    @MethodSource("swlab.feature.code.Solutions#shapes")
    void everyShapeIsJudgedAndItsRecordingAgrees(Path file) {
        Submission submission = Solutions.shape(file);
        Judgement judgement = Judge.judge(submission);
        if (file.toString().contains(".right.")) {
            assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.RIGHT);
            Recording run = Judge.record(submission, submission.problem().example());
            assertThat(run.firstWrongStep()).isNull();
            assertThat(run.size()).isGreaterThan(20);
            RecordingTest.walk(run);
            return;
        }
        assertThat(judgement.verdict()).isIn(Verdict.WRONG, Verdict.CRASHED);
        assertThat(judgement.counterexample().input().valueCount())
                .as(judgement.headline())
                .isLessThanOrEqualTo(5);
        Recording run = Judge.record(submission, judgement.inputToShow());
        assertThat(run.got()).isEqualTo(judgement.counterexample().got());
        assertThat(run.firstWrongStep()).isNotNull();
        RecordingTest.walk(run);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int m = nums[i]; for (int j = i; j < i + k; j++) m = Math.max(m, nums[j]); out[i] = m;",
                "out[i] = Arrays.stream(nums, i, i + k).max().getAsInt();",
                "out[i] = Collections.max(list.subList(i, i + k));",
                "out[i] = Stream.of(list.subList(i, i + k)).map(Collections::max).findFirst().get();",
                "out[i] = new TreeSet<>(list.subList(i, i + k)).last();",
                "int[] w = Arrays.copyOfRange(nums, i, i + k); Arrays.sort(w); out[i] = w[k - 1];"
            })
    void workHiddenInJavasLibraryIsCounted(String line) {
        assertSlowAt(5, """
                int[] solve(int[] nums, int k) {
                    List<Integer> list = Arrays.stream(nums).boxed().toList();
                    int[] out = new int[nums.length - k + 1];
                    for (int i = 0; i < out.length; i++) {
                        %s
                    }
                    return out;
                }
                """.formatted(line));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "max(window)",
                "max(nums[i - k + 1:i + 1])",
                "max(*window, x)",
                "sorted(window)[-1]",
                "heapq.nlargest(1, window)[0]",
                "reduce(max, iter(window))",
                "max(v for v in window)",
                "next(map(max, [window]))"
            })
    void workHiddenInPythonsLibraryIsCounted(String expression) {
        assertSlowAt(6, """
                def solve(nums, k):
                    window, out = deque(maxlen=k), []
                    for i, x in enumerate(nums):
                        window.append(x)
                        if i >= k - 1:
                            out.append(%s)
                    return out
                """.formatted(expression));
    }

    @Test
    void takingFromTheFrontOfAListIsSlow() {
        Problem problem = Problems.byId("window-max");
        String python = problem.source(Language.PYTHON, Starter.MODEL).replace("deque()", "[]");
        assertSlowAt(6, python.replace("dq.popleft()", "dq.pop(0)"));
        assertSlowAt(6, python.replace("dq.popleft()", "del dq[0]"));
        assertSlowAt(6, python.replace("dq.popleft()", "dq = dq[1:]"));
    }

    @Test
    void aRescanIsSlowOnlyOnTheInputThatHurts() {
        Judgement judgement = assertSlowAt(5, """
                def solve(nums, k):
                    out = [max(nums[:k])]
                    for i in range(k, len(nums)):
                        if nums[i] < out[-1] == nums[i - k]:
                            out.append(max(nums[i - k + 1:i + 1]))
                        else:
                            out.append(max(out[-1], nums[i]))
                    return out
                """);
        assertThat(judgement.growth().pattern()).isEqualTo("falling values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"longest-run", "shortest-run", "jump-score"})
    void bruteForceIsSlow(String problem) {
        String body = switch (problem) {
            case "longest-run" ->
                "return max(j - i for i in range(n) for j in takewhile(lambda j: max(a[i:j]) - min(a[i:j]) <= k, range(i + 1, n + 1)))";
            case "shortest-run" ->
                "return min((next((j + 1 for j, s in enumerate(accumulate(a[i:])) if s >= k), n + 1) for i in range(n))) % (n + 1) or -1";
            default -> "return reduce(lambda best, x: best + [x + max(best[-k:])], a[1:], a[:1])[-1]";
        };
        Judgement judgement = Judge.judge(Solutions.of(problem, "def solve(a, k):\n    n = len(a)\n    " + body));
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.SLOW);
    }

    @Test
    void aFaultThatNeedsALongInputIsFoundAndCutDown() {
        String source = Problems.byId("window-max").source(Language.PYTHON, Starter.MODEL);
        Judgement judgement = Judge.judge(Solutions.of("window-max", source.replace("deque()", "deque(maxlen=40)")));
        assertThat(judgement.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(judgement.counterexample().input().valueCount()).isEqualTo(41);
    }

    @Test
    void aPopThatLeansOnTheLastEvalIsCaught() {
        String source = Problems.byId("two-stack-queue").source(Language.JAVA, Starter.MODEL);
        Judgement judgement = Judge.judge(Solutions.of("two-stack-queue", source.replace("        peek();\n", "")));
        assertThat(judgement.headline())
                .startsWith("Crashed at line 10 on push 1, ")
                .contains("eval");
    }

    private static Judgement assertSlowAt(int line, String source) {
        Judgement judgement = Judge.judge(Solutions.of("window-max", source));
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.SLOW);
        assertThat(judgement.growth().line()).isEqualTo(line);
        List<Judgement.Work> points = judgement.growth().points();
        Judgement.Work last = points.get(points.size() - 1);
        assertThat(points).hasSizeGreaterThanOrEqualTo(5);
        assertThat(last.yours()).isGreaterThan(5 * points.get(0).yours());
        assertThat(last.model()).isLessThan(1.5 * points.get(0).model());
        return judgement;
    }
}
