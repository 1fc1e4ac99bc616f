package swlab.engine.mistake;

import static swlab.engine.mistake.Mistake.BARE_VALUES;
import static swlab.engine.mistake.Mistake.EVERY_POP;
import static swlab.engine.mistake.Mistake.EVERY_POP_BACK;
import static swlab.engine.mistake.Mistake.FLIP_ONLY;
import static swlab.engine.mistake.Mistake.NEVER_FLIPS;
import static swlab.engine.mistake.Mistake.PREFIX;
import static swlab.engine.mistake.Mistake.STALE_AGG;
import static swlab.engine.mistake.Mistake.SWAPPED;
import static swlab.engine.mistake.Mistake.SWAPPED_EVERYWHERE;
import static swlab.engine.mistake.Mistake.SWAPPED_IN_EVAL;
import static swlab.engine.mistake.Mistake.TOP_ONLY;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Inspector;
import swlab.window.PlainDeque;
import swlab.window.PlainStack;
import swlab.window.Trace;
import swlab.window.Watchable;

/** Two stacks with one mistake. It also notes which values each aggregate covers, for the picture cannot assume that. */
final class FaultyStacks<A> extends FaultyWindow<A> {
    private final Aggregation<Element, A, Value> op;
    private final boolean drawn;
    private PlainDeque<Element> values = new PlainDeque<>();
    private PlainStack<A> cumAggs = new PlainStack<>();
    private A valuesAgg;
    private PlainStack<Covered> inCells = new PlainStack<>();
    private Covered inValuesAgg = Covered.NOTHING;

    FaultyStacks(Mistake mistake, Aggregation<Element, A, Value> op, Trace trace, boolean drawn) {
        super(mistake, trace);
        this.drawn = drawn;
        this.op = op;
        this.valuesAgg = op.empty();
    }

    @Override
    public void push(Element x) {
        size++;
        values.append(x);
        trace.at("PUSH_VALUE");
        valuesAgg = combine(valuesAgg, op.unit(x), has(SWAPPED_EVERYWHERE));
        // If values_agg is never reset this grows without end, so it is kept only for a picture.
        inValuesAgg = drawn ? inValuesAgg.with(x, has(SWAPPED_EVERYWHERE)) : Covered.NOTHING;
        trace.at("PUSH_COMBINE");
    }

    @Override
    public void pop() {
        size--;
        if (has(EVERY_POP_BACK)) {
            flipBack();
        }
        if (trace.test("POP_CHECK", has(EVERY_POP) || (cumAggs.isEmpty() && !has(NEVER_FLIPS)))) {
            flip();
            if (has(FLIP_ONLY)) {
                return;
            }
        }
        cumAggs.pop();
        inCells.pop();
        trace.at("POP_TOP");
    }

    private void flip() {
        A agg = top();
        Covered inAgg = inCells.isEmpty() ? Covered.NOTHING : inCells.top();
        boolean swapped = has(SWAPPED) || has(SWAPPED_EVERYWHERE) || has(PREFIX);
        trace.at("FLIP_START");
        while (!values.isEmpty()) {
            Element x = has(PREFIX) ? values.dropFront() : values.dropBack();
            agg = has(BARE_VALUES) ? op.unit(x) : combine(op.unit(x), agg, swapped);
            inAgg = (has(BARE_VALUES) ? Covered.NOTHING : inAgg).with(x, !swapped);
            cumAggs.push(agg);
            inCells.push(inAgg);
            trace.at("FLIP_MOVE");
        }
        if (!has(STALE_AGG)) {
            valuesAgg = op.empty();
            inValuesAgg = Covered.NOTHING;
        }
        trace.at("FLIP_RESET");
    }

    private void flipBack() {
        PlainDeque<Element> all = new PlainDeque<>();
        (inCells.isEmpty() ? Covered.NOTHING : inCells.top()).forEach(all::append);
        values.forEach(all::append);
        values = all;
        cumAggs = new PlainStack<>();
        inCells = new PlainStack<>();
        trace.at("FLIP_BACK");
    }

    @Override
    public @Nullable Value eval() {
        A whole = has(TOP_ONLY) && !cumAggs.isEmpty()
                ? top()
                : combine(top(), valuesAgg, has(SWAPPED_IN_EVAL) || has(SWAPPED_EVERYWHERE));
        return trace.result("EVAL", op.finalize(whole));
    }

    @Override
    public void inspect(Inspector<Element, A> inspector) {
        inspector.values("values", values);
        inspector.aggregate("values_agg", valuesAgg);
        inspector.aggregates("cum_aggs", cumAggs);
        inspector.covers("cum_aggs", Collections.unmodifiableList(inCells));
        inspector.covers("values_agg", List.of(inValuesAgg));
    }

    @Override
    public void copyFrom(Watchable<Element, A, Value> other) {
        FaultyStacks<A> source = (FaultyStacks<A>) other;
        values = source.values.copy();
        cumAggs = source.cumAggs.copy();
        valuesAgg = source.valuesAgg;
        inCells = source.inCells.copy();
        inValuesAgg = source.inValuesAgg;
        size = source.size;
    }

    private A top() {
        return cumAggs.isEmpty() ? op.empty() : cumAggs.top();
    }

    private A combine(A older, A newer, boolean swapped) {
        return swapped ? op.combine(newer, older) : op.combine(older, newer);
    }
}
