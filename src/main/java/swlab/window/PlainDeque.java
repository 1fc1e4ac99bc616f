package swlab.window;

import java.util.AbstractList;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A deque with the verbs of the pseudocode, in a circular array that doubles when it is full. Unlike an ArrayDeque it
 * is a list too, from front to back, so that a picture can read a few items of a large one.
 */
public final class PlainDeque<T> extends AbstractList<T> implements RandomAccess {
    /** Its length is a power of two. */
    private @Nullable Object[] slots = new Object[8];

    private int head;
    private int size;

    public void append(T item) {
        if (size == slots.length) {
            slots = unrolled(Math.multiplyExact(2, size));
            head = 0;
        }
        slots[slot(size++)] = item;
    }

    public T front() {
        requireAnItem();
        return get(0);
    }

    public T back() {
        requireAnItem();
        return get(size - 1);
    }

    public T dropFront() {
        T item = front();
        slots[head] = null;
        head = slot(1);
        size--;
        return item;
    }

    public T dropBack() {
        T item = back();
        slots[slot(--size)] = null;
        return item;
    }

    public PlainDeque<T> copy() {
        PlainDeque<T> copy = new PlainDeque<>();
        copy.slots = unrolled(2 * Integer.highestOneBit(size | 4));
        copy.size = size;
        return copy;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The slots in use hold nothing but items.
    public T get(int index) {
        return (T) slots[slot(Objects.checkIndex(index, size))];
    }

    @Override
    public T set(int index, T item) {
        T old = get(index);
        slots[slot(index)] = item;
        return old;
    }

    @Override
    public int size() {
        return size;
    }

    private int slot(int index) {
        return (head + index) & (slots.length - 1);
    }

    private void requireAnItem() {
        if (size == 0) {
            throw new NoSuchElementException("the deque is empty");
        }
    }

    /** The items at the start of a new array. */
    private @Nullable Object[] unrolled(int capacity) {
        @Nullable Object[] items = new Object[capacity];
        int beforeWrap = Math.min(size, slots.length - head);
        System.arraycopy(slots, head, items, 0, beforeWrap);
        System.arraycopy(slots, 0, items, beforeWrap, size - beforeWrap);
        return items;
    }
}
