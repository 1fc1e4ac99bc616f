package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;

/**
 * The {@link MonotonicDeque} without arrival numbers. A {@code fifo} of all values says what is leaving, and a pop
 * compares that with the front. So the deque must keep ties: with one entry for two equal values, the first of them to
 * leave would take the entry along.
 *
 * <p>The aggregation must rank values whatever their order of arrival, and its {@code keepsNewer} must be true for a
 * tie, as with {@code Aggregations.min} and {@code max}. Of values that tie, the oldest is the result.
 */
public final class FifoDeque<V, A, O> implements Watchable<V, A, O> {
    private final Selective<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainDeque<V> fifo = new PlainDeque<>();
    private PlainDeque<V> deque = new PlainDeque<>();
    // endregion

    public FifoDeque(Selective<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public FifoDeque(Selective<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(V x) {
        A single = op.unit(x);
        fifo.append(x);
        trace.at("PUSH_VALUE");
        while (!deque.isEmpty() && trace.test("COMPARE", beats(single, op.unit(deque.back())))) {
            deque.dropBack();
            trace.at("DROP_BACK");
        }
        deque.append(x);
        trace.at("APPEND");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        V leaving = fifo.dropFront();
        trace.at("POP_VALUE");
        if (trace.test("POP_CHECK", !deque.isEmpty() && !beats(op.unit(deque.front()), op.unit(leaving)))) {
            deque.dropFront();
            trace.at("DROP_FRONT");
        }
    }

    // False for a tie.
    private boolean beats(A x, A y) {
        return !op.keepsNewer(x, y);
    }

    @Override
    public @Nullable O eval() {
        A front = deque.isEmpty() ? op.empty() : op.unit(deque.front());
        return trace.result("EVAL", op.finalize(front));
    }
    // endregion

    @Override
    public int size() {
        return fifo.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.values("deque", deque);
        inspector.values("fifo", fifo);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        FifoDeque<V, A, O> source = (FifoDeque<V, A, O>) other;
        fifo = source.fifo.copy();
        deque = source.deque.copy();
    }
}
