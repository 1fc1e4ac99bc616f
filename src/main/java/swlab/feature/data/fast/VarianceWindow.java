package swlab.feature.data.fast;

import static swlab.feature.data.fast.PartialSums.lost;

/**
 * Sample variance from running sums of the distances to an anchor and of their squares, each in two doubles (about 106
 * bits). When the spread has shrunk so far that old rounding errors could show, the sums are rebuilt from the window.
 * That takes a drop of many orders of magnitude, of which doubles have only so many, so it is amortized constant time.
 */
final class VarianceWindow extends DoubleRing {
    /** An update errs by about 2^-103 of the peak, so this keeps the result within 2^-43. */
    private static final double TRUST = 0x1p-60;

    /** Below this, squares may have underflowed. */
    private static final double TINY = 0x1p-800;

    private final boolean root;
    /** A power of two that keeps squares in range. The anchor and the sums are scaled by it. */
    private double scale = 1;

    private double unscale = 1;
    private double anchor;
    private double sumHigh;
    private double sumLow;
    private double squaresHigh;
    private double squaresLow;
    private double peak;
    private long updates;
    private int nonFinite;
    private double newest;
    private long repeats;

    VarianceWindow(boolean root) {
        this.root = root;
    }

    @Override
    public void push(double x) {
        addLast(x);
        repeats = x == newest ? repeats + 1 : 1;
        newest = x;
        add(x, 1);
        if (squaresHigh > peak) {
            peak = squaresHigh;
        }
    }

    @Override
    public void pop() {
        add(removeFirst(), -1);
    }

    @Override
    public double eval() {
        if (nonFinite > 0) {
            return Double.NaN;
        }
        if (repeats >= size()) {
            return 0;
        }
        double variance = scaledVariance();
        if (!(variance * (size() - 1) > TRUST * updates * peak + TINY)) {
            rebuild();
            variance = scaledVariance();
        }
        return root ? Math.sqrt(variance) * unscale : variance * unscale * unscale;
    }

    /** (squares − sum × mean) / (n − 1), with the low half of every term carried along. */
    private double scaledVariance() {
        double n = size();
        double share = 1 / n;
        double mean = sumHigh * share;
        double meanLow = (Math.fma(-mean, n, sumHigh) + sumLow) * share;
        double product = sumHigh * mean;
        double productLow = Math.fma(sumHigh, mean, -product) + (sumHigh * meanLow + sumLow * mean);
        double spread = squaresHigh - product;
        return SumWindow.divide(spread, lost(squaresHigh, -product, spread) + (squaresLow - productLow), n - 1);
    }

    private void add(double x, int sign) {
        if (!Double.isFinite(x)) {
            nonFinite += sign;
            return;
        }
        double scaled = x * scale;
        double distance = scaled - anchor;
        double distanceLow = lost(scaled, -anchor, distance);
        double signed = sign * distance;

        double sum = sumHigh + signed;
        double low = sumLow + (lost(sumHigh, signed, sum) + sign * distanceLow);
        sumHigh = sum + low;
        sumLow = low - (sumHigh - sum);

        double square = signed * distance;
        double squareLow = Math.fma(signed, distance, -square) + 2 * signed * distanceLow;
        sum = squaresHigh + square;
        low = squaresLow + (lost(squaresHigh, square, sum) + squareLow);
        squaresHigh = sum + low;
        squaresLow = low - (squaresHigh - sum);
        updates++;
    }

    private void rebuild() {
        double largest = 0;
        for (int i = 0; i < size(); i++) {
            largest = Math.max(largest, Math.abs(get(i)));
        }
        scale = Math.scalb(1.0, -Math.getExponent(largest));
        unscale = 1 / scale;
        anchor = newest * scale;
        sumHigh = 0;
        sumLow = 0;
        squaresHigh = 0;
        squaresLow = 0;
        updates = 0;
        for (int i = 0; i < size(); i++) {
            add(get(i), 1);
        }
        peak = squaresHigh;
    }
}
