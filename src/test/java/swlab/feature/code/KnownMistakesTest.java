package swlab.feature.code;

import static org.assertj.core.api.Assertions.assertThat;
import static swlab.engine.mistake.Mistake.*;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.mistake.Mistake;
import swlab.engine.mistake.MistakeRun;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;

/** Each mistake is written into a right solution, in both languages, and must be named. */
@Tag("process")
@NeedsPython
class KnownMistakesTest {
    private record Base(String problem, String python, String java) {
        static Base model(String id) {
            Problem problem = Problems.byId(id);
            return new Base(
                    id,
                    problem.source(Language.PYTHON, Problem.Starter.MODEL),
                    problem.source(Language.JAVA, Problem.Starter.MODEL));
        }

        Made with(Mistake mistake, String inPython, String asPython, String inJava, String asJava) {
            assertThat(python).contains(inPython);
            assertThat(java).contains(inJava);
            return new Made(
                    mistake, new Base(problem, python.replace(inPython, asPython), java.replace(inJava, asJava)));
        }

        Made with(Mistake mistake, String inBoth, String asBoth) {
            return with(mistake, inBoth, asBoth, inBoth, asBoth);
        }
    }

    record Made(Mistake mistake, Base code) {
        @Override
        public String toString() {
            return mistake.id();
        }
    }

    private static final Base DEQUE = Base.model("window-max");
    private static final Base QUEUE = Base.model("max-queue");
    private static final Base STACKS = Base.model("sum-queue");
    private static final Base LOOP = new Base("window-max", """
            def solve(nums, k):
                out = []
                for end in range(k - 1, len(nums)):
                    best = -inf
                    for j in range(max(0, end - k + 1), end + 1):
                        best = max(best, nums[j])
                    out.append(best)
                return out
            """, """
            List<Integer> solve(int[] nums, int k) {
                List<Integer> out = new ArrayList<>();
                for (int end = k - 1; end < nums.length; end++) {
                    int best = Integer.MIN_VALUE;
                    for (int j = Math.max(0, end - k + 1); j < end + 1; j++)
                        best = Math.max(best, nums[j]);
                    out.add(best);
                }
                return out;
            }
            """);
    private static final Base RUNNING = new Base("sum-queue", """
            class Total:
                def __init__(self):
                    self.values, self.total = deque(), 0.0
                def push(self, x):
                    self.values.append(x)
                    self.total += x
                def pop(self):
                    self.total -= self.values.popleft()
                def eval(self):
                    return self.total
            """, """
            class Total {
                double soFar = 0;
                final LinkedList<Double> held = new LinkedList<>();
                double getSum() {
                    return soFar;
                }
                void enqueue(double reading) {
                    soFar = soFar + reading;
                    held.addLast(reading);
                }
                void dequeue() {
                    double oldest = held.removeFirst();
                    soFar = soFar - oldest;
                }
            }
            """);

