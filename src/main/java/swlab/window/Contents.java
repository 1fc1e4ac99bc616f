package swlab.window;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A ring that nobody else holds, as a list. Reading a few items touches no others; the first change copies them all. */
final class Contents<T> extends AbstractList<T> implements RandomAccess {
    private final Ring<T> ring;
    private @Nullable List<T> changed;

    Contents(Ring<T> ring) {
        this.ring = ring;
    }

    @Override
    public T get(int index) {
        return changed == null ? ring.get(ring.front() + index) : changed.get(index);
    }

    @Override
    public int size() {
        return changed == null ? ring.size() : changed.size();
    }

    @Override
    public T set(int index, T item) {
        return changeable().set(index, item);
    }

    @Override
    public void add(int index, T item) {
        changeable().add(index, item);
        modCount++;
    }

    @Override
    public T remove(int index) {
        modCount++;
        return changeable().remove(index);
    }

    @Override
    protected void removeRange(int from, int to) {
        changeable().subList(from, to).clear();
        modCount++;
    }

    private List<T> changeable() {
        if (changed == null) {
            changed = new ArrayList<>(this);
        }
        return changed;
    }
}
