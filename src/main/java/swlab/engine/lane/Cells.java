package swlab.engine.lane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.window.Inspector;
import swlab.window.MonotonicDeque;
import swlab.window.Watchable;

/** Counts what a window holds. Unlike a {@link State} it is cheap enough to use after each of a million operations. */
public final class Cells<V, A> implements Inspector<V, A> {
    private final List<String> names = new ArrayList<>();
    private long[] numbers = new long[4];
    private int total;

    /** Counts the values and aggregates that a window holds, and remembers its parts for {@link #of}. */
    public int count(Watchable<V, A, ?> window) {
        names.clear();
        total = 0;
        window.inspect(this);
        return total;
    }

    /** The length of a list, or the value of an index. */
    public int of(String name) {
        return (int) numbers[names.indexOf(name)];
    }

    @Override
    public void values(String name, List<V> values) {
        list(name, values);
    }

    @Override
    public void aggregates(String name, List<A> aggregates) {
        list(name, aggregates);
    }

    @Override
    public void entries(String name, List<MonotonicDeque.Entry<A>> entries) {
        list(name, entries);
    }

    @Override
    public void numbers(String name, List<? extends Number> items) {
        list(name, items);
    }

    @Override
    public void aggregate(String name, @Nullable A aggregate) {
        total++;
    }

    @Override
    public void number(String name, double number) {
        total++;
    }

    @Override
    public void index(String name, long index) {
        if (names.size() == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
        numbers[names.size()] = index;
        names.add(name);
    }

    private void list(String name, List<?> items) {
        total += items.size();
        index(name, items.size());
    }
}
