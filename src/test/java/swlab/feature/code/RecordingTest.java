package swlab.feature.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem.Starter;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.recording.HeapObject;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.RecordedStep.Event;
import swlab.feature.code.recording.Recording;

@Tag("process")
@NeedsPython
class RecordingTest {
    @Test
    void pythonsStepsAreItsLinesInOrder() {
        Recording run = record(starter("window-max", Language.PYTHON, Starter.MODEL), "[1, 2], k = 2");
        assertThat(lines(run)).containsExactly(1, 2, 3, 4, 5, 7, 9, 10, 4, 5, 7, 8, 7, 9, 10, 11, 4, 12);
        assertThat(items(run.step(10), "dq")).containsExactly(0.0);
        assertThat(items(run.step(11), "dq")).isEmpty();
    }

    @Test
    void javasStepsAreItsLinesInOrder() {
        Recording run = record(starter("window-max", Language.JAVA, Starter.MODEL), "[1, 2], k = 2");
        assertThat(lines(run)).containsExactly(1, 2, 3, 4, 5, 6, 8, 10, 11, 4, 5, 6, 8, 9, 8, 10, 11, 12, 4, 14);
        assertThat(items(run.step(12), "dq")).containsExactly(0.0);
        assertThat(items(run.step(13), "dq")).isEmpty();
    }

