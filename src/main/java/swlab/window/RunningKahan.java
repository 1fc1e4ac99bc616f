package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.function.DoubleUnaryOperator;

/**
 * A running sum with Kahan's compensation: what one addition rounded away is put back into the next. Pushes and pops
 * each keep their own term, as the rolling sum of pandas does. It drifts less than {@link Running}, but errors still
 * outlive their cause, and after a NaN or an infinity the sum is NaN for ever.
 */
public final class RunningKahan implements Window<Double, Double> {
    public enum Step {
        PUSH_VALUE,
        PUSH_ADD,
        POP_VALUE,
        POP_ADD,
        EVAL
    }

    private final DoubleUnaryOperator rounding;
    private final Trace trace;
    private Ring<Double> values = new Ring<>();
    private double sum;
    private double pushLost;
    private double popLost;

    public RunningKahan() {
        this(DoubleUnaryOperator.identity(), Trace.OFF);
    }

    /** The rounding follows every addition: {@code x -> (float) x} gives the arithmetic of 32-bit floats. */
    public RunningKahan(DoubleUnaryOperator rounding, Trace trace) {
        this.rounding = rounding;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(Double x) {
        values.addLast(x);
        trace.at(Step.PUSH_VALUE);
        pushLost = add(x, pushLost);
        trace.at(Step.PUSH_ADD);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        double x = values.removeFirst();
        trace.at(Step.POP_VALUE);
        popLost = add(-x, popLost);
        trace.at(Step.POP_ADD);
    }

    // Returns what this addition lost.
    private double add(double x, double lost) {
        double wanted = round(x + lost);
        double old = sum;
        sum = round(old + wanted);
        return round(wanted - round(sum - old));
    }

    @Override
    public Double eval() {
        double result = sum;
        trace.at(Step.EVAL);
        return result;
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    public double sum() {
        return sum;
    }

    /** What the last push rounded away, which the next push puts back. */
    public double pushLost() {
        return pushLost;
    }

    /** What the last pop rounded away, which the next pop puts back. */
    public double popLost() {
        return popLost;
    }

    /** An independent window in the same state, with the same rounding and trace. */
    public RunningKahan copy() {
        RunningKahan copy = new RunningKahan(rounding, trace);
        copy.values = values.copy();
        copy.sum = sum;
        copy.pushLost = pushLost;
        copy.popLost = popLost;
        return copy;
    }

    private double round(double x) {
        return rounding.applyAsDouble(x);
    }
}
