package swlab.feature.bench;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Passes;
import swlab.feature.bench.subject.Subject;
import swlab.feature.bench.subject.ValueType;

/** Results for tests: real counts and checks on a small plan, measured once in a child JVM. */
public final class Samples {
    public static final int ELEMENTS = 3000;

    private static @Nullable BenchResults measured;

    private Samples() {}

    /** Two stacks and the deque over longs, at windows 100 and 1,000. */
    public static Plan small() {
        Plan.Builder plan = Preset.DATAFUSION_THROUGHPUT.plan().edit();
        plan.types = List.of(ValueType.LONG);
        plan.windows = List.of(100, 1000);
        plan.elements = ELEMENTS;
        plan.repeats = 2;
        return plan.build();
    }

    public static synchronized BenchResults measured() {
        if (measured == null) {
            measured = new Benchmark(small()).run((progress, soFar) -> {});
        }
        return measured;
    }

    /** Every row of a plan from its real counts, on a made-up clock: 30 ns a step, 5 ns a combine, and one long pause. */
    public static BenchResults simulated(Plan plan) {
        BenchResults results =
                new BenchResults(plan, new Machine("Test OS", "", 2, 1L << 33, "Test VM 17", 20), List.of());
        for (ValueType type : plan.types()) {
            for (int window : plan.windows()) {
                for (Contender algorithm : plan.algorithms()) {
                    results = results.with(simulated(plan, algorithm, type, window));
                }
            }
        }
        return results;
    }

    private static Row simulated(Plan plan, Contender algorithm, ValueType type, int window) {
        int[] combines = new int[Passes.STEPS * plan.elements()];
        Subject.Census census =
                plan.subject(algorithm, type).count(type.box(plan.input().numbers(plan, window)), window, combines);
        int[] nanos = Arrays.stream(combines).map(count -> 30 + 5 * count).toArray();
        nanos[Passes.STEPS * (plan.elements() - 7) + Passes.PUSH] = 900_000;
        CountedWork work = CountedWork.of(algorithm, combines);
        Latency latency = Latency.of(new Steps(algorithm, window, nanos, combines), work, 2_000_000);
        return new Row(
                algorithm,
                type,
                window,
                around(10 + 5.0 * work.combines() / plan.elements()),
                around((double) latency.push().max()),
                around((double) latency.pop().max()),
                work,
                latency,
                census.mostCells(),
                28L * census.mostCells(),
                true);
    }

    private static Repeats around(double value) {
        return new Repeats(List.of(value * 0.9, value, value * 1.2));
    }
}
