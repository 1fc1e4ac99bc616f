package swlab.window;

import org.jspecify.annotations.Nullable;

/**
 * A queue that knows the aggregate of its contents. If the aggregation throws in a combine during a push or a pop, that
 * operation is left half done and the window must be thrown away.
 *
 * @param <V> a pushed value
 * @param <O> the result
 */
public interface Window<V, O> {
    /** Adds a newest value. */
    void push(V value);

    /**
     * Removes the oldest value.
     *
     * @throws NoSuchElementException if the window is empty, which leaves it unchanged
     */
    void pop();

    /** The result for the values now inside, or null if the aggregation has none. Changes nothing. */
    @Nullable
    O eval();

    int size();
}
