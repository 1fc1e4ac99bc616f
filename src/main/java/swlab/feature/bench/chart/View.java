package swlab.feature.bench.chart;

import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Identified;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Published;

/** The pictures of a comparison: its table, the charts of counts, and those of times. */
public enum View implements Identified {
    TABLE,
    PUBLISHED,
    WORK,
    WINDOWS,
    ERROR,
    WORST_CASE,
    MEMORY,
    THROUGHPUT,
    LATENCY,
    PERCENTILES,
    QUEUE;

    /** The chart that answers a preset's question. */
    public static View first(Preset preset) {
        return switch (preset) {
            case OWN -> WORK;
            case DATAFUSION_THROUGHPUT, DATAFUSION_SCALE, DATAFUSION_LATENCY -> PUBLISHED;
            case DEQUE_WORST_CASE -> LATENCY;
            case COORDINATED_OMISSION -> QUEUE;
            case WINDOW_SWEEP -> THROUGHPUT;
        };
    }

    public boolean needsTimes() {
        return this == THROUGHPUT || this == LATENCY || this == PERCENTILES || this == QUEUE;
    }

    /** Whether it has anything to say about these results. */
    public boolean suits(BenchResults results) {
        return switch (this) {
            case PUBLISHED -> !Published.of(results.plan().preset()).isEmpty();
            case WINDOWS -> results.plan().windows().size() > 1;
            case ERROR ->
                results.rows().stream()
                        .anyMatch(row -> row.finished() && row.errors().largest() > 0);
            default -> true;
        };
    }
}
