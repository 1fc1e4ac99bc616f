package swlab.window;

import java.util.List;

/** A queue whose items are addressed by arrival number, so that a marker stays valid while older items leave. */
final class Ring<T> {
    private PlainDeque<T> items = new PlainDeque<>();
    private long front;

    /** The arrival number of the oldest item. The first item ever appended has number 0. */
    long front() {
        return front;
    }

    /** The arrival number that the next item will get. */
    long end() {
        return front + items.size();
    }

    int size() {
        return items.size();
    }

    T get(long arrival) {
        return items.get((int) (arrival - front));
    }

    void set(long arrival, T item) {
        items.set((int) (arrival - front), item);
    }

    void append(T item) {
        items.append(item);
    }

    void dropFront() {
        items.dropFront();
        front++;
    }

    /** Oldest first. */
    List<T> items() {
        return items;
    }

    Ring<T> copy() {
        Ring<T> copy = new Ring<>();
        copy.items = items.copy();
        copy.front = front;
        return copy;
    }
}
