package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import swlab.engine.text.BadInput;

@Tag("process")
class BenchmarkTest {
    @Test
    void aChildMeasuresEveryRow() {
        BenchResults results = Samples.measured();
        assertThat(results.isComplete()).isTrue();
        assertThat(results.agrees()).isTrue();
        Row stacks = Samples.row(results, "two-stack");
        Row deque = Samples.row(results, "deque");
        assertThat(stacks.times().nanosPerElement().repeats()).hasSize(2);
        assertThat(stacks.work().flips()).isEqualTo(2);
        assertThat(stacks.work().cells()).isEqualTo(1001);
        assertThat(stacks.times().bytes()).isBetween(16_000L, 64_000L);
        assertThat(deque.times().allocated()).isGreaterThan(stacks.times().allocated());
        assertThat(deque.times().bytes()).isBetween(100L, 5000L);
        assertThat(results.comparisons())
                .hasSize(15)
                .filteredOn(each -> each.measured() != null)
                .hasSize(2);
    }

    @Test
    void cancellingEndsTheChild() {
        Benchmark benchmark = new Benchmark(Preset.WINDOW_SWEEP.plan(), null);
        // The judge of an earlier test may have left its warm child.
        Set<ProcessHandle> others = ProcessHandle.current().children().collect(Collectors.toSet());
        List<ProcessHandle> seen = new ArrayList<>();
        BenchResults results = benchmark.run(true, (progress, soFar) -> {
            ProcessHandle.current()
                    .children()
                    .filter(child -> !others.contains(child))
                    .forEach(seen::add);
            benchmark.cancel();
        });
        assertThat(results.isComplete()).isFalse();
        assertThat(seen).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }

    @Test
    void aChildThatDiesIsReported() {
        Set<ProcessHandle> others = ProcessHandle.current().children().collect(Collectors.toSet());
        Benchmark.Listener killer = (progress, soFar) -> ProcessHandle.current()
                .children()
                .filter(child -> !others.contains(child))
                .forEach(ProcessHandle::destroyForcibly);
        assertThatThrownBy(() -> new Benchmark(Preset.WINDOW_SWEEP.plan(), null).run(true, killer))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("stopped early");
    }

    @Test
    void theChildStopsWhenItsParentsPipeCloses() throws IOException, InterruptedException {
        Plan plan = Preset.WINDOW_SWEEP.plan();
        Process child = Launch.of(400L << 20, true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            child.getOutputStream()
                    .write(Wire.encode(new WorkOrder(plan, plan.contenders(ValueType.LONG), true, "en")));
            child.getOutputStream().close();
            assertThat(child.waitFor()).isEqualTo(1);
        } finally {
            child.destroyForcibly();
        }
    }
}
