package swlab.engine.mistake;

import static swlab.engine.mistake.Mistake.LAGGED;
import static swlab.engine.mistake.Mistake.MISSES_FIRST;
import static swlab.engine.mistake.Mistake.MISSES_LAST;
import static swlab.engine.mistake.Mistake.MISSES_NEWEST;
import static swlab.engine.mistake.Mistake.NEVER_POPS;
import static swlab.engine.mistake.Mistake.SINGLE_PRECISION;
import static swlab.engine.mistake.Mistake.STARTS_AT_ZERO;
import static swlab.engine.mistake.Mistake.SWAPPED_ORDER;
import static swlab.engine.mistake.Mistake.TOO_LONG;
import static swlab.engine.mistake.Mistake.TOO_SHORT;
import static swlab.engine.mistake.Mistake.WHOLE_DIVISION;
import static swlab.engine.mistake.Mistake.WHOLE_DIVISION_DOWN;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Inspector;
import swlab.window.PlainDeque;
import swlab.window.Trace;
import swlab.window.Watchable;

/** The plain loop over the window, with one mistake. Each COMBINE step has the arrival of its value as its detail. */
final class FaultyRecompute<A> extends FaultyWindow<A> {
    private final Aggregation<Element, A, Value> op;
    private PlainDeque<Element> values = new PlainDeque<>();
    private @Nullable Element gone;

    FaultyRecompute(Mistake mistake, Aggregation<Element, A, Value> op, Trace trace) {
        super(mistake, trace);
        this.op = op;
    }

    @Override
    public void push(Element x) {
        size++;
        values.append(x);
        trace.at("PUSH_VALUE");
    }

    @Override
    public void pop() {
        size--;
        if (!has(NEVER_POPS)) {
            gone = values.dropFront();
        }
        trace.at("POP_VALUE");
    }

    @Override
    public @Nullable Value eval() {
        if (gone == null && (has(MISSES_FIRST) || has(MISSES_LAST))) {
            return trace.result("NOT_YET", null);
        }
        boolean late = has(LAGGED) || has(MISSES_LAST);
        A agg = has(STARTS_AT_ZERO) ? op.unit(new Element(0, new Value.Real(0))) : op.empty();
        trace.at("START");
        if (gone != null && (late || has(TOO_LONG))) {
            agg = add(agg, gone);
        }
        for (int i = has(TOO_SHORT) ? 1 : 0; i < values.size() - (late || has(MISSES_NEWEST) ? 1 : 0); i++) {
            agg = add(agg, values.get(i));
        }
        Value result = op.finalize(agg);
        return trace.result("EVAL", result == null ? null : rounded(result));
    }

    private A add(A agg, Element x) {
        A more = has(SWAPPED_ORDER) ? op.combine(op.unit(x), agg) : op.combine(agg, op.unit(x));
        trace.at("COMBINE", x.arrival());
        return more;
    }

    private Value rounded(Value result) {
        double x = result.asDouble();
        if (has(WHOLE_DIVISION) || has(WHOLE_DIVISION_DOWN)) {
            return new Value.Real(has(WHOLE_DIVISION) && x < 0 ? Math.ceil(x) + 0.0 : Math.floor(x));
        }
        return has(SINGLE_PRECISION) ? new Value.Real((float) x) : result;
    }

    @Override
    public void inspect(Inspector<Element, A> inspector) {
        inspector.values("values", values);
    }

    @Override
    public void copyFrom(Watchable<Element, A, Value> other) {
        FaultyRecompute<A> source = (FaultyRecompute<A>) other;
        values = source.values.copy();
        gone = source.gone;
        size = source.size;
    }
}
