package swlab.window;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Is told the lists and variables of a window, by their names in the pseudocode. It must not change them. */
public interface Inspector<V, A> {
    /** Values as they were pushed. A {@link PlainStack} is drawn upright, and any other list as a row. */
    void values(String name, List<V> values);

    void aggregates(String name, List<A> aggregates);

    /** Aggregates of single values, each with its arrival number. */
    void entries(String name, List<MonotonicDeque.Entry<A>> entries);

    void numbers(String name, List<? extends Number> numbers);

    /** Null if the variable holds nothing of use at present. */
    void aggregate(String name, @Nullable A aggregate);

    void number(String name, double number);

    /** A position or a count. It is not counted as a cell of storage. */
    void index(String name, long index);

    /** The values that went into each aggregate of a list or variable, for a window that may have got them wrong. */
    default void covers(String name, List<List<V>> values) {}
}
