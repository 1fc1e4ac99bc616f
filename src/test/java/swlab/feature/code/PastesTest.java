package swlab.feature.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.text.BadInput;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.recording.Recording;

/** Code as people really paste it. */
@Tag("process")
@NeedsPython
class PastesTest {
    private static final String JAVA = model("window-max", Language.JAVA);
    private static final String PYTHON = model("window-max", Language.PYTHON);
    private static final String JAVA_QUEUE = model("max-queue", Language.JAVA);
    private static final String PYTHON_QUEUE = model("max-queue", Language.PYTHON);

    /** Probes are put into all of this, and the classes must still be valid. */
    private static final String MANY_CONSTRUCTS = """
            interface Shape { default int one() { return new ArrayList<>(List.of(1)).stream().mapToInt(x -> x).sum(); } }
            class Inner extends ArrayDeque<Integer> implements Shape, AutoCloseable {
                long made;
                Inner(int size) {
                    super(size > 0
                        ? new StringBuilder(size).length() : 1);
                    made = size;
                }
                public void close() { clear(); }
            }
            int same(int value) {
                int late;
                double[] halves = {0.5};
                char[] letters = new char[1];
                boolean[][] flags = new boolean[1][1];
                long turns = 0;
                if (value > 0) late = 1; else { int other = 2; late = other; }
                outer:
                do {
                    for (String word : List.of("a", "b")) {
                        switch (word) {
                            case "a": continue;
                            default: break outer;
                        }
                    }
                } while (++turns < 3);
                halves[0] += late;
                letters[0]++;
                flags[0][0] = true;
                try (Inner inner = new Inner(
                        value > 0 ? 1 : 2)) {
                    Object object = inner;
                    if (object instanceof Shape shape && shape.one() == 1) inner.pop();
                } catch (NoSuchElementException | IllegalStateException expected) {
                    turns += switch (late) { case 1 -> { try { yield 1; } finally { late++; } } default -> 2; };
                }
                List<Integer> all = new ArrayList<>(List.of(value, value));
                all.sort(new Comparator<Integer>() { public int compare(Integer a, Integer b) { return a - b; } });
                IntPredicate has = all::contains;
                synchronized (this) {
                    all.forEach(each -> {
                        if (has.test(each))
                            letters[0]++;
                    });
                }
                return all.get(0);
            }
            """;