    @Test
    void aLoopOnOneLineShowsEachTurn() {
        for (Submission code : List.of(
                Solutions.java("var q = new ArrayDeque<>(List.of(1, 2, 3));\nwhile (!q.isEmpty()) q.pollLast();"),
                Solutions.python("q = deque([1, 2, 3])\nwhile q: q.pop()"))) {
            assertThat(steps(record(code, "[1], k = 1")).stream()
                            .filter(step -> step.line() == 3)
                            .map(step -> items(step, "q").size()))
                    .containsSubsequence(2, 1, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theOutputGrowsAndTheFirstWrongResultIsFound(Language language) {
        Recording run = record(starter("window-max", language, Starter.BUG), "[0, -1, -2, -3], k = 2");
        assertThat(steps(run).stream()
                        .map(step -> run.problem().describe(step.output()))
                        .distinct())
                .containsExactly("[]", "[0]", "[0, 0]", "[0, 0, -1]");
        RecordedStep wrong = run.firstWrongStep();
        assertThat(wrong.output()).hasSize(2);
        assertThat(run.step(wrong.index() - 1).output()).hasSize(1);
        assertThat(variables(wrong).get("maxima"))
                .isEqualTo(new Datum.Ref(run.outputId().orElseThrow()));
        assertThat(variables(wrong).get("nums"))
                .isEqualTo(new Datum.Ref(run.inputId().orElseThrow()));
    }

    @ParameterizedTest
    @EnumSource
    void aQueuesStepsKnowTheirCallAndItsHelpers(Language language) {
        Recording run = record(starter("two-stack-queue", language, Starter.MODEL), "push 7, push 8, pop, eval");
        assertThat(steps(run).stream().map(RecordedStep::call).distinct()).containsExactly(-1, 0, 1, 2, 3);
        assertThat(steps(run).stream()
                        .filter(step -> step.call() == 2)
                        .map(step -> step.stack().stream()
                                .map(RecordedStep.Activation::function)
                                .toList()))
                .containsSubsequence(List.of("pop"), List.of("pop", "peek"), List.of("pop"));
        RecordedStep last = run.step(run.size() - 1);
        assertThat(last.returned()).isEqualTo(new Datum.Whole(8));
        assertThat(last.output()).containsExactly(new Datum.Whole(7), new Datum.Whole(8));
        Datum self = variables(last).get(language == Language.JAVA ? "this" : "self");
        assertThat(object(last, self).fields()).containsOnlyKeys("inbox", "outbox");
    }

    @Test
    void aCycleOfNodesKeepsItsIdentities() {
        for (Submission code : List.of(
                Solutions.java(
                        "class Node { Node next; }\nNode a = new Node(), b = new Node();\na.next = b; b.next = a;"),
                Solutions.python("class Node: pass\na, b = Node(), Node()\na.next, b.next = b, a"))) {
            Recording run = record(code, "[1], k = 1");
            RecordedStep last = run.step(run.size() - 1);
            Map<String, Datum> variables = variables(last);
            assertThat(object(last, variables.get("a")).fields()).containsEntry("next", variables.get("b"));
            assertThat(object(last, variables.get("b")).fields()).containsEntry("next", variables.get("a"));
        }
    }

    @Test
    void aCrashEndsAtItsLineWithWhatWasPrinted() {
        for (Submission code : List.of(
                Solutions.java("System.out.println(\"größe \" + k);\nk = nums[5];"),
                Solutions.python("print('größe', k)\nk = nums[5]"))) {
            Recording run = record(code, "[1], k = 1");
            assertThat(run.ending()).isEqualTo(Recording.Ending.CRASHED);
            assertThat(run.message()).contains("Index");
            assertThat(steps(run).stream().map(RecordedStep::event))
                    .containsExactly(Event.LINE, Event.LINE, Event.FAIL);
            assertThat(lines(run)).containsExactly(1, 2, 3);
            assertThat(run.step(0).printed()).isEmpty();
            assertThat(run.step(2).printed()).isEqualTo("größe 1\n");
        }
    }

    @Test
    void anEndlessRunKeepsItsSteps() {
        for (Submission code :
                List.of(Solutions.java("while (k > 0) {\nk++;\n}"), Solutions.python("while k > 0:\n    k += 1"))) {
            Recording run = record(code, "[1], k = 1");
            assertThat(run.ending()).isEqualTo(Recording.Ending.STOPPED);
            assertThat(run.size()).isBetween(CodeLimits.RECORDED_STEPS, CodeLimits.RECORDED_STEPS + 1);
            assertThat(run.step(run.size() - 1).event()).isEqualTo(Event.FAIL);
            assertThat(variables(run.step(100_000)).get("k")).isEqualTo(new Datum.Whole(50_001));
        }
    }

    @ParameterizedTest
    @EnumSource
    void anyStepOfALongRunHoldsTheTrueState(Language language) {
        List<Integer> values = new Random(3).ints(1500, 0, 1000).boxed().toList();
        Recording run =
                Judge.record(starter("window-max", language, Starter.MODEL), new ProblemInput.Values(values, 50));
        int appends = language == Language.JAVA ? 10 : 9;
        List<RecordedStep> afterAppend =
                steps(run).stream().filter(step -> step.line() == appends).toList();
        assertThat(afterAppend).hasSize(values.size());
        for (int i = values.size() - 1; i >= 0; i -= 7) {
            int newest = i;
            List<Double> unbeaten = IntStream.rangeClosed(Math.max(0, i - 49), i)
                    .filter(at -> values.subList(at + 1, newest + 1).stream().allMatch(later -> later < values.get(at)))
                    .mapToObj(at -> (double) at)
                    .toList();
            assertThat(items(afterAppend.get(i), "dq")).isEqualTo(unbeaten);
            assertThat(afterAppend.get(i).output()).isEqualTo(run.expected().subList(0, Math.max(0, i - 49)));
        }
    }

    /** Follows every reference at every step. */
    static void walk(Recording run) {
        for (RecordedStep step : steps(run)) {
            Deque<Datum> waiting = new ArrayDeque<>(step.globals().values());
            step.stack().forEach(frame -> waiting.addAll(frame.variables().values()));
            Set<Datum> seen = new HashSet<>();
            while (!waiting.isEmpty()) {
                if (waiting.pop() instanceof Datum.Ref ref && seen.add(ref)) {
                    waiting.addAll(step.object(ref.id()).items());
                }
            }
            assertThat(step.line()).isPositive();
            assertThat(step.output()).hasSizeLessThanOrEqualTo(run.expected().size());
        }
    }

    private static Submission starter(String problem, Language language, Starter starter) {
        return Submission.starter(Problems.byId(problem), language, starter);
    }

    private static Recording record(Submission code, String input) {
        return Judge.record(code, code.problem().parse(input));
    }

    private static List<RecordedStep> steps(Recording run) {
        return IntStream.range(0, run.size()).mapToObj(run::step).toList();
    }

    private static List<Integer> lines(Recording run) {
        return steps(run).stream().map(RecordedStep::line).toList();
    }

    private static Map<String, Datum> variables(RecordedStep step) {
        return step.stack().get(0).variables();
    }

    private static HeapObject object(RecordedStep step, Datum reference) {
        return step.object(((Datum.Ref) reference).id());
    }

    private static List<Double> items(RecordedStep step, String variable) {
        List<Double> numbers = new ArrayList<>();
        object(step, variables(step).get(variable)).items().forEach(item -> numbers.add(item.number()));
        return numbers;
    }
}