    static List<Made> mistakes() {
        return List.of(
                QUEUE.with(TIES_BY_VALUE, " < x", " <= x"),
                QUEUE.with(
                        ALWAYS_EXPIRES,
                        "oldest == self.best[0]",
                        "self.best",
                        "oldest == best.peekFirst()",
                        "!best.isEmpty()"),
                DEQUE.with(NO_EXPIRY, "<= i - k", "< 0"),
                DEQUE.with(DROPS_ONE, "while", "if"),
                DEQUE.with(LATE_EXPIRY, "<= i - k", "< i - k"),
                DEQUE.with(EARLY_EXPIRY, "<= i - k", "<= i - k + 1 and i >= k", "<= i - k", "<= i - k + 1 && i >= k"),
                DEQUE.with(DROPS_ONE, "while", "if").code().with(DROPS_ONE, "x >= ", "x > "),
                DEQUE.with(OPPOSITE, "x >= ", "x <= "),
                DEQUE.with(READS_BACK, "nums[dq[0]]", "nums[dq[-1]]", "nums[dq.peekFirst()]", "nums[dq.peekLast()]"),
                DEQUE.with(INDICES, "nums[dq[0]]", "dq[0]", "nums[dq.peekFirst()]", "dq.peekFirst()"),
                STACKS.with(PREFIX, "values.pop()", "values.pop(0)", "values.pop()", "values.remove(0)"),
                STACKS.with(EVERY_POP, "if not self.cum_aggs:", "if True:", "if (cumAggs.isEmpty())", "")
                        .code()
                        .with(
                                EVERY_POP,
                                "suffix = 0.0",
                                "suffix = sum(self.cum_aggs[-1:])",
                                "suffix = 0;",
                                "suffix = cumAggs.isEmpty() ? 0 : cumAggs.peek();"),
                STACKS.with(
                        STALE_AGG,
                        "(suffix)\n        self.values_agg = 0.0",
                        "(suffix)",
                        "        valuesAgg = 0;\n",
                        ""),
                STACKS.with(BARE_VALUES, "suffix +=", "suffix ="),
                STACKS.with(
                        FLIP_ONLY,
                        "        self.cum_aggs.pop()",
                        "        else: self.cum_aggs.pop()",
                        "cumAggs.pop()",
                        "else cumAggs.pop()"),
                STACKS.with(
                        TOP_ONLY,
                        "older + self.values_agg",
                        "older if self.cum_aggs else self.values_agg",
                        "older + valuesAgg",
                        "cumAggs.isEmpty() ? valuesAgg : older"),
                STACKS.with(NEVER_FLIPS, "if not self.cum_aggs:", "if False:", "if (cumAggs.isEmpty())", "if (false)"),
                STACKS.with(
                        SINGLE_PRECISION,
                        "return older + self.values_agg",
                        "from array import array\n        return array('f', [older + self.values_agg])[0]",
                        "older + valuesAgg",
                        "(float) (older + valuesAgg)"),
                LOOP.with(NEVER_POPS, "end - k + 1", "0"),
                LOOP.with(TOO_LONG, "end - k + 1", "end - k"),
                LOOP.with(TOO_SHORT, "end - k + 1", "end - k + 2"),
                LOOP.with(MISSES_NEWEST, "end + 1", "end"),
                LOOP.with(
                        LAGGED,
                        "end - k + 1), end + 1",
                        "end - k), end",
                        "end - k + 1); j < end + 1",
                        "end - k); j < end"),
                LOOP.with(MISSES_LAST, "len(nums)", "len(nums) - 1", "nums.length", "nums.length - 1"),
                LOOP.with(MISSES_FIRST, "k - 1", "k"),
                LOOP.with(STARTS_AT_ZERO, "-inf", "0", "Integer.MIN_VALUE", "0"),
                new Made(DRIFT, RUNNING),
                RUNNING.with(
                        STUCK_NAN,
                        "return self.total",
                        "return fsum(self.values) + 0 * self.total",
                        "return soFar;",
                        "return held.stream().reduce(0 * soFar, Double::sum);"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void isNamedInBothLanguages(Made made) {
        for (String source : List.of(made.code().python(), made.code().java())) {
            Judgement judgement = Judge.judge(Solutions.of(made.code().problem(), source));
            assertThat(judgement.mistake()).as(judgement + source).isNotNull();
            assertThat(judgement.mistake().id()).isEqualTo(made.mistake().id());
            assertThat(Path.of("lessons/course", judgement.mistake().lesson() + ".md"))
                    .exists();
        }
    }

    /** Cancellation is left out, because the model solution has it too: the problem does not ask for compensation. */
    @Test
    void theListHoldsEveryMistakeThatTheseProblemsCanShow() {
        assertThat(Stream.concat(mistakes().stream().map(Made::mistake), Stream.of(CANCELLATION)))
                .containsAll(Stream.of("max", "min", "sum")
                        .flatMap(id -> MistakeRun.all(id).stream())
                        .map(MistakeRun::mistake)
                        .toList());
    }

    @Test
    void aFaultThatIsInNoCatalogueIsNotNamed() {
        Made almost =
                DEQUE.with(LATE_EXPIRY, "<= i - k", "<= i - k - (i > 5)", "<= i - k", "<= i - k - (i > 5 ? 1 : 0)");
        Made typo = STACKS.with(
                NEVER_FLIPS, "self.cum_aggs.pop()", "self.cum_agg.pop()", "cumAggs.pop()", "int k = 1 / values.size()");
        for (Base code : List.of(almost.code(), typo.code())) {
            for (String source : List.of(code.python(), code.java())) {
                Judgement judgement = Judge.judge(Solutions.of(code.problem(), source));
                assertThat(judgement.verdict()).isIn(Verdict.WRONG, Verdict.CRASHED);
                assertThat(judgement.mistake()).isNull();
            }
        }
    }
}
