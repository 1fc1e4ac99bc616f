package swlab.feature.data.fast;

import static swlab.feature.data.fast.PartialSums.lost;

import swlab.engine.exact.ExactSum;

/**
 * Sum or mean by a running total that never rounds, so subtracting a value does undo adding it. The total is high + low
 * + rest + huge. For ordinary data the first two hold all of it, and the others cost one test.
 */
final class SumWindow extends DoubleRing {
    /** Below this, 2^31 values cannot overflow. */
    private static final double HUGE = 0x1p960;

    private static final int STRETCH = 512;
    private static final int SHORTEST_STRETCH = 4;

    private final boolean mean;
    private final PartialSums rest = new PartialSums();
    private final ExactSum huge = new ExactSum();
    private double high;
    private double low;
    private int hugeCount;
    private double nonFinite;
    private int nans;
    private int positiveInfinities;
    private int negativeInfinities;
    /** Whether high + low may not be the whole total. */
    private boolean spilled;

    SumWindow(boolean mean) {
        this.mean = mean;
    }

    @Override
    public void push(double x) {
        addLast(x);
        if (Math.abs(x) < HUGE) {
            add(x);
        } else {
            addUnusual(x, 1);
        }
    }

    @Override
    public void pop() {
        double x = removeFirst();
        if (Math.abs(x) < HUGE) {
            add(-x);
        } else {
            addUnusual(x, -1);
        }
    }

    @Override
    public double eval() {
        if (spilled) {
            return evalSpilled();
        }
        double sum = high + low;
        return mean ? divide(sum, lost(high, low, sum), size()) : sum;
    }

    /** Works in stretches whose leaving values lie side by side in the ring. */
    @Override
    public int slide(double[] in, int from, int to, double[] out) {
        int i = from;
        while (i < to && !Double.isNaN(in[i])) {
            int slot = front() & (slots().length - 1);
            int most = Math.min(Math.min(to - i, STRETCH), Math.min(size(), slots().length - slot));
            int done = spilled || most < SHORTEST_STRETCH ? 0 : slideOnGrid(in, i, slots(), slot, most, out);
            if (done > 0) {
                shiftIn(in, i, done);
                i += done;
            } else {
                pop();
                push(in[i]);
                out[i++] = eval();
            }
        }
        return i;
    }

    /**
     * Cuts each value into a multiple of a coarse grid and a remainder on a fine one. Both sums then stay within 53 bits,
     * so they are exact with no error term to compute. Stops at a value that does not fit, and says how many were done.
     */
    private int slideOnGrid(double[] in, int from, double[] leaving, int slot, int most, double[] out) {
        normalize(high, low);
        int exponent = Math.getExponent(Math.abs(high) + Math.abs(in[from]) + Math.abs(leaving[slot]));
        if (Math.abs(exponent) > 900) {
            return 0;
        }
        // In units of top: the grids are 2^-41 and 2^-84, and over a stretch the sums stay below 2^11 and 2^-31.
        double top = Double.longBitsToDouble((exponent + 1023L + 3) << 52);
        double cut = top * 0x1.8p11;
        double bottom = top * 0x1p-32;
        long lowest = Double.doubleToRawLongBits(bottom) << 1;
        double coarse = (high + cut) - cut;
        double fine = (high - coarse) + low;
        if (!fits(high, top, bottom) || !fits(low, top, bottom)) {
            return 0;
        }
        int done = 0;
        for (; done < most; done++) {
            double x = in[from + done];
            double old = leaving[slot + done];
            if ((outside(x, lowest) | outside(old, lowest)) != 0 && !(fits(x, top, bottom) && fits(old, top, bottom))) {
                break;
            }
            double step = (x + cut) - (old + cut);
            coarse += step;
            fine += (x - ((x + cut) - cut)) - (old - ((old + cut) - cut));
            double sum = coarse + fine;
            out[from + done] = mean ? divide(sum, lost(coarse, fine, sum), size()) : sum;
        }
        normalize(coarse, fine);
        return done;
    }

    private void normalize(double a, double b) {
        high = a + b;
        low = lost(a, b, high);
    }

    /**
     * Returns 0 if the size of x is within 32 powers of two above the lowest. It uses integer arithmetic, because the
     * floating-point units are the bottleneck.
     */
    private static long outside(double x, long lowest) {
        return ((Double.doubleToRawLongBits(x) << 1) - lowest) >>> 58;
    }

    /** Whether it is below the top and on the fine grid, as every double from the bottom up is. */
    private static boolean fits(double x, double top, double bottom) {
        double size = Math.abs(x);
        return size < top && (size >= bottom || (size + bottom) - bottom == size);
    }

    /** (high + low) / divisor. The correction makes the mean of three times 0.1 come out as 0.1. */
    static double divide(double high, double low, double divisor) {
        double quotient = high / divisor;
        return quotient + (Math.fma(-quotient, divisor, high) + low) / divisor;
    }

    private void add(double x) {
        double newHigh = high + x;
        // Dekker's two-sum: half the arithmetic of lost(), for a branch that is easy to guess.
        double carry = Math.abs(x) <= Math.abs(high) ? x - (newHigh - high) : high - (newHigh - x);
        double newLow = low + carry;
        // Subtracting the larger term is exact, so one of these notices any rounding.
        if (newLow - low != carry || newLow - carry != low) {
            rest.add(lost(low, carry, newLow));
            spilled = true;
        }
        high = newHigh;
        low = newLow;
    }

    private void addUnusual(double x, int sign) {
        if (Double.isNaN(x)) {
            nans += sign;
        } else if (x == Double.POSITIVE_INFINITY) {
            positiveInfinities += sign;
        } else if (x == Double.NEGATIVE_INFINITY) {
            negativeInfinities += sign;
        } else {
            huge.add(x, sign);
            hugeCount += sign;
        }
        nonFinite = (nans > 0 ? Double.NaN : 0)
                + (positiveInfinities > 0 ? Double.POSITIVE_INFINITY : 0)
                + (negativeInfinities > 0 ? Double.NEGATIVE_INFINITY : 0);
        spilled = true;
    }

    private double evalSpilled() {
        if (nonFinite != 0) {
            return nonFinite;
        }
        rest.add(low);
        rest.add(high);
        if (hugeCount > 0) {
            high = 0;
            low = 0;
            rest.addTo(huge, 1);
            double result = huge.fraction().over(mean ? size() : 1).toDouble();
            rest.addTo(huge, -1);
            return result;
        }
        high = rest.takeNearest();
        low = rest.takeNearest();
        spilled = !rest.isZero();
        return mean ? divide(high, low, size()) : high;
    }
}
