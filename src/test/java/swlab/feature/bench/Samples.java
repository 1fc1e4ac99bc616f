package swlab.feature.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.scenario.Scenario;

/** Results for tests: real counts and checks on a small plan, with times that are made up or measured once. */
public final class Samples {
    public static final int ELEMENTS = 3000;

    private static @Nullable BenchResults measured;

    private Samples() {}

    /** Two stacks and both deques over longs, at windows 100 and 1,000. */
    public static Plan small() {
        PlanBuilder plan = Preset.DATAFUSION_THROUGHPUT.plan().edit();
        plan.types = List.of(ValueType.LONG);
        plan.windows = List.of("100", "1000");
        plan.elements = ELEMENTS;
        plan.repeats = 2;
        return plan.build();
    }

    /** All algorithms that fit, on a generated input. */
    public static PlanBuilder own(String aggregation, String input, String windows) {
        PlanBuilder plan = Preset.OWN.plan().edit();
        plan.setAggregation(Scenario.EMPTY.withAggregation(aggregation));
        plan.setInput(BenchInput.generated(input));
        plan.windows = Plan.parseWindows(windows);
        plan.elements = ELEMENTS;
        return plan;
    }

    public static BenchResults counted(Plan plan) {
        return new Benchmark(plan, plan.readData()).run(false, (progress, soFar) -> {});
    }

    /** The row of the last workload. */
    public static Row row(BenchResults results, String algorithm) {
        List<Workload> all = results.plan().workloads();
        return requireNonNull(results.row(algorithm, all.get(all.size() - 1)));
    }

    public static synchronized BenchResults measured() {
        if (measured == null) {
            measured = new Benchmark(small(), null).run(true, (progress, soFar) -> {});
        }
        return measured;
    }

    public static BenchResults simulated(Plan plan) {
        return simulated(plan, false);
    }

    /** Every row from its real counts, on a made-up clock: 30 ns a step, 5 ns a combine, and one long pause. */
    public static BenchResults simulated(Plan plan, boolean noisy) {
        Counting counting = new Counting(plan, new Schedules(plan, plan.readData()));
        List<Row> rows = new ArrayList<>();
        for (Workload workload : plan.workloads()) {
            for (Contender algorithm : plan.contenders(workload.type())) {
                Row row = counting.row(workload, algorithm);
                int[] combines = counting.workOfSteps(workload, algorithm);
                int[] nanos =
                        Arrays.stream(combines).map(count -> 30 + 5 * count).toArray();
                nanos[nanos.length - 2] = 900_000;
                Latency latency = Latency.of(
                        new Steps(algorithm, counting.schedule(workload, algorithm), nanos, combines),
                        row.work(),
                        2_000_000);
                rows.add(row.with(
                        workload,
                        new TimedWork(
                                around(10 + 5 * row.work().perValue()),
                                around((double) latency.push().max()),
                                around((double) latency.pop().max()),
                                latency.pushPaused(),
                                latency,
                                28L * row.work().cells(),
                                16,
                                true,
                                noisy)));
            }
        }
        return new BenchResults(plan, new Machine("Test OS", "", 2, 1L << 33, "Test VM 17", 20, List.of()), rows);
    }

    /** The same row, at another time per value. */
    public static Row taking(Row row, double nanos) {
        TimedWork old = row.times();
        return row.with(
                row.workload(),
                new TimedWork(
                        around(nanos),
                        old.maxPush(),
                        old.maxPop(),
                        false,
                        old.latency(),
                        old.bytes(),
                        0,
                        true,
                        old.noisy()));
    }

    private static Repeats around(double value) {
        return new Repeats(List.of(value * 0.9, value, value * 1.2));
    }
}
