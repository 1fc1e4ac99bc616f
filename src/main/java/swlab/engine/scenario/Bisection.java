package swlab.engine.scenario;

import java.util.function.IntPredicate;

/** Binary search for where a condition begins to hold. */
public final class Bisection {
    private Bisection() {}

    /** The first index before the end that passes, or else the end. All indexes after one that passes must pass too. */
    public static int first(int from, int end, IntPredicate passes) {
        int low = from;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
