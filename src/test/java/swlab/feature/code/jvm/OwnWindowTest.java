package swlab.feature.code.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.aggregation.Aggregations;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.window.Window;

@Tag("slow")
class OwnWindowTest {
    @ParameterizedTest
    @CsvSource({"max, 7, true", "min, 4, true", "sum, 11, false"})
    void aQueueBecomesAWindow(String id, double result, boolean whole) {
        String source = Problems.byId(id + "-queue").source(Language.JAVA, Problem.Starter.MODEL);
        OwnWindow own = OwnWindow.compile("Queue.java", source);
        assertThat(own.aggregationId()).contains(id);
        assertThat(own.holdsWholeNumbers()).isEqualTo(whole);
        Window<Double, Double> window = own.counting().openQueue();
        long before = OwnWindow.steps();
        List.of(9.0, 4.0, 7.0).forEach(window::push);
        window.pop();
        assertThat(window.eval()).isEqualTo(result);
        assertThat(OwnWindow.steps() - before).isBetween(10L, 50L);
    }

    /** Each timed pass opens a new queue. If the JVM made new code for each, that would be timed as the user's. */
    @Test
    void anotherQueueNeedsNoNewClasses() {
        OwnWindow own = OwnWindow.compile(
                "Queue.java", Problems.byId("max-queue").source(Language.JAVA, Problem.Starter.MODEL));
        long before = ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount();
        int queues = 300;
        for (int i = 0; i < queues; i++) {
            Window<Double, Double> queue = own.openQueue();
            for (int value = 0; value < 200; value++) {
                queue.push((double) value);
                Double unused = queue.eval();
                queue.pop();
            }
        }
        assertThat(ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount() - before)
                .isLessThan(queues);
    }

    @Test
    void aWindowIsGivenTheAggregation() {
        OwnWindow own = OwnWindow.compile("Plain.java", """
                public class Plain<V, A, O> implements Window<V, O> {
                    final Deque<V> values = new ArrayDeque<>();
                    final Aggregation<V, A, O> op;
                    public Plain(Aggregation<V, A, O> op) { this.op = op; }
                    public void push(V value) { values.add(value); }
                    public void pop() { values.remove(); }
                    public O eval() { return op.finalize(values.stream().map(op::unit).reduce(op.empty(), op::combine)); }
                    public int size() { return values.size(); }
                }
                """);
        Window<String, String> window = own.open(Aggregations.of("", String::concat));
        List.of("a", "b", "c").forEach(window::push);
        window.pop();
        assertThat(own.takesAggregation()).isTrue();
        assertThat(window.eval()).isEqualTo("bc");
    }

    @Test
    void refusedCodeIsNotOpened() {
        assertThatThrownBy(() -> OwnWindow.compile("Q.java", "class Q {\nvoid push(int x) { System.getenv(); } }"))
                .hasMessageStartingWith("Q.java:2: Your code may not use System.getenv.");
    }
}
