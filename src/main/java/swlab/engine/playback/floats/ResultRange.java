package swlab.engine.playback.floats;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Accuracy;
import swlab.engine.value.Value;

/** The part of the number line that a plot of results shows. Results far larger than the rest are left off it. */
record ResultRange(double low, double high) {
    /** A result this many times the next smaller one would flatten all the others. */
    private static final double LEAP = 1e4;

    /** Below this, floats are too coarse to make a scale of. */
    private static final double TINY = 1e-300;

    /** Takes in zero, and of the results all that are not far beyond the usual true ones. */
    static ResultRange of(List<Accuracy> results) {
        double[] sizes = results.stream()
                .mapToDouble(each -> Math.abs(number(each.exact())))
                .filter(size -> size > TINY && Double.isFinite(size))
                .sorted()
                .toArray();
        // A leap among the few smallest is a result that is nearly zero, and not a spike.
        int kept = Math.min(sizes.length, sizes.length / 4 + 1);
        while (kept < sizes.length && sizes[kept] < LEAP * sizes[kept - 1]) {
            kept++;
        }
        double limit = kept == 0 ? 1 : 10 * Math.min(sizes[kept - 1], Double.MAX_VALUE / 100);
        DoubleSummaryStatistics shown = DoubleStream.concat(
                        DoubleStream.of(0),
                        results.stream()
                                .flatMapToDouble(each -> DoubleStream.of(number(each.result()), number(each.exact()))))
                .filter(value -> Math.abs(value) <= limit)
                .summaryStatistics();
        return new ResultRange(shown.getMin(), shown.getMax() - shown.getMin() > TINY ? shown.getMax() : 1);
    }

    /** NaN for no result. */
    static double number(@Nullable Value value) {
        return value == null ? Double.NaN : value.asDouble();
    }

    boolean shows(@Nullable Value value) {
        return number(value) >= low && number(value) <= high;
    }
}
