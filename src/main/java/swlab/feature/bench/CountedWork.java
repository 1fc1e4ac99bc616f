package swlab.feature.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one contender did on one workload, the same on every machine. Work is combines, inverses and comparisons.
 *
 * @param values how many it was given, which is fewer than all if it was cut off or broke down
 * @param operations how many pushes and pops the whole workload has
 * @param combines all its work; this, the copies and the cells are {@link #UNKNOWN} for code that does not show them
 * @param lines only for a queue of the user's, which shows no combines
 * @param costliest the operation that is, or is followed by, the first step with the most work
 * @param fullest the operation after which it held the most cells
 * @param peaks the most work of one step in each stretch of the run
 */
public record CountedWork(
        int values,
        int operations,
        boolean cutOff,
        long combines,
        int maxPush,
        int maxPop,
        int maxEval,
        int flips,
        @Nullable Lines lines,
        long copies,
        int cells,
        int costliest,
        int fullest,
        List<Integer> peaks) {
    public static final int UNKNOWN = -1;
    static final CountedWork NONE =
            new CountedWork(0, 0, false, UNKNOWN, 0, 0, 0, 0, null, UNKNOWN, UNKNOWN, 0, 0, List.of());

    /** The lines of code that were run: in all, and at most in one push, pop or eval. */
    public record Lines(long all, long most) {}

    /** NaN if it is unknown. */
    public double perValue() {
        return combines < 0 ? Double.NaN : combines / (double) values;
    }

    public double linesPerValue() {
        return lines == null ? 0 : lines.all / (double) values;
    }

    /** The most work in one push, pop or eval; NaN if it is unknown. */
    public double worst() {
        return combines < 0 ? Double.NaN : Math.max(maxEval, Math.max(maxPush, maxPop));
    }
}
