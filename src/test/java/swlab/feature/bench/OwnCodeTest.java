package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.text.BadInput;
import swlab.feature.bench.report.ReportColumn;
import swlab.feature.bench.report.Reports;
import swlab.feature.code.Solutions;

@Tag("process")
class OwnCodeTest {
    private static final String RECOMPUTING = """
            import swlab.aggregation.Aggregation;
            import swlab.window.Window;
            public class Mine<V, A, O> implements Window<V, O> {
                private final Aggregation<V, A, O> op;
                private final java.util.ArrayDeque<V> values = new java.util.ArrayDeque<>();
                public Mine(Aggregation<V, A, O> op) { this.op = op; }
                public void push(V x) { values.addLast(x); }
                public void pop() { values.removeFirst(); }
                public int size() { return values.size(); }
                public O eval() {
                    A all = op.empty();
                    for (V x : values) all = op.combine(all, op.unit(x));
                    return op.finalize(all);
                }
            }
            """;

    private static final String QUEUE = """
            class Queue {
                List<Integer> values = new ArrayList<>();
                void push(int x) { values.add(x); }
                void pop() { %s }
                int eval() { return Collections.max(values); }
            }
            """;

    @Test
    void aWindowClassIsCountedLikeOursAndTimedBesideAQueue() {
        BenchResults results =
                run(true, 120, code("Mine", RECOMPUTING), code("Right", QUEUE.formatted("values.remove(0);")));

        assertThat(results.agrees()).isTrue();
        assertThat(Samples.row(results, "Mine.java").work().combines())
                .isEqualTo(Samples.row(results, "recompute").work().combines());
        assertThat(Samples.row(results, "Right.java").work().perValue()).isNaN();
        assertThat(results.rows()).hasSize(3).allMatch(row -> row.timing() != null);
    }

    @Test
    void wrongCodeIsMarkedAndCodeThatThrowsNamesItsLine() {
        BenchResults results = run(
                false,
                120,
                code("Newest", QUEUE.formatted("values.remove(values.size() - 1);")),
                code("Throws", QUEUE.formatted("values.remove(99);")));

        assertThat(Samples.row(results, "Newest.java").errors().kind()).isEqualTo(ResultErrors.Kind.WRONG);
        assertThat(Reports.markdown(results))
                .contains(
                        "**Use Recompute",
                        "Throws.java broke down at operation 6: IndexOutOfBoundsException at line 4.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"distinct", "approx-quantile 0.5"})
    void onASketchRightCodeEstimatesAndWrongCodeIsWrong(String sketch) {
        PlanBuilder plan = Samples.own(sketch, "ascending", "150");
        plan.algorithms = List.of("two-stack");
        plan.own = List.of(code("Mine", RECOMPUTING), code("Newest", RECOMPUTING.replace("removeFirst", "removeLast")));
        plan.elements = 500;
        BenchResults results = new Benchmark(plan.build(), null, 120).run(false, (progress, soFar) -> {});

        assertThat(Samples.row(results, "Mine.java").errors().kind()).isEqualTo(ResultErrors.Kind.ESTIMATE);
        assertThat(Samples.row(results, "Mine.java").risk()).isEqualTo(Row.Risk.NONE);
        assertThat(Samples.row(results, "Newest.java").errors().kind()).isEqualTo(ResultErrors.Kind.WRONG);
    }

    @Test
    void aQueueShowsItsLinesAndOneForAnotherAggregationSaysSo() {
        String right = QUEUE.formatted("values.remove(0);");
        BenchResults results = run(false, 120, code("Right", right), code("Min", right.replace(".max(", ".min(")));

        // A window of 5 is scanned at each eval.
        Row row = Samples.row(results, "Right.java");
        assertThat(ReportColumn.WORST.text(row)).matches("[5-9] lines");
        assertThat(Reports.markdown(results))
                .contains("on 4, 7, 2, 5 it gives the min, and this comparison is of the max");
    }

    @Test
    void codeThatNeverEndsIsStoppedAndTheOthersKeepTheirRows() {
        BenchResults results = run(false, 3, code("Loops", QUEUE.formatted("while (true) {}")));

        assertThat(Reports.text(results).replace('\n', ' '))
                .contains("Loops.java was stopped: it had not finished after 3 seconds");
        assertThat(Samples.row(results, "recompute").agrees()).isTrue();
    }

    @Test
    void codeWhoseJvmFailsIsNotCalledWrong() {
        Solutions.whileJavaCannotStart(() -> assertThatThrownBy(() -> run(false, 120, code("Mine", RECOMPUTING)))
                .hasMessageStartingWith("Mine.java could not be checked"));
    }

    @Test
    void codeThatMayNotRunIsRefusedAtItsLine() {
        assertThatThrownBy(() -> run(false, 120, code("Exits", QUEUE.formatted("System.exit(0);"))))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("Exits.java:4: ");
    }

    private static OwnCode code(String name, String source) {
        return new OwnCode(name + ".java", name + ".java", source);
    }

    private static BenchResults run(boolean timed, int patienceSeconds, OwnCode... code) {
        PlanBuilder plan = Samples.own("max", "random", "5");
        plan.algorithms = List.of("recompute");
        plan.own = List.of(code);
        plan.elements = 200;
        plan.repeats = 1;
        return new Benchmark(plan.build(), null, patienceSeconds).run(timed, (progress, soFar) -> {});
    }
}
