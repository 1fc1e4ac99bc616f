package swlab.window;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/** A stack with the verbs of the pseudocode. As a list it is read-only, and runs from bottom to top. */
public final class PlainStack<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;

    public PlainStack() {
        this(new ArrayList<>());
    }

    private PlainStack(List<T> items) {
        this.items = items;
    }

    public void push(T item) {
        items.add(item);
    }

    public T pop() {
        T item = top();
        items.remove(items.size() - 1);
        return item;
    }

    public T top() {
        if (items.isEmpty()) {
            throw new NoSuchElementException("the stack is empty");
        }
        return items.get(items.size() - 1);
    }

    public PlainStack<T> copy() {
        return new PlainStack<>(new ArrayList<>(items));
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }
}
