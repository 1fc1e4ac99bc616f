package swlab.engine.lane;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.window.Inspector;
import swlab.window.PlainDeque;
import swlab.window.Trace;
import swlab.window.Watchable;

/** An algorithm that the app does not have: it keeps the aggregate of each pair of values, which halves an eval. */
final class Pairs<V, A, O> implements Watchable<V, A, O> {
    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainDeque<V> values = new PlainDeque<>();
    private PlainDeque<A> pairs = new PlainDeque<>();
    private int unpaired; // 1 if the oldest value has lost its partner
    // endregion

    Pairs(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(V x) {
        values.append(x);
        trace.at("STORE");
        if (trace.test("HAS_PARTNER", (values.size() - unpaired) % 2 == 0)) {
            pairs.append(op.combine(op.unit(values.get(values.size() - 2)), op.unit(x)));
            trace.at("PAIR");
        }
    }

    @Override
    public void pop() {
        values.dropFront();
        unpaired = unpaired == 0 && !pairs.isEmpty() ? 1 : 0;
        if (unpaired == 1) {
            pairs.dropFront();
        }
        trace.at("REMOVE");
    }

    @Override
    public @Nullable O eval() {
        A agg = unpaired == 1 ? op.unit(values.front()) : op.empty();
        for (A pair : pairs) {
            agg = op.combine(agg, pair);
            trace.at("JOIN");
        }
        A rest = (values.size() - unpaired) % 2 == 1 ? op.unit(values.back()) : op.empty();
        return trace.result("EVAL", op.finalize(op.combine(agg, rest)));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.values("values", values);
        inspector.aggregates("pairs", pairs);
        inspector.index("unpaired", unpaired);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        Pairs<V, A, O> source = (Pairs<V, A, O>) other;
        values = source.values.copy();
        pairs = source.pairs.copy();
        unpaired = source.unpaired;
    }
}
