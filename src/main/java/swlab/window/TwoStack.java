package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * Two stacks, for any associative aggregation. {@code values} holds the newer values and {@code valuesAgg} their
 * aggregate. {@code cumAggs} holds the older part as suffix aggregates: its top covers that whole part, and each cell
 * below covers one value fewer. No aggregate covers a value that has left, so errors leave with their cause.
 *
 * <p>Each value is combined twice, in its push and in a flip, and an eval is one more combine. One pop can cost n.
 */
public final class TwoStack<V, A, O> implements Window<V, O> {
    public enum Step {
        PUSH_VALUE,
        PUSH_COMBINE,
        POP_CHECK,
        FLIP_START,
        FLIP_MOVE,
        FLIP_RESET,
        POP_TOP,
        EVAL
    }

    private final Aggregation<V, A, O> op;
    private final Trace trace;
    private Ring<V> values = new Ring<>();
    private Ring<A> cumAggs = new Ring<>();
    private A valuesAgg;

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
        values.addLast(x);
        trace.at(Step.PUSH_VALUE);
        valuesAgg = op.combine(valuesAgg, op.unit(x));
        trace.at(Step.PUSH_COMBINE);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        if (trace.test(Step.POP_CHECK, cumAggs.isEmpty())) {
            flip();
        }
        cumAggs.removeLast();
        trace.at(Step.POP_TOP);
    }

    private void flip() {
        A agg = op.empty();
        trace.at(Step.FLIP_START);
        while (!values.isEmpty()) {
            V x = values.removeLast();
            agg = op.combine(op.unit(x), agg);
            cumAggs.addLast(agg);
            trace.at(Step.FLIP_MOVE);
        }
        valuesAgg = op.empty();
        trace.at(Step.FLIP_RESET);
    }

    @Override
    public @Nullable O eval() {
        A top = cumAggs.isEmpty() ? op.empty() : cumAggs.getLast();
        return trace.result(Step.EVAL, op.finalize(op.combine(top, valuesAgg)));
    }
    // endregion

    @Override
    public int size() {
        return values.size() + cumAggs.size();
    }

    /** How many values wait for the next flip. */
    public int valuesLength() {
        return values.size();
    }

    /** A copy of the stack, bottom to top. */
    public List<V> values() {
        return values.toList();
    }

    public A valuesAgg() {
        return valuesAgg;
    }

    /** A copy of the stack, bottom to top. */
    public List<A> cumAggs() {
        return cumAggs.toList();
    }

    /** An independent window in the same state, with the same aggregation and trace. */
    public TwoStack<V, A, O> copy() {
        TwoStack<V, A, O> copy = new TwoStack<>(op, trace);
        copy.values = values.copy();
        copy.cumAggs = cumAggs.copy();
        copy.valuesAgg = valuesAgg;
        return copy;
    }
}
