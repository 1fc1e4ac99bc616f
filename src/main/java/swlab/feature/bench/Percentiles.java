package swlab.feature.bench;

import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;

/** A distribution of times, from the median to the maximum. */
public record Percentiles(List<Level> levels) {
    private static final int LEVELS_PER_DECADE = 6;

    /** Only one in so many took longer: 100 is the 99th percentile. */
    public record Level(double oneIn, long nanos) {
        public double percent() {
            return 100 - 100 / oneIn;
        }
    }

    /** The histogram keeps three digits; the maximum is kept apart, exactly. */
    static final class Recorder {
        private final Histogram histogram = new Histogram(3);
        private long max;

        void add(long nanos) {
            histogram.recordValue(nanos);
            max = Math.max(max, nanos);
        }

        Percentiles finish() {
            List<Level> levels = new ArrayList<>();
            double oneIn = 2;
            for (int i = 3; oneIn < histogram.getTotalCount(); i++) {
                levels.add(new Level(oneIn, Math.min(max, histogram.getValueAtPercentile(100 - 100 / oneIn))));
                oneIn = Math.pow(10, i / (double) LEVELS_PER_DECADE);
            }
            levels.add(new Level((double) histogram.getTotalCount(), max));
            return new Percentiles(List.copyOf(levels));
        }
    }

    /** For 2 or a power of ten. The maximum if there were too few to tell. */
    public long oneIn(double count) {
        return levels.stream()
                .filter(level -> level.oneIn >= count)
                .mapToLong(Level::nanos)
                .findFirst()
                .orElse(max());
    }

    public long max() {
        return levels.get(levels.size() - 1).nanos;
    }
}
