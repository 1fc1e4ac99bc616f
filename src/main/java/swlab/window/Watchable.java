package swlab.window;

/**
 * A window that the lab can draw, and run again from any point. It also reports its steps to a {@link Trace}.
 *
 * @param <A> the aggregate
 */
public interface Watchable<V, A, O> extends Window<V, O> {
    /** Names its lists and variables. It is called after every operation, so it hands them over without copying. */
    void inspect(Inspector<V, A> inspector);

    /** Takes on the state of another window of its own class. Afterwards neither is changed by using the other. */
    void copyFrom(Watchable<V, A, O> other);
}
