package swlab.feature.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.WindowSize;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.CountedWork;
import swlab.feature.bench.Latency;
import swlab.feature.bench.Machine;
import swlab.feature.bench.Percentiles;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Published;
import swlab.feature.bench.PublishedRatio;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.ResultErrors;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.TimedWork;
import swlab.feature.bench.ValueType;
import swlab.feature.bench.Workload;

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
                .put("jvm_options", machine == null ? List.of() : machine.options())
                .put(
                        "rows",
                        results.rows().stream()
                                .map(row -> nested(results, row, detail))
                                .toList())
                .put(
                        "comparisons",
                        comparisons.stream().map(ReportFields::comparison).toList())
                .put("note", comparisons.isEmpty() ? null : Notes.whyDifferent(results))
                .put("advice", Recommendation.of(results).text())
                .put(
                        "workloads",
                        results.rows().stream()
                                .map(Row::workload)
                                .distinct()
                                .map(each -> workload(results, each))
                                .toList())
                .put(
                        "noisy",
                        results.rows().stream()
                                .anyMatch(row ->
                                        row.timing() != null && row.times().noisy()))
                .put("command", RepeatCommand.of(results))
                .map;
    }

    /** A row that stands on its own, with the published figure and the machine. */
    static Map<String, @Nullable Object> flat(BenchResults results, Row row) {
        PublishedRatio comparison = results.comparisons().stream()
                .filter(each -> row.equals(each.deque()) || row.equals(each.plainDeque()))
                .findFirst()
                .orElse(null);
        ReportFields fields = row(results.plan(), row)
                .put(
                        "published_ratio",
                        comparison == null ? null : comparison.published().ratio())
                .spread("measured_ratio", comparison == null ? null : comparison.against(row));
        fields.map.putAll(machine(Objects.requireNonNull(results.machine())));
        // New columns come after the released ones, so that those keep their places.
        fields.accuracy(row)
                .put("advice", Recommendation.of(results.rows(row.workload())).text())
                .put("command", RepeatCommand.of(results));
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
        TimedWork times = row.timing();
        CountedWork work = row.work();
        return new ReportFields()
                .put("algorithm", row.algorithm().id())
                .put("type", type(plan, row.workload()))
                .put("window", window(row.workload()))
                .put("elements", work.values())
                .spread("ns_per_element", times == null ? null : times.nanosPerElement())
                .spread("max_pop_ns", times == null ? null : times.maxPop())
                .spread("max_push_ns", times == null ? null : times.maxPush())
                .figure("max_push_combines", ReportColumn.PUSH_WORK, row)
                .figure("max_pop_combines", ReportColumn.POP_WORK, row)
                .figure("max_eval_combines", ReportColumn.EVAL_WORK, row)
                .put("combines", work.combines() == CountedWork.UNKNOWN ? null : work.combines())
                .put("flips", work.flips())
                .figure("cells", ReportColumn.CELLS, row)
                .figure("bytes", ReportColumn.BYTES, row)
                .percentiles("push", row, Latency::push)
                .percentiles("pop", row, Latency::pop)
                .percentiles("eval", row, Latency::eval)
                .figure("arrivals_per_second", ReportColumn.RATE, row)
                .percentiles("service", row, latency -> latency.backlog().service())
                .percentiles("response", row, latency -> latency.backlog().response())
                .clocked(
                        "max_response_ns",
                        row,
                        latency -> latency.backlog().response().max())
                .put(
                        "costliest_operation",
                        times == null
                                ? work.costliest()
                                : times.latency().backlog().behind().operation())
                .clocked(
                        "costliest_operation_ns",
                        row,
                        latency -> latency.backlog().behind().nanos())
                .figure("longest_queue", ReportColumn.QUEUE, row)
                .clocked("delayed_elements", row, latency -> latency.backlog().delayed())
                .put("results_agree", row.agrees())
                .put("aggregation", plan.aggregation())
                .put("input", input(plan, row.workload()))
                .put("seed", plan.seed())
                .put("deep_copy", plan.deepCopy())
                .put("repeats", plan.repeats())
                .put("latency_repeats", plan.latencyRepeats());
    }

    /** The figures of the main table, and how far they can be trusted. */
    private ReportFields accuracy(Row row) {
        ResultErrors errors = row.errors();
        TimedWork times = row.timing();
        return figure("work_per_element", ReportColumn.WORK, row)
                .figure("worst_operation_work", ReportColumn.WORST, row)
                .figure("copies_per_element", ReportColumn.COPIES, row)
                .figure("allocated_bytes_per_element", ReportColumn.ALLOCATED, row)
                .put("max_relative_error", Double.isFinite(errors.largest()) ? (Object) errors.largest() : "Infinity")
                .put("accuracy", errors.kind().id())
                .put("first_wrong_row", errors.firstWrongRow() == 0 ? null : errors.firstWrongRow())
                .put("failure", errors.failure().isEmpty() ? null : errors.failure())
                .put(
                        "on_worst_input",
                        row.risk() == Row.Risk.NONE ? null : row.risk().id())
                .put("cut_off", row.work().cutOff())
                .put("noisy", times == null ? null : times.noisy())
                .put("max_push_was_pause", times == null ? null : times.pushPaused())
                .clocked("max_pop_was_pause", row, Latency::popPaused);
    }

    private static Map<String, @Nullable Object> workload(BenchResults results, Workload workload) {
        Recommendation advice = Recommendation.of(results.rows(workload));
        return new ReportFields()
                .put("input", input(results.plan(), workload))
                .put("type", type(results.plan(), workload))
                .put("window", window(workload))
                .put("recommended", advice.chosen().isEmpty() ? null : advice.chosen())
                .put("advice", advice.text())
                .map;
    }

    private static String input(Plan plan, Workload workload) {
        BenchInput input = plan.input(workload.input());
        return input.name().isEmpty() ? input.id() : input.name();
    }

    private static String type(Plan plan, Workload workload) {
        return workload.type() == ValueType.DOUBLE
                ? plan.numbers().id()
                : workload.type().id();
    }

    private static Object window(Workload workload) {
        return workload.size() instanceof WindowSize.Count count ? (Object) count.values() : workload.window();
    }

    private static Map<String, @Nullable Object> nested(BenchResults results, Row row, boolean detail) {
        ReportFields fields = row(results.plan(), row)
                .accuracy(row)
                .clocked(
                        "spikes",
                        row,
                        times -> spikes(times.worstSpikes(detail ? Integer.MAX_VALUE : SPIKES_IN_BRIEF)));
        if (detail && row.timing() != null) {
            Latency latency = row.latency();
            fields.put("timeline", spikes(latency.timeline()))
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

    private static List<?> spikes(List<Spike> spikes) {
        return spikes.stream()
                .map(spike -> new ReportFields()
                        .put("operation", spike.operation())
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
                .put(
                        "algorithm",
                        comparison.deque() == null
                                ? null
                                : comparison.deque().algorithm().id())
                .spread("plain_deque_ratio", comparison.against(comparison.plainDeque()))
                .map;
    }

    private ReportFields spread(String name, @Nullable Repeats spread) {
        return put(name, spread == null ? null : brief(spread.median()))
                .put(name + "_min", spread == null ? null : brief(spread.low()))
                .put(name + "_max", spread == null ? null : brief(spread.high()));
    }

    private ReportFields percentiles(String name, Row row, Function<Latency, Percentiles> step) {
        return clocked(name + "_p50_ns", row, step.andThen(times -> times.oneIn(2)))
                .clocked(name + "_p99_ns", row, step.andThen(times -> times.oneIn(100)))
                .clocked(name + "_p999_ns", row, step.andThen(times -> times.oneIn(1000)))
                .clocked(name + "_p9999_ns", row, step.andThen(times -> times.oneIn(10_000)));
    }

    /** Null for a row that was not timed. */
    private ReportFields clocked(String name, Row row, Function<Latency, ?> figure) {
        return put(name, row.timing() == null ? null : figure.apply(row.latency()));
    }

    private ReportFields figure(String name, ReportColumn column, Row row) {
        double value = column.value(row);
        return put(name, Double.isNaN(value) ? null : brief(value));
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
