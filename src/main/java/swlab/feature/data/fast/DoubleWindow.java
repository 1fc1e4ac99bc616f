package swlab.feature.data.fast;

/** A window over plain doubles. It takes amortized constant time, and allocates only to grow. */
public interface DoubleWindow {
    void push(double x);

    /** The window must not be empty. */
    void pop();

    int size();

    /** Needs at least one value, or two for variance and stddev. */
    double eval();

    /**
     * For each value in turn: pop, push, and eval into the same index of {@code out}, which must be another array. Stops
     * before a NaN, which may stand for a missing value. Returns the index where it stopped.
     */
    default int slide(double[] in, int from, int to, double[] out) {
        int i = from;
        for (; i < to && !Double.isNaN(in[i]); i++) {
            pop();
            push(in[i]);
            out[i] = eval();
        }
        return i;
    }
}
