package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;

/**
 * The usual first attempt at a sliding min or max: keep the best value, and search the window again when it leaves. A
 * push is one comparison. On random input a search is rare, but on sorted input every pop costs about n.
 */
public final class Rescan<V, A, O> implements Watchable<V, A, O> {
    private final Selective<V, A, O> op;
    private final Trace trace;

    // region listing
    private Ring<A> values = new Ring<>();
    private A best;
    private long bestArrival = -1;
    // endregion

    public Rescan(Selective<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public Rescan(Selective<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.best = aggregation.empty();
    }

    // region listing
    @Override
    public void push(V x) {
        values.append(op.unit(x));
        trace.at("PUSH_VALUE");
        offer(values.end() - 1);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        values.dropFront();
        if (trace.test("POP_CHECK", bestArrival < values.front())) {
            best = op.empty();
            bestArrival = -1;
            trace.at("FORGET");
            for (long i = values.front(); i < values.end(); i++) {
                offer(i);
            }
        }
    }

    private void offer(long i) {
        if (bestArrival < 0 || trace.test("COMPARE", op.keepsNewer(best, values.get(i)))) {
            best = values.get(i);
            bestArrival = i;
            trace.at("TAKE");
        }
    }

    @Override
    public @Nullable O eval() {
        return trace.result("EVAL", op.finalize(best));
    }
    // endregion

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.aggregates("values", values.items());
        inspector.aggregate("best", best);
        inspector.index("best_arrival", bestArrival);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        Rescan<V, A, O> source = (Rescan<V, A, O>) other;
        values = source.values.copy();
        best = source.best;
        bestArrival = source.bestArrival;
    }
}
