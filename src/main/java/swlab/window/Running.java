package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Invertible;

/**
 * A running total, for invertible aggregations: combine on push, subtract on pop, one step each. With floats the total
 * keeps every rounding error and every NaN for ever, because subtraction does not undo a rounded addition.
 */
public final class Running<V, A, O> implements Watchable<V, A, O> {
    private final Invertible<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainDeque<V> values = new PlainDeque<>();
    private A total;
    // endregion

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
        A single = op.unit(x);
        values.append(x);
        trace.at("PUSH_VALUE");
        total = op.combine(total, single);
        trace.at("ADD");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        V x = values.dropFront();
        trace.at("POP_VALUE");
        total = op.subtract(total, op.unit(x));
        trace.at("SUBTRACT");
    }

    @Override
    public @Nullable O eval() {
        return trace.result("EVAL", op.finalize(total));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.values("values", values);
        inspector.aggregate("total", total);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        Running<V, A, O> source = (Running<V, A, O>) other;
        values = source.values.copy();
        total = source.total;
    }
}
