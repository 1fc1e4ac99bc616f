package swlab.feature.bench.chart;

import swlab.feature.bench.Preset;
import swlab.feature.bench.subject.Identified;

/** The charts of a run. */
public enum View implements Identified {
    PUBLISHED,
    THROUGHPUT,
    LATENCY,
    PERCENTILES,
    QUEUE,
    WORST_CASE,
    MEMORY;

    /** The one that answers a preset's question. */
    public static View first(Preset preset) {
        return switch (preset) {
            case DATAFUSION_THROUGHPUT, DATAFUSION_SCALE, DATAFUSION_LATENCY -> PUBLISHED;
            case DEQUE_WORST_CASE -> LATENCY;
            case COORDINATED_OMISSION -> QUEUE;
            case WINDOW_SWEEP -> THROUGHPUT;
        };
    }

    public boolean showsOneType() {
        return this != PUBLISHED;
    }

    public boolean showsOneWindow() {
        return this != PUBLISHED && this != THROUGHPUT;
    }
}
