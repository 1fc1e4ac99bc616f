package swlab.feature.data.check;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import swlab.engine.mistake.Mistake;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/**
 * Finds the value that led to the first wrong result.
 *
 * @param first the first wrong row
 * @param start the oldest row of its window
 */
record CulpritSearch(Dataset data, Rolling rolling, OutputComparison comparison, int first, int start) {
    /** Its row, or -1 if the cause does not depend on any one value. */
    static int of(Cause cause, Dataset data, Rolling rolling, OutputComparison comparison) {
        int first = comparison.nextWrong(0);
        return first < 0
                ? -1
                : new CulpritSearch(data, rolling, comparison, first, data.windowStart(rolling, first)).of(cause);
    }

    private int of(Cause cause) {
        if (cause.kind() instanceof Convention convention) {
            return switch (convention) {
                case CLOSED_EDGE -> start - 1;
                case MISSING_AS_ZERO, NAN_SKIPPED -> find(start, first + 1, Double.NaN);
                default -> -1;
            };
        }
        return switch ((Mistake) cause.family()) {
            case DRIFT -> largest(lastClean(), start);
            case CANCELLATION -> largest(start, first + 1);
            case STUCK_NAN -> notFinite();
            case TOO_LONG -> start - 1;
            case NEVER_POPS -> rolling.is("min", "max") ? find(0, start, comparison.theirs(first)) : start - 1;
            case TIES_BY_VALUE -> find(start, first + 1, comparison.expected(first));
            case TOO_SHORT -> start;
            case MISSES_NEWEST -> first;
            default -> -1;
        };
    }

    /** The oldest row of the last window that came out exact: errors from before it had cancelled. */
    private int lastClean() {
        for (int row = first - 1; row >= 0; row--) {
            if (comparison.theirs(row) == comparison.expected(row)) {
                return Math.max(0, Math.min(start - 1, data.windowStart(rolling, row)));
            }
        }
        return 0;
    }

    /** The first NaN or infinity that has left the window, or else the first missing value. */
    private int notFinite() {
        IntPredicate bad = row -> !Double.isFinite(data.value(row));
        return IntStream.range(0, start)
                .filter(bad.and(row -> !Gap.is(data.value(row))))
                .findFirst()
                .orElseGet(() ->
                        IntStream.rangeClosed(0, first).filter(bad).findFirst().orElse(-1));
    }

    private int largest(int from, int to) {
        return IntStream.range(from, to)
                .filter(row -> Double.isFinite(data.value(row)))
                .reduce((a, b) -> Math.abs(data.value(a)) >= Math.abs(data.value(b)) ? a : b)
                .orElse(-1);
    }

    private int find(int from, int to, double value) {
        return IntStream.range(from, to)
                .filter(row -> Double.compare(data.value(row), value) == 0)
                .reduce((earlier, later) -> to <= start ? later : earlier)
                .orElse(-1);
    }
}
