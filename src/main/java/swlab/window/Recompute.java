package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * Keeps the values and combines them all at every eval, oldest first: n combines each time. It needs nothing from the
 * aggregation and has no history, which makes it the oracle for the others.
 */
public final class Recompute<V, A, O> implements Watchable<V, A, O> {
    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainDeque<V> values = new PlainDeque<>();
    // endregion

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
        values.append(x);
        trace.at("PUSH_VALUE");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        values.dropFront();
        trace.at("POP_VALUE");
    }

    @Override
    public @Nullable O eval() {
        A agg = op.empty();
        trace.at("START");
        for (V x : values) {
            agg = op.combine(agg, op.unit(x));
            trace.at("COMBINE");
        }
        return trace.result("EVAL", op.finalize(agg));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.values("values", values);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        Recompute<V, A, O> source = (Recompute<V, A, O>) other;
        values = source.values.copy();
    }
}
