package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.function.DoubleUnaryOperator;

/**
 * A running sum with Neumaier's compensation: whatever an addition rounds away is collected in a second sum, which an
 * eval adds back. That second sum is rounded too, so errors can still outlive their cause, and after a NaN or an
 * infinity the result is NaN for ever.
 */
public final class RunningNeumaier implements CompensatedSum {
    private final DoubleUnaryOperator rounding;
    private final Trace trace;

    // region listing
    private PlainDeque<Double> values = new PlainDeque<>();
    private double sum;
    private double lost;
    // endregion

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
        values.append(x);
        trace.at("PUSH_VALUE");
        add(x);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        double x = values.dropFront();
        trace.at("POP_VALUE");
        add(-x);
    }

    private void add(double x) {
        double old = sum;
        sum = round(old + x);
        trace.at("ADD");
        // The smaller operand is the one that loses digits.
        double error = Math.abs(old) >= Math.abs(x) ? (old - sum) + x : (x - sum) + old;
        lost = round(lost + error);
        trace.at("COLLECT");
    }

    @Override
    public Double eval() {
        double result = round(sum + lost);
        trace.at("EVAL");
        return result;
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public void inspect(Inspector<?, ?> inspector) {
        inspector.numbers("values", values);
        inspector.number("sum", sum);
        inspector.number("lost", lost);
    }

    @Override
    public void copyFrom(CompensatedSum other) {
        RunningNeumaier source = (RunningNeumaier) other;
        values = source.values.copy();
        sum = source.sum;
        lost = source.lost;
    }

    private double round(double x) {
        return rounding.applyAsDouble(x);
    }
}
