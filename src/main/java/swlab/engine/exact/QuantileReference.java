package swlab.engine.exact;

import java.util.ArrayDeque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Finds the true quantile with two heaps that meet at its rank. A value that leaves is marked, and removed later. */
public final class QuantileReference implements Reference {
    private static final int BALANCED_EVERY = 256;

    private static final class Entry {
        final Value value;
        final double number;
        boolean low;
        boolean gone;

        Entry(Value value) {
            this.value = value;
            this.number = value.asDouble();
        }

        static int compare(Entry a, Entry b) {
            int order = Double.compare(a.number, b.number);
            return order != 0 ? order : Value.compare(a.value, b.value);
        }
    }

    private final ArrayDeque<Entry> window = new ArrayDeque<>();
    private final PriorityQueue<Entry> lows = new PriorityQueue<>((a, b) -> Entry.compare(b, a));
    private final PriorityQueue<Entry> highs = new PriorityQueue<>(Entry::compare);
    private final Rank rank;
    private final NumberType numbers;
    private int lowCount;
    private int nans;

    public QuantileReference(Rank rank, NumberType numbers) {
        this.rank = rank;
        this.numbers = numbers;
    }

    @Override
    public void add(Element newest) {
        Entry entry = new Entry(newest.value());
        window.addLast(entry);
        nans += Double.isNaN(entry.number) ? 1 : 0;
        place(entry, lowCount > 0 && Entry.compare(entry, top(lows)) < 0);
        // Most moves between the heaps would cancel out, so the heaps are balanced only now and then.
        if (window.size() % BALANCED_EVERY == 0) {
            balance();
        }
    }

    @Override
    public void remove(Element oldest) {
        Entry entry = window.removeFirst();
        entry.gone = true;
        nans -= Double.isNaN(entry.number) ? 1 : 0;
        lowCount -= entry.low ? 1 : 0;
        if (lows.size() + highs.size() > 2 * window.size() + 16) {
            lows.removeIf(held -> held.gone);
            highs.removeIf(held -> held.gone);
        }
    }

    @Override
    public @Nullable Value result() {
        if (window.isEmpty()) {
            return null;
        }
        if (nans > 0) {
            return numbers.of(Double.NaN);
        }
        balance();
        Value lower = top(lows).value;
        return rank.between(lower, lowCount < window.size() ? top(highs).value : lower, window.size(), numbers);
    }

    private void balance() {
        int wanted = window.isEmpty() ? 0 : rank.below(window.size()) + 1;
        while (lowCount != wanted) {
            boolean raise = lowCount > wanted;
            PriorityQueue<Entry> from = raise ? lows : highs;
            Entry moved = top(from);
            from.remove();
            lowCount -= raise ? 1 : 0;
            place(moved, !raise);
        }
    }

    private void place(Entry entry, boolean low) {
        entry.low = low;
        lowCount += low ? 1 : 0;
        (low ? lows : highs).add(entry);
    }

    private static Entry top(PriorityQueue<Entry> heap) {
        while (heap.element().gone) {
            heap.remove();
        }
        return heap.element();
    }
}
