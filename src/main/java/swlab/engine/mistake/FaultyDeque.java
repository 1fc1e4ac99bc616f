package swlab.engine.mistake;

import static swlab.engine.mistake.Mistake.ALWAYS_EXPIRES;
import static swlab.engine.mistake.Mistake.DROPS_ONE;
import static swlab.engine.mistake.Mistake.EARLY_EXPIRY;
import static swlab.engine.mistake.Mistake.INDICES;
import static swlab.engine.mistake.Mistake.KEEPS_TIES;
import static swlab.engine.mistake.Mistake.LATE_EXPIRY;
import static swlab.engine.mistake.Mistake.NO_EXPIRY;
import static swlab.engine.mistake.Mistake.OPPOSITE;
import static swlab.engine.mistake.Mistake.READS_BACK;
import static swlab.engine.mistake.Mistake.TIES_BY_VALUE;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Inspector;
import swlab.window.MonotonicDeque.Entry;
import swlab.window.PlainDeque;
import swlab.window.Trace;
import swlab.window.Watchable;

/** The monotonic deque with one mistake. */
final class FaultyDeque<A> extends FaultyWindow<A> {
    private final Selective<Element, A, Value> op;
    private PlainDeque<Entry<A>> deque = new PlainDeque<>();

    /** The values of the entries and those of the window, for the mistakes that compare by value. */
    private PlainDeque<Value> kept = new PlainDeque<>();

    private PlainDeque<Value> window = new PlainDeque<>();
    private long pushed;

    FaultyDeque(Mistake mistake, Selective<Element, A, Value> op, Trace trace) {
        super(mistake, trace);
        this.op = op;
    }

    @Override
    public void push(Element value) {
        size++;
        window.append(value.value());
        A x = op.unit(value);
        while (!deque.isEmpty() && trace.test("COMPARE", drops(x, value.value()))) {
            deque.dropBack();
            kept.dropBack();
            trace.at("DROP_BACK");
            if (has(DROPS_ONE)) {
                break;
            }
        }
        deque.append(new Entry<>(x, pushed++));
        kept.append(value.value());
        trace.at("APPEND");
    }

    private boolean drops(A x, Value value) {
        A back = deque.back().value();
        return has(OPPOSITE)
                ? op.keepsNewer(x, back)
                : op.keepsNewer(back, x) && !(has(KEEPS_TIES) && kept.back().equals(value));
    }

    @Override
    public void pop() {
        long leaving = pushed - size--;
        Value value = window.dropFront();
        if (trace.test("POP_CHECK", !deque.isEmpty() && expires(leaving, value))) {
            deque.dropFront();
            kept.dropFront();
            trace.at("DROP_FRONT");
        }
    }

    private boolean expires(long leaving, Value value) {
        long front = deque.front().arrival();
        if (has(TIES_BY_VALUE)) {
            return kept.front().equals(value);
        }
        if (has(LATE_EXPIRY) || has(EARLY_EXPIRY)) {
            return has(LATE_EXPIRY) ? front < leaving : front <= leaving + 1;
        }
        return has(ALWAYS_EXPIRES) || (!has(NO_EXPIRY) && front == leaving);
    }

    @Override
    public @Nullable Value eval() {
        if (deque.isEmpty()) {
            return trace.result("EVAL", op.finalize(op.empty()));
        }
        Entry<A> entry = has(READS_BACK) ? deque.back() : deque.front();
        return trace.result("EVAL", has(INDICES) ? new Value.Whole(entry.arrival()) : op.finalize(entry.value()));
    }

    @Override
    public void inspect(Inspector<Element, A> inspector) {
        inspector.entries("deque", deque);
    }

    @Override
    public void copyFrom(Watchable<Element, A, Value> other) {
        FaultyDeque<A> source = (FaultyDeque<A>) other;
        deque = source.deque.copy();
        kept = source.kept.copy();
        window = source.window.copy();
        pushed = source.pushed;
        size = source.size;
    }
}
