package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;

/**
 * The monotonic deque, for selective aggregations such as min and max. It keeps only the values that no later value has
 * beaten or tied, oldest first, so the front is the answer. Arrival numbers say when the front leaves.
 *
 * <p>A value is dropped at most once, so pushes average under two comparisons. One push can cost n; pop and eval cost
 * none.
 */
public final class MonotonicDeque<V, A, O> implements Window<V, O> {
    public enum Step {
        COMPARE,
        DROP_BACK,
        APPEND,
        POP_CHECK,
        DROP_FRONT,
        EVAL
    }

    /** A candidate for the answer. The first value ever pushed has arrival number 0. */
    public record Entry<A>(A value, long arrival) {}

    private final Selective<V, A, O> op;
    private final Trace trace;
    private Ring<Entry<A>> deque = new Ring<>();
    private long pushed;
    private long popped;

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
                && trace.test(Step.COMPARE, op.keepsNewer(deque.getLast().value(), x))) {
            deque.removeLast();
            trace.at(Step.DROP_BACK);
        }
        deque.addLast(new Entry<>(x, pushed++));
        trace.at(Step.APPEND);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        long leaving = popped++;
        if (trace.test(Step.POP_CHECK, deque.getFirst().arrival() == leaving)) {
            deque.removeFirst();
            trace.at(Step.DROP_FRONT);
        }
    }

    @Override
    public @Nullable O eval() {
        A front = deque.isEmpty() ? op.empty() : deque.getFirst().value();
        return trace.result(Step.EVAL, op.finalize(front));
    }
    // endregion

    @Override
    public int size() {
        return (int) (pushed - popped);
    }

    /** How many candidates the deque holds, which is at most {@link #size}. */
    public int length() {
        return deque.size();
    }

    /** A copy of the deque, front to back. */
    public List<Entry<A>> entries() {
        return deque.toList();
    }

    /** An independent window in the same state, with the same aggregation and trace. */
    public MonotonicDeque<V, A, O> copy() {
        MonotonicDeque<V, A, O> copy = new MonotonicDeque<>(op, trace);
        copy.deque = deque.copy();
        copy.pushed = pushed;
        copy.popped = popped;
        return copy;
    }
}
