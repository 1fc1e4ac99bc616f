package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * Keeps the values and combines them all at every eval, oldest first: n combines each time. It needs nothing from the
 * aggregation and has no history, which makes it the oracle for the others.
 */
public final class Recompute<V, A, O> implements Window<V, O> {
    public enum Step {
        PUSH_VALUE,
        POP_VALUE,
        START,
        COMBINE,
        EVAL
    }

    private final Aggregation<V, A, O> op;
    private final Trace trace;
    private Ring<V> values = new Ring<>();

    public Recompute(Aggregation<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public Recompute(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(V x) {
        values.addLast(x);
        trace.at(Step.PUSH_VALUE);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        values.removeFirst();
        trace.at(Step.POP_VALUE);
    }

    @Override
    public @Nullable O eval() {
        A agg = op.empty();
        trace.at(Step.START);
        for (V x : values) {
            agg = op.combine(agg, op.unit(x));
            trace.at(Step.COMBINE);
        }
        return trace.result(Step.EVAL, op.finalize(agg));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    /** A copy of the values, oldest first. */
    public List<V> values() {
        return values.toList();
    }

    /** An independent window in the same state, with the same aggregation and trace. */
    public Recompute<V, A, O> copy() {
        Recompute<V, A, O> copy = new Recompute<>(op, trace);
        copy.values = values.copy();
        return copy;
    }
}
