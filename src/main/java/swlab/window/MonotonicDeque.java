package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;

/**
 * The monotonic deque, for selective aggregations such as min and max. It keeps only the values that no later value has
 * beaten or tied, oldest first, so the front is the answer. Arrival numbers say when the front leaves.
 *
 * <p>A value is dropped at most once, so pushes average under two comparisons. One push can cost n; pop and eval cost
 * none.
 */
public final class MonotonicDeque<V, A, O> implements Watchable<V, A, O> {
    /** A candidate for the answer. The first value ever pushed has arrival number 0. */
    public record Entry<A>(A value, long arrival) {}

    private final Selective<V, A, O> op;
    private final Trace trace;

    // region listing
    private PlainDeque<Entry<A>> deque = new PlainDeque<>();
    private long pushed;
    private long popped;
    // endregion

    public MonotonicDeque(Selective<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public MonotonicDeque(Selective<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
    }

    // region listing
    @Override
    public void push(V value) {
        A x = op.unit(value);
        while (!deque.isEmpty()
                && trace.test("COMPARE", op.keepsNewer(deque.back().value(), x))) {
            deque.dropBack();
            trace.at("DROP_BACK");
        }
        deque.append(new Entry<>(x, pushed++));
        trace.at("APPEND");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        long leaving = popped++;
        if (trace.test("POP_CHECK", deque.front().arrival() == leaving)) {
            deque.dropFront();
            trace.at("DROP_FRONT");
        }
    }

    @Override
    public @Nullable O eval() {
        A front = deque.isEmpty() ? op.empty() : deque.front().value();
        return trace.result("EVAL", op.finalize(front));
    }
    // endregion

    @Override
    public int size() {
        return (int) (pushed - popped);
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.entries("deque", deque);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        MonotonicDeque<V, A, O> source = (MonotonicDeque<V, A, O>) other;
        deque = source.deque.copy();
        pushed = source.pushed;
        popped = source.popped;
    }
}
