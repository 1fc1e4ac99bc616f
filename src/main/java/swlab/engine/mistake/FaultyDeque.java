package swlab.engine.mistake;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Selective;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** The monotonic deque with one mistake. */
final class FaultyDeque<A> implements Window<Element, Value> {
    private record Entry(Element element, long arrival) {}

    private final Mistake mistake;
    private final Selective<Element, A, Value> op;
    private final ArrayDeque<Entry> deque = new ArrayDeque<>();
    private final ArrayDeque<Element> window = new ArrayDeque<>();
    private long pushed;

    FaultyDeque(Mistake mistake, Selective<Element, A, Value> op) {
        this.mistake = mistake;
        this.op = op;
    }

    @Override
    public void push(Element x) {
        while (!deque.isEmpty() && drops(x, deque.getLast().element())) {
            deque.removeLast();
            if (mistake == Mistake.DROPS_ONE) {
                break;
            }
        }
        deque.addLast(new Entry(x, pushed++));
        window.addLast(x);
    }

    private boolean drops(Element x, Element back) {
        return switch (mistake) {
            case OPPOSITE -> op.keepsNewer(op.unit(x), op.unit(back));
            case KEEPS_TIES ->
                op.keepsNewer(op.unit(back), op.unit(x)) && !x.value().equals(back.value());
            default -> op.keepsNewer(op.unit(back), op.unit(x));
        };
    }

    @Override
    public void pop() {
        long leaving = pushed - window.size();
        Element x = window.removeFirst();
        if (!deque.isEmpty() && expires(deque.getFirst(), leaving, x)) {
            deque.removeFirst();
        }
    }

    private boolean expires(Entry front, long leaving, Element x) {
        return switch (mistake) {
            case TIES_BY_VALUE -> front.element().value().equals(x.value());
            case NO_EXPIRY -> false;
            case ALWAYS_EXPIRES -> true;
            case LATE_EXPIRY -> front.arrival() < leaving;
            case EARLY_EXPIRY -> front.arrival() <= leaving + 1;
            default -> front.arrival() == leaving;
        };
    }

    @Override
    public @Nullable Value eval() {
        if (deque.isEmpty()) {
            return op.finalize(op.empty());
        }
        Entry entry = mistake == Mistake.READS_BACK ? deque.getLast() : deque.getFirst();
        return mistake == Mistake.INDICES ? new Value.Whole(entry.arrival()) : op.finalize(op.unit(entry.element()));
    }

    @Override
    public int size() {
        return window.size();
    }
}
