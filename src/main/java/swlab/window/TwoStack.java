package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * Two stacks, for any associative aggregation. {@code values} holds the newer values and {@code valuesAgg} their
 * aggregate. {@code cumAggs} holds the older part as suffix aggregates: its top covers that whole part, and each cell
 * below covers one value fewer. No aggregate covers a value that has left, so errors leave with their cause.
 *
 * <p>Each value is combined twice, in its push and in a flip, and an eval is one more combine. One pop can cost n.
 */
public final class TwoStack<V, A, O> implements Watchable<V, A, O> {
    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainStack<V> values = new PlainStack<>();
    private PlainStack<A> cumAggs = new PlainStack<>();
    private A valuesAgg;
    // endregion

    public TwoStack(Aggregation<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public TwoStack(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.valuesAgg = aggregation.empty();
    }

    // region listing
    @Override
    public void push(V x) {
        A single = op.unit(x);
        values.push(x);
        trace.at("PUSH_VALUE");
        valuesAgg = op.combine(valuesAgg, single);
        trace.at("PUSH_COMBINE");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        if (trace.test("POP_CHECK", cumAggs.isEmpty())) {
            flip();
        }
        cumAggs.pop();
        trace.at("POP_TOP");
    }

    private void flip() {
        A agg = op.empty();
        trace.at("FLIP_START");
        while (!values.isEmpty()) {
            V x = values.pop();
            agg = op.combine(op.unit(x), agg);
            cumAggs.push(agg);
            trace.at("FLIP_MOVE");
        }
        valuesAgg = op.empty();
        trace.at("FLIP_RESET");
    }

    @Override
    public @Nullable O eval() {
        A top = cumAggs.isEmpty() ? op.empty() : cumAggs.top();
        return trace.result("EVAL", op.finalize(op.combine(top, valuesAgg)));
    }
    // endregion

    @Override
    public int size() {
        return values.size() + cumAggs.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.values("values", values);
        inspector.aggregate("values_agg", valuesAgg);
        inspector.aggregates("cum_aggs", cumAggs);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        TwoStack<V, A, O> source = (TwoStack<V, A, O>) other;
        values = source.values.copy();
        cumAggs = source.cumAggs.copy();
        valuesAgg = source.valuesAgg;
    }
}
