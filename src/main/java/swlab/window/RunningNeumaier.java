package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.function.DoubleUnaryOperator;

/**
 * A running sum with Neumaier's compensation: whatever an addition rounds away is collected in a second sum, which an
 * eval adds back. That second sum is rounded too, so errors can still outlive their cause, and after a NaN or an
 * infinity the result is NaN for ever.
 */
public final class RunningNeumaier implements Window<Double, Double> {
    public enum Step {
        PUSH_VALUE,
        POP_VALUE,
        ADD,
        COLLECT,
        EVAL
    }

    private final DoubleUnaryOperator rounding;
    private final Trace trace;
    private Ring<Double> values = new Ring<>();
    private double sum;
    private double lost;

    public RunningNeumaier() {
        this(DoubleUnaryOperator.identity(), Trace.OFF);
    }

    /** The rounding follows every addition: {@code x -> (float) x} gives the arithmetic of 32-bit floats. */
    public RunningNeumaier(DoubleUnaryOperator rounding, Trace trace) {
        this.rounding = rounding;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(Double x) {
        values.addLast(x);
        trace.at(Step.PUSH_VALUE);
        add(x);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        double x = values.removeFirst();
        trace.at(Step.POP_VALUE);
        add(-x);
    }

    private void add(double x) {
        double old = sum;
        sum = round(old + x);
        trace.at(Step.ADD);
        // The smaller operand is the one that loses digits.
        double error = Math.abs(old) >= Math.abs(x) ? (old - sum) + x : (x - sum) + old;
        lost = round(lost + error);
        trace.at(Step.COLLECT);
    }

    @Override
    public Double eval() {
        double result = round(sum + lost);
        trace.at(Step.EVAL);
        return result;
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    /** The plain running sum, without the compensation. */
    public double sum() {
        return sum;
    }

    /** All that has been rounded away from the sum so far. */
    public double lost() {
        return lost;
    }

    /** An independent window in the same state, with the same rounding and trace. */
    public RunningNeumaier copy() {
        RunningNeumaier copy = new RunningNeumaier(rounding, trace);
        copy.values = values.copy();
        copy.sum = sum;
        copy.lost = lost;
        return copy;
    }

    private double round(double x) {
        return rounding.applyAsDouble(x);
    }
}