    static Stream<Submission> pastes() {
        Stream<String> functions = Stream.of(
                "package de.uni.ads;\nimport java.util.*;\nimport javafx.util.Pair;\npublic class Aufgabe3 {\n" + JAVA
                        + "}",
                "// class X { \"\n/* } */ @SuppressWarnings({\"all\"}) " + JAVA.replace("nums", "größen")
                        + "// the end",
                "class Solution { Solution() {} int[] maxSlidingWindow(int[] a, int k) { return a; } }\nclass Solution {"
                        + JAVA + "}",
                "import java.util.Deque;\nenum Side { L, R }\nclass Box { int v; }\nstatic int[] ones = {1};\nstatic "
                        + JAVA.replace(
                                "int x = nums[i];",
                                "Box b = new Box(); b.v = nums[i]; int x = switch (Side.L) { case L -> b.v; default -> 0; };"),
                JAVA.replace("(int[] nums, int k)", "(int k, long[] nums)")
                        .replace("int[]", "long[]")
                        .replace("new int", "new long")
                        .replace("int x", "long x"),
                JAVA.replace("int x = nums[i];", "int x = largest(nums, i);")
                        + "int largest(int[] a, int i) { assert i >= 0; return a[i]; }",
                JAVA.replace(
                        "int x = nums[i];",
                        "int x; try { x = nums[i]; } finally { System.out.println(dq + \" \" + i); }"),
                "\uFEFF" + JAVA.replace("\n", "\r\n").replace("    ", "\u00a0\u00a0"),
                JAVA.replace("int x = nums[i];", "int x = same(nums[i]);") + MANY_CONSTRUCTS,
                PYTHON.replace("(nums, k)", "(k, nums)"),
                PYTHON.replace("(nums, k)", "(nums, n, k, debug=False)"),
                "from __future__ import annotations\n'''Notes.'''\ndq = deque()\n"
                        + PYTHON.replace("    dq = deque()\n", "    '''Größe.'''\n    global dq\n"),
                PYTHON.replace("dq.append(i)", "dq.append(at(\n            nums,\n            i))")
                        + "def at(nums, i):\n    print(nums[i])\n    return i\n",
                PYTHON + "print(max_sliding_window([1], 1))\nif __name__ == '__main__':\n    print(input())\n",
                PYTHON + "n, k = map(int, input().split())\nvalues = [0] * n\nprint(*max_sliding_window(values, k))\n",
                PYTHON + "def brute(a, k):\n    return [max(a[s:s + k]) for s in range(len(a) + 1 - k)]\n"
                        + "def main():\n    while brute([1], 1) == max_sliding_window([1], 1): pass\nmain()\n",
                PYTHON.replace("(nums, k)", "(self, nums, k)").indent(4),
                PYTHON.replace("dq.append(i)", "dq.append(i); print(f'{i}: {list(dq)}')"),
                JAVA.replace("maxSlidingWindow", "checkWindows").replace("= nums[i];", "= at(nums, i);")
                        + "int at(int[] a, int i) { return a[i]; }",
                JAVA
                        + "static int[] spare = new int[200_000];\npublic static void main(String[] a) throws IOException {"
                        + " new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in))).nextToken();"
                        + " new PrintWriter(new BufferedOutputStream(System.out)).flush(); }",
                "```java\n" + JAVA + "```\n",
                JAVA.replace("maxSlidingWindow", "schnell") + "int[] naiveMax(int[] a, int k) { return a; }",
                "class Solution(object):\n\t@staticmethod\n" + PYTHON.indent(4).replace("    ", "\t"));
        Stream<String> queues = Stream.of(
                JAVA_QUEUE.replace("push", "rein").replace("pop", "raus").replace("eval", "spitze"),
                JAVA_QUEUE
                        .replace(
                                "class MaxQueue {",
                                "class MaxQueue<T extends Comparable<T>> { MaxQueue(int capacity) {}")
                        .replace("Integer", "T")
                        .replace("int x", "T x")
                        .replace("() < x", "().compareTo(x) < 0")
                        .replace("int oldest", "T oldest")
                        .replace("oldest == best.peekFirst()", "oldest.equals(best.peekFirst())")
                        .replace("int eval", "T eval"),
                JAVA_QUEUE + "public static void main(String[] args) { new MaxQueue().push(1); }",
                JAVA_QUEUE.substring(JAVA_QUEUE.indexOf('\n'), JAVA_QUEUE.lastIndexOf('}')),
                PYTHON_QUEUE
                        .replace("def push", "def rein")
                        .replace("def pop", "def raus")
                        .replace("eval", "spitze"),
                PYTHON_QUEUE.replace("    def eval", "    @property\n    def largest"),
                PYTHON_QUEUE + "mine = MaxQueue()\nmine.pop()\n",
                PYTHON_QUEUE + "class Sub(MaxQueue):\n    def __init__(self, capacity):\n        super().__init__()\n",
                PYTHON_QUEUE
                        .replace("def pop(self)", "def pop(self, value)")
                        .replace("oldest == ", "value == ")
                        .replace("eval", "front"));
        return Stream.concat(
                functions.map(source -> Solutions.of("window-max", source)),
                queues.map(source -> Solutions.of("max-queue", source)));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void isRightAndCanBeWatched(Submission paste) {
        Judgement judgement = Judge.judge(paste);
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.RIGHT);
        Recording run = Judge.record(paste, paste.problem().example());
        assertThat(run.firstWrongStep()).as(run.message()).isNull();
        RecordingTest.walk(run);
    }

    @Test
    void compileErrorsPointIntoThePaste() {
        assertThat(Judge.check(Solutions.of(
                        "window-max", "int[] f(int[] a, int k) { return b; }\nint g() {\n  return \"\";\n}")))
                .extracting(error -> List.of(error.line(), error.column(), error.endColumn()))
                .containsExactly(List.of(1, 34, 35), List.of(3, 10, 12));
        assertThat(Judge.check(Solutions.python("k = = 1")))
                .extracting(error -> List.of(error.line(), error.column()))
                .containsExactly(List.of(2, 9));
        assertThat(Judge.check(Solutions.python("break")))
                .extracting(CodeError::line)
                .containsExactly(2);
        assertThat(Judge.check(Solutions.of("window-max", JAVA))).isEmpty();
    }

