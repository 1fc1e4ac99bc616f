package swlab.feature.data.fast;

import java.util.Arrays;
import swlab.engine.exact.ExactSum;

/**
 * An exact sum as doubles whose bits do not overlap, smallest first (Shewchuk, "Adaptive Precision Floating-Point
 * Arithmetic", 1997). The caller keeps it from overflowing.
 */
final class PartialSums {
    private double[] parts = new double[8];
    private int length;

    /** What {@code sum = a + b} lost to rounding, exactly (Knuth's two-sum). */
    static double lost(double a, double b, double sum) {
        double fromB = sum - a;
        return (a - (sum - fromB)) + (b - fromB);
    }

    boolean isZero() {
        return length == 0;
    }

    void add(double x) {
        int kept = 0;
        double carry = x;
        for (int i = 0; i < length; i++) {
            double sum = carry + parts[i];
            double lost = lost(carry, parts[i], sum);
            if (lost != 0) {
                parts[kept++] = lost;
            }
            carry = sum;
        }
        if (kept == parts.length) {
            parts = Arrays.copyOf(parts, 2 * kept);
        }
        parts[kept] = carry;
        length = carry == 0 ? kept : kept + 1;
    }

    /** Takes out the double nearest to the sum, and leaves the remainder. */
    double takeNearest() {
        double sum = 0;
        double lost = 0;
        int next = length - 1;
        for (; next >= 0 && lost == 0; next--) {
            double before = sum;
            sum += parts[next];
            lost = lost(before, parts[next], sum);
        }
        // This is not a real tie if the smaller parts have the same sign as what was lost.
        if (next >= 0 && (lost > 0) == (parts[next] > 0) && (sum + 2 * lost) - sum == 2 * lost) {
            sum += 2 * lost;
        }
        add(-sum);
        return sum;
    }

    void addTo(ExactSum total, int sign) {
        for (int i = 0; i < length; i++) {
            total.add(parts[i], sign);
        }
    }
}
