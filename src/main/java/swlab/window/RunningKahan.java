package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.function.DoubleUnaryOperator;

/**
 * A running sum with Kahan's compensation: what one addition rounded away is put back into the next. Pushes and pops
 * each keep their own term, as the rolling sum of pandas does. It drifts less than {@link Running}, but errors still
 * outlive their cause, and after a NaN or an infinity the sum is NaN for ever.
 */
public final class RunningKahan implements CompensatedSum {
    private final DoubleUnaryOperator rounding;
    private final Trace trace;

    // region listing
    private PlainDeque<Double> values = new PlainDeque<>();
    private double sum;
    private double pushLost;
    private double popLost;
    // endregion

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
        values.append(x);
        trace.at("PUSH_VALUE");
        pushLost = add(x, pushLost);
        trace.at("PUSH_ADD");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        double x = values.dropFront();
        trace.at("POP_VALUE");
        popLost = add(-x, popLost);
        trace.at("POP_ADD");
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
        inspector.number("pop_lost", popLost);
        inspector.number("push_lost", pushLost);
    }

    @Override
    public void copyFrom(CompensatedSum other) {
        RunningKahan source = (RunningKahan) other;
        values = source.values.copy();
        sum = source.sum;
        pushLost = source.pushLost;
        popLost = source.popLost;
    }

    private double round(double x) {
        return rounding.applyAsDouble(x);
    }
}
