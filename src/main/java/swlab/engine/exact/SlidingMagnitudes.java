package swlab.engine.exact;

import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import swlab.aggregation.Aggregations;
import swlab.window.TwoStackLite;
import swlab.window.Window;

/** The {@link Magnitudes} of any stretch of a series. It is quickest when the stretches move forward, as a window does. */
public final class SlidingMagnitudes {
    private final IntToDoubleFunction series;
    private Window<Magnitudes, Magnitudes> window = empty();
    private int first;
    private int end;

    public SlidingMagnitudes(IntToDoubleFunction series) {
        this.series = series;
    }

    /** Returns the magnitudes of the values from one index up to, but not including, another. */
    public Magnitudes of(int from, int to) {
        if (from < first || to < end || from > end) {
            window = empty();
            first = from;
            end = from;
        }
        for (; first < from; first++) {
            window.pop();
        }
        for (; end < to; end++) {
            window.push(Magnitudes.of(series.applyAsDouble(end)));
        }
        return Objects.requireNonNull(window.eval());
    }

    private static Window<Magnitudes, Magnitudes> empty() {
        return new TwoStackLite<>(Aggregations.of(Magnitudes.EMPTY, Magnitudes::plus));
    }
}
