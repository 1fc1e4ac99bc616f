package swlab.engine.mistake;

import static swlab.engine.mistake.Mistake.*;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** Two stacks with one mistake. */
final class FaultyStacks<A> implements Window<Element, Value> {
    private final Mistake mistake;
    private final Aggregation<Element, A, Value> op;
    private final ArrayDeque<Element> values = new ArrayDeque<>();
    private final ArrayDeque<A> cumAggs = new ArrayDeque<>();
    private final ArrayDeque<Element> moved = new ArrayDeque<>();
    private A valuesAgg;
    private int size;

    FaultyStacks(Mistake mistake, Aggregation<Element, A, Value> op) {
        this.mistake = mistake;
        this.op = op;
        this.valuesAgg = op.empty();
    }

    @Override
    public void push(Element x) {
        size++;
        values.addLast(x);
        valuesAgg = combine(valuesAgg, op.unit(x), false);
    }

    @Override
    public void pop() {
        size--;
        while (has(EVERY_POP_BACK) && !cumAggs.isEmpty()) {
            cumAggs.removeFirst();
            values.addFirst(moved.removeFirst());
        }
        if (has(EVERY_POP) || (cumAggs.isEmpty() && !has(NEVER_FLIPS))) {
            flip();
            if (has(FLIP_ONLY)) {
                return;
            }
        }
        cumAggs.removeLast();
        moved.removeLast();
    }

    private void flip() {
        A agg = top();
        while (!values.isEmpty()) {
            Element x = has(PREFIX) ? values.removeFirst() : values.removeLast();
            agg = has(BARE_VALUES) ? op.unit(x) : combine(op.unit(x), agg, has(SWAPPED) || has(PREFIX));
            cumAggs.addLast(agg);
            moved.addLast(x);
        }
        if (!has(STALE_AGG)) {
            valuesAgg = op.empty();
        }
    }

    @Override
    public @Nullable Value eval() {
        return op.finalize(
                has(TOP_ONLY) && !cumAggs.isEmpty() ? top() : combine(top(), valuesAgg, has(SWAPPED_IN_EVAL)));
    }

    @Override
    public int size() {
        return size;
    }

    private A top() {
        return cumAggs.isEmpty() ? op.empty() : cumAggs.getLast();
    }

    private A combine(A older, A newer, boolean swapped) {
        return swapped || has(SWAPPED_EVERYWHERE) ? op.combine(newer, older) : op.combine(older, newer);
    }

    private boolean has(Mistake which) {
        return mistake == which;
    }
}
