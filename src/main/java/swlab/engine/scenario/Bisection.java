package swlab.engine.scenario;

import java.util.function.IntPredicate;

/** Binary search for where a condition begins to hold. */
public final class Bisection {
    private Bisection() {}

    /** Returns the first index that passes, or the end if none does. Once an index passes, all later ones must pass. */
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
