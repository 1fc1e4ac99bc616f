package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.List;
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
public final class FifoDeque<V, A, O> implements Window<V, O> {
    public enum Step {
        PUSH_VALUE,
        COMPARE,
        DROP_BACK,
        APPEND,
        POP_VALUE,
        POP_CHECK,
        DROP_FRONT,
        EVAL
    }

    private final Selective<V, A, O> op;
    private final Trace trace;
    private Ring<V> fifo = new Ring<>();
    private Ring<V> deque = new Ring<>();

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
        fifo.addLast(x);
        trace.at(Step.PUSH_VALUE);
        while (!deque.isEmpty() && trace.test(Step.COMPARE, beats(x, deque.getLast()))) {
            deque.removeLast();
            trace.at(Step.DROP_BACK);
        }
        deque.addLast(x);
        trace.at(Step.APPEND);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        V leaving = fifo.removeFirst();
        trace.at(Step.POP_VALUE);
        if (trace.test(Step.POP_CHECK, !deque.isEmpty() && !beats(deque.getFirst(), leaving))) {
            deque.removeFirst();
            trace.at(Step.DROP_FRONT);
        }
    }

    // False for a tie.
    private boolean beats(V x, V y) {
        return !op.keepsNewer(op.unit(x), op.unit(y));
    }

    @Override
    public @Nullable O eval() {
        A front = deque.isEmpty() ? op.empty() : op.unit(deque.getFirst());
        return trace.result(Step.EVAL, op.finalize(front));
    }
    // endregion

    @Override
    public int size() {
        return fifo.size();
    }

    /** How many candidates the deque holds, which is at most {@link #size}. */
    public int length() {
        return deque.size();
    }

    /** A copy of the deque, front to back. */
    public List<V> candidates() {
        return deque.toList();
    }

    /** An independent window in the same state, with the same aggregation and trace. */
    public FifoDeque<V, A, O> copy() {
        FifoDeque<V, A, O> copy = new FifoDeque<>(op, trace);
        copy.fifo = fifo.copy();
        copy.deque = deque.copy();
        return copy;
    }
}
