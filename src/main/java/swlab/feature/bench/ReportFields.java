package swlab.feature.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Results under the names that JSON and CSV give them. */
final class ReportFields {
    private static final int FORMAT = 1;
    private static final int SPIKES_IN_BRIEF = 10;

    private final Map<String, @Nullable Object> map = new LinkedHashMap<>();

    private ReportFields() {}

    /** In detail a row also has every spike, its timeline, its percentile curves and its queue. */
    static Map<String, @Nullable Object> tree(BenchResults results, boolean detail) {
        Plan plan = results.plan();
        Machine machine = results.machine();
        List<PublishedRatio> comparisons = results.comparisons();
        return new ReportFields()
                .put("version", FORMAT)
                .put("preset", plan.preset().id())
                .put("complete", results.isComplete())
                .put("machine", machine == null ? null : machine(machine))
                .put("jvm_options", Launch.options(plan))
                .put(
                        "rows",
                        results.rows().stream()
                                .map(row -> nested(results, row, detail))
                                .toList())
                .put(
                        "comparisons",
                        comparisons.stream().map(ReportFields::comparison).toList())
                .put("note", comparisons.isEmpty() ? null : results.whyDifferent())
                .map;
    }

    /** A row that stands on its own, with the published figure and the machine. */
    static Map<String, @Nullable Object> flat(BenchResults results, Row row) {
        PublishedRatio comparison = results.comparisons().stream()
                .filter(each -> row.equals(each.deque()))
                .findFirst()
                .orElse(null);
        ReportFields fields = row(results.plan(), row)
                .put(
                        "published_ratio",
                        comparison == null ? null : comparison.published().ratio())
                .spread("measured_ratio", comparison == null ? null : comparison.measured());
        fields.map.putAll(machine(Objects.requireNonNull(results.machine())));
        // Only then, so that a whole run's columns stay the same between releases.
        return results.isComplete() ? fields.map : fields.put("complete", false).map;
    }

    private static Map<String, @Nullable Object> machine(Machine machine) {
        return new ReportFields()
                .put("system", machine.system())
                .put("processor", machine.processor())
                .put("cores", machine.cores())
                .put("memory_bytes", machine.memoryBytes())
                .put("jvm", machine.jvm())
                .put("clock_ns", brief(machine.clockNanos()))
                .map;
    }

    private static ReportFields row(Plan plan, Row row) {
        Latency latency = row.latency();
        Backlog backlog = latency.backlog();
        return new ReportFields()
                .put("algorithm", row.algorithm().id())
                .put("type", row.type().id())
                .put("window", row.window())
                .put("elements", plan.elements())
                .spread("ns_per_element", row.nanosPerElement())
                .spread("max_pop_ns", row.maxPop())
                .spread("max_push_ns", row.maxPush())
                .put("max_push_combines", row.work().maxPush())
                .put("max_pop_combines", row.work().maxPop())
                .put("max_eval_combines", row.work().maxEval())
                .put("combines", row.work().combines())
                .put("flips", row.work().flips())
                .put("cells", row.cells())
                .put("bytes", row.bytes())
                .percentiles("push", latency.push())
                .percentiles("pop", latency.pop())
                .percentiles("eval", latency.eval())
                .put("arrivals_per_second", backlog.rate())
                .percentiles("service", backlog.service())
                .percentiles("response", backlog.response())
                .put("max_response_ns", backlog.response().max())
                .put("costliest_operation", backlog.behind().operation(row.window()))
                .put("costliest_operation_ns", backlog.behind().nanos())
                .put("longest_queue", backlog.longestQueue())
                .put("delayed_elements", backlog.delayed())
                .put("results_agree", row.agrees())
                .put("aggregation", plan.aggregate().id())
                .put("input", plan.input().id())
                .put("seed", plan.seed())
                .put("deep_copy", plan.deepCopy())
                .put("repeats", plan.repeats())
                .put("latency_repeats", plan.latencyRepeats());
    }

    private static Map<String, @Nullable Object> nested(BenchResults results, Row row, boolean detail) {
        Latency latency = row.latency();
        ReportFields fields = row(results.plan(), row)
                .put("spikes", spikes(row, latency.worstSpikes(detail ? Integer.MAX_VALUE : SPIKES_IN_BRIEF)));
        if (detail) {
            fields.put("timeline", spikes(row, latency.timeline()))
                    .put("push_percentiles", curve(latency.push()))
                    .put("pop_percentiles", curve(latency.pop()))
                    .put("service_percentiles", curve(latency.backlog().service()))
                    .put("response_percentiles", curve(latency.backlog().response()))
                    .put(
                            "queue",
                            latency.backlog().queue().stream()
                                    .map(sample -> new ReportFields()
                                            .put("ns", (long) sample.nanos())
                                            .put("waiting", sample.waiting())
                                            .map)
                                    .toList());
        }
        return fields.map;
    }

    private static List<?> spikes(Row row, List<Spike> spikes) {
        return spikes.stream()
                .map(spike -> new ReportFields()
                        .put("operation", spike.operation(row.window()))
                        .put("op", spike.pop() ? "pop" : "push")
                        .put("ns", spike.nanos())
                        .put("combines", spike.combines())
                        .put("cause", spike.cause().id())
                        .map)
                .toList();
    }

    private static List<?> curve(Percentiles percentiles) {
        List<Percentiles.Level> levels = percentiles.levels();
        return IntStream.range(0, levels.size())
                .mapToObj(i -> new ReportFields()
                        .put(
                                "percentile",
                                i == levels.size() - 1 ? 100 : levels.get(i).percent())
                        .put("ns", levels.get(i).nanos())
                        .map)
                .toList();
    }

    private static Map<String, @Nullable Object> comparison(PublishedRatio comparison) {
        Published published = comparison.published();
        Repeats measured = comparison.measured();
        return new ReportFields()
                .put("type", published.type().id())
                .put("window", published.window())
                .put("of", published.isLatency() ? "max_pop_ns" : "ns_per_element")
                .put("published_ratio", published.ratio())
                .spread("measured_ratio", measured)
                .put("verdict", measured == null ? null : comparison.verdict().id())
                .map;
    }

    private ReportFields spread(String name, @Nullable Repeats spread) {
        return put(name, spread == null ? null : brief(spread.median()))
                .put(name + "_min", spread == null ? null : brief(spread.low()))
                .put(name + "_max", spread == null ? null : brief(spread.high()));
    }

    private ReportFields percentiles(String name, Percentiles percentiles) {
        return put(name + "_p50_ns", percentiles.oneIn(2))
                .put(name + "_p99_ns", percentiles.oneIn(100))
                .put(name + "_p999_ns", percentiles.oneIn(1000))
                .put(name + "_p9999_ns", percentiles.oneIn(10_000));
    }

    /** Whole numbers as they are, others to four digits. */
    private static Number brief(double number) {
        if (number == Math.rint(number) || number >= 1000) {
            return Math.round(number);
        }
        return new BigDecimal(number).round(new MathContext(4));
    }

    private ReportFields put(String name, @Nullable Object value) {
        map.put(name, value);
        return this;
    }
}
