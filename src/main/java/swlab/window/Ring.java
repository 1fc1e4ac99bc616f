package swlab.window;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A deque in a circular buffer. Like {@link java.util.ArrayDeque} it doubles when full and never shrinks. It is also
 * addressed by arrival number, so that a marker stays valid when the buffer wraps or grows, and its copies share
 * {@link Pages}.
 */
final class Ring<T> implements Iterable<T> {
    private static final int LEAST_CAPACITY = 8;
    private static final Object[] NO_SLOTS = {};

    /** A copy that would be emptier than this is laid out anew, so that it is not as large as the ring once was. */
    private static final int SPARSE = 64;

    /** In place of the slots, in a copy. */
    private @Nullable Pages<T> pages;

    private @Nullable Object[] slots;
    private int capacity;
    private long front;
    private long end;

    Ring() {
        this(LEAST_CAPACITY, null);
    }

    private Ring(int capacity, @Nullable Pages<T> pages) {
        this.capacity = capacity;
        this.pages = pages;
        this.slots = pages == null ? new Object[capacity] : NO_SLOTS;
    }

    /** The arrival number of the oldest item. */
    long front() {
        return front;
    }

    /** The arrival number that the next item will get. */
    long end() {
        return end;
    }

    int size() {
        return (int) (end - front);
    }

    boolean isEmpty() {
        return front == end;
    }

    T get(long arrival) {
        Objects.checkIndex(arrival - front, end - front);
        return load(arrival);
    }

    T getFirst() {
        return load(front);
    }

    T getLast() {
        return load(end - 1);
    }

    void set(long arrival, T item) {
        store(arrival, item);
    }

    void addLast(T item) {
        requireNonNull(item);
        if (size() == capacity) {
            grow();
        }
        store(end++, item);
    }

    T removeFirst() {
        T item = getFirst();
        store(front++, null);
        return item;
    }

    T removeLast() {
        T item = getLast();
        store(--end, null);
        return item;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private long next = front;

            @Override
            public boolean hasNext() {
                return next < end;
            }

            @Override
            public T next() {
                return load(next++);
            }
        };
    }

    Ring<T> copy() {
        if (pages == null || capacity > SPARSE * Math.max(LEAST_CAPACITY, (long) size())) {
            return relaid(Math.max(LEAST_CAPACITY, 2 * Integer.highestOneBit(size())));
        }
        Ring<T> copy = new Ring<>(capacity, Pages.copyOf(pages));
        copy.front = front;
        copy.end = end;
        return copy;
    }

    /** The items as they are now, oldest first, in a list that the caller may change. */
    List<T> toList() {
        if (pages != null) {
            return new Contents<>(copy());
        }
        List<T> items = new ArrayList<>(size());
        forEach(items::add);
        return items;
    }

    /** An empty slot holds null, so this also refuses to read an empty ring. */
    @SuppressWarnings("unchecked") // only items are ever stored
    private T load(long arrival) {
        return requireNonNull(
                pages == null
                        ? (T) slots[(int) arrival & (slots.length - 1)]
                        : pages.get((int) arrival & (capacity - 1)));
    }

    private void store(long arrival, @Nullable T item) {
        if (pages == null) {
            slots[(int) arrival & (slots.length - 1)] = item;
        } else {
            pages.put((int) arrival & (capacity - 1), item);
        }
    }

    private void grow() {
        int larger = Math.multiplyExact(2, capacity);
        if (pages != null) {
            pages = relaid(larger).pages;
        } else {
            // In twice the room, each arrival's slot is its old one or that plus the old capacity.
            slots = Arrays.copyOf(slots, larger);
            System.arraycopy(slots, 0, slots, capacity, capacity);
            int free = (int) end & (larger - 1);
            Arrays.fill(slots, free, Math.min(free + capacity, larger), null);
            Arrays.fill(slots, 0, Math.max(0, free - capacity), null);
        }
        capacity = larger;
    }

    /** The items in a new, paged ring, whose capacity must be a power of two. */
    private Ring<T> relaid(int newCapacity) {
        Ring<T> other = new Ring<>(newCapacity, Pages.filled(newCapacity, null));
        other.front = front;
        other.end = end;
        for (long arrival = front; arrival < end; arrival++) {
            other.store(arrival, load(arrival));
        }
        return other;
    }
}