    /** The editor checks the text after every key. */
    @Test
    void everyBeginningOfASolutionGetsErrorsWithinIt() {
        for (Submission whole : List.of(
                Solutions.of("max-queue", JAVA_QUEUE),
                Solutions.of("window-max", JAVA + "}}"),
                Solutions.of("window-max", PYTHON))) {
            for (int end = 0; end <= whole.source().length(); end += 7) {
                String typed = whole.source().substring(0, end);
                assertThat(Judge.check(new Submission(whole.problem(), whole.language(), typed)))
                        .allSatisfy(error -> {
                            assertThat(error.line()).isBetween(1, typed.split("\n", -1).length);
                            assertThat(error.column()).isBetween(1, error.endColumn() - 1);
                            assertThat(error.message()).as(typed).doesNotContain("in time");
                        });
            }
        }
    }

    @Test
    void whatIsMissingIsNamed() {
        assertBad("window-max", "", "no function to test");
        assertBad("window-max", "void print(int[] a, int k) {}", "returns the answer");
        assertBad("longest-run", "def f(a): return 0", "values and limit");
        assertBad("max-queue", PYTHON, "no class to test");
        assertBad("sum-queue", JAVA_QUEUE, "push must take a double");
    }

    @Test
    void aResultThatIsNoListIsShownAsItIs() {
        assertThat(Judge.judge(Solutions.python("return")).message()).startsWith("It gives None.");
        assertThat(Judge.judge(Solutions.java("if (k > 0) return null;")).message())
                .startsWith("It gives null.");
        assertThat(Judge.judge(Solutions.python("return [str(x) for x in nums]"))
                        .message())
                .startsWith("It gives ['1'].");
    }

    @Test
    void theVerdictSaysWhatWasTestedWhereThatIsInDoubt() {
        assertThat(Judge.judge(Solutions.of("window-max", JAVA + "int[] other(int[] a, int k) { return a; }"))
                        .message())
                .endsWith("The function that was tested is maxSlidingWindow.");
        assertThat(Judge.judge(Solutions.of("window-max", JAVA)).message()).doesNotContain("tested");
        String stack = model("min-stack", Language.JAVA).replaceFirst("\\{", "{ int top() { return 0; }");
        assertThat(Judge.judge(Solutions.of("min-stack", stack)).message()).contains("Only push, pop and ");
    }

    @Test
    void aFailingCheckOfOnesOwnIsNoCrashOfTheSolution() {
        String source = "def solve(a, k):\n    return a\nassert solve([1, 2], 2) == [2]\n";
        assertThat(Judge.judge(Solutions.of("window-max", source)).verdict()).isEqualTo(Verdict.WRONG);
    }

    @Test
    void aRecursionThatOnlyTakesTooLongIsNotCalledAnEndlessLoop() {
        assertThat(Judge.judge(Solutions.of("jump-score", """
                int best(int[] a, int k) { return from(a, k, 0); }
                int from(int[] a, int k, int at) {
                    int rest = at == a.length - 1 ? 0 : Integer.MIN_VALUE;
                    for (int to = at + 1; to <= at + k && to < a.length; to++) rest = Math.max(rest, from(a, k, to));
                    return a[at] + rest;
                }""")).message()).contains("finishes on short inputs");
    }

    @Test
    void aLargeTargetIsCutDownTogetherWithTheValues() {
        Problem problem = Problems.byId("shortest-run");
        assertThat(problem.simpler(problem.parse("[-9000, 9500], target = 9400")))
                .contains(problem.parse("[-9, 9], target = 9"));
        assertThat(Judge.judge(Solutions.of("shortest-run", """
                int twoPointers(int target, int[] a) {
                    int from = 0, sum = 0, best = a.length + 1;
                    for (int to = 0; to < a.length; to++)
                        for (sum += a[to]; sum >= target; sum -= a[from++]) best = Math.min(best, to + 1 - from);
                    return best > a.length ? -1 : best;
                }""")).headline()).isEqualTo("Wrong on [-1, 1], target = 1");
    }

    @Test
    void theMethodThatGaveTheWrongResultIsNamed() {
        String source = JAVA_QUEUE.replace("int eval() {", "int getMax() { if (true) return 7;");
        assertThat(Judge.judge(Solutions.of("max-queue", source)).message())
                .startsWith("At the end, getMax() gives 7.");
    }

    private static void assertBad(String problem, String source, String words) {
        assertThatThrownBy(() -> Judge.judge(Solutions.of(problem, source)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(words);
    }

    private static String model(String problem, Language language) {
        return Problems.byId(problem).source(language, Problem.Starter.MODEL);
    }
}
