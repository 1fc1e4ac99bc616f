package swlab.engine.mistake;

import static swlab.engine.mistake.Mistake.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** The plain loop over the window, with one mistake. */
final class FaultyRecompute<A> implements Window<Element, Value> {
    private final Mistake mistake;
    private final Aggregation<Element, A, Value> op;
    private final ArrayDeque<Element> values = new ArrayDeque<>();
    private @Nullable Element gone;
    private int size;

    FaultyRecompute(Mistake mistake, Aggregation<Element, A, Value> op) {
        this.mistake = mistake;
        this.op = op;
    }

    @Override
    public void push(Element x) {
        size++;
        values.addLast(x);
    }

    @Override
    public void pop() {
        size--;
        if (!has(NEVER_POPS)) {
            gone = values.removeFirst();
        }
    }

    @Override
    public @Nullable Value eval() {
        if (gone == null && (has(MISSES_FIRST) || has(MISSES_LAST))) {
            return null;
        }
        A agg = has(STARTS_AT_ZERO) ? op.unit(new Element(0, new Value.Real(0))) : op.empty();
        for (Element x : visited()) {
            agg = has(SWAPPED_ORDER) ? op.combine(op.unit(x), agg) : op.combine(agg, op.unit(x));
        }
        return finish(op.finalize(agg));
    }

    private List<Element> visited() {
        boolean late = has(LAGGED) || has(MISSES_LAST);
        List<Element> all = new ArrayList<>(values);
        if (!all.isEmpty() && (late || has(MISSES_NEWEST) || has(TOO_SHORT))) {
            all.remove(has(TOO_SHORT) ? 0 : all.size() - 1);
        }
        if (gone != null && (late || has(TOO_LONG))) {
            all.add(0, gone);
        }
        return all;
    }

    private @Nullable Value finish(@Nullable Value result) {
        if (result == null) {
            return null;
        }
        double x = result.asDouble();
        return switch (mistake) {
            case WHOLE_DIVISION -> new Value.Real(x - x % 1);
            case WHOLE_DIVISION_DOWN -> new Value.Real(Math.floor(x));
            case SINGLE_PRECISION -> new Value.Real((float) x);
            default -> result;
        };
    }

    @Override
    public int size() {
        return size;
    }

    private boolean has(Mistake which) {
        return mistake == which;
    }
}
