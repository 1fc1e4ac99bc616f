package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * {@link TwoStack} in one ring, for any associative aggregation. A slot before the boundary holds the aggregate from
 * its value up to the boundary. The slots from the boundary on hold single values, and {@code back} their aggregate.
 *
 * <p>A flip overwrites the values in place, so nothing moves. About three combines a value; one pop can cost n − 1.
 */
public final class TwoStackLite<V, A, O> implements Watchable<V, A, O> {
    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private Ring<A> ring = new Ring<>();
    private long boundary;
    private A back;
    // endregion

    public TwoStackLite(Aggregation<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public TwoStackLite(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.back = aggregation.empty();
    }

    // region listing
    @Override
    public void push(V value) {
        A x = op.unit(value);
        ring.append(x);
        trace.at("PUSH_VALUE");
        back = op.combine(back, x);
        trace.at("PUSH_COMBINE");
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        if (trace.test("POP_CHECK", ring.front() == boundary)) {
            flip();
        }
        ring.dropFront();
        trace.at("POP_FRONT");
    }

    private void flip() {
        long i = ring.end() - 1;
        trace.at("FLIP_START");
        while (--i >= ring.front()) {
            ring.set(i, op.combine(ring.get(i), ring.get(i + 1)));
            trace.at("FLIP_SLOT", (int) (i - ring.front()));
        }
        boundary = ring.end();
        back = op.empty();
        trace.at("FLIP_END");
    }

    @Override
    public @Nullable O eval() {
        A front = ring.front() == boundary ? op.empty() : ring.get(ring.front());
        return trace.result("EVAL", op.finalize(op.combine(front, back)));
    }
    // endregion

    @Override
    public int size() {
        return ring.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.aggregates("ring", ring.items());
        inspector.index("f", ring.front());
        inspector.index("b", boundary);
        inspector.index("e", ring.end());
        inspector.aggregate("back", back);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        TwoStackLite<V, A, O> source = (TwoStackLite<V, A, O>) other;
        ring = source.ring.copy();
        boundary = source.boundary;
        back = source.back;
    }
}
