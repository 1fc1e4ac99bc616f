package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Invertible;

/**
 * A running total, for invertible aggregations: combine on push, subtract on pop, one step each. With floats the total
 * keeps every rounding error and every NaN for ever, because subtraction does not undo a rounded addition.
 */
public final class Running<V, A, O> implements Window<V, O> {
    public enum Step {
        PUSH_VALUE,
        ADD,
        POP_VALUE,
        SUBTRACT,
        EVAL
    }

    private final Invertible<V, A, O> op;
    private final Trace trace;
    private Ring<V> values = new Ring<>();
    private A total;

    public Running(Invertible<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public Running(Invertible<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.total = aggregation.empty();
    }

    // region listing
    @Override
    public void push(V x) {
        values.addLast(x);
        trace.at(Step.PUSH_VALUE);
        total = op.combine(total, op.unit(x));
        trace.at(Step.ADD);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        V x = values.removeFirst();
        trace.at(Step.POP_VALUE);
        total = op.subtract(total, op.unit(x));
        trace.at(Step.SUBTRACT);
    }

    @Override
    public @Nullable O eval() {
        return trace.result(Step.EVAL, op.finalize(total));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    public A total() {
        return total;
    }

    /** A copy of the values, oldest first. */
    public List<V> values() {
        return values.toList();
    }

    /** An independent window in the same state, with the same aggregation and trace. */
    public Running<V, A, O> copy() {
        Running<V, A, O> copy = new Running<>(op, trace);
        copy.values = values.copy();
        copy.total = total;
        return copy;
    }
}
