package swlab.window;

import org.jspecify.annotations.Nullable;

/**
 * Where an algorithm reports each step by name, just after taking it. A final class with a null check, because that is what the
 * JIT compiler removes best when nobody listens.
 */
public final class Trace {
    public static final Trace OFF = new Trace(null);

    /** The details of a test. */
    public static final int HOLDS = -1;

    public static final int FAILS = -2;

    /** Hears each step. The detail is a slot or a position where the step has one, or a test's outcome. */
    public interface Listener {
        void on(String step, int detail);
    }

    private final @Nullable Listener listener;

    public Trace(@Nullable Listener listener) {
        this.listener = listener;
    }

    public void at(String step) {
        at(step, 0);
    }

    public void at(String step, int detail) {
        // Comparing with the constant saves a load at every step, which was half the cost of tracing when it is off.
        if (this != OFF && listener != null) {
            listener.on(step, detail);
        }
    }

    /** Reports a condition and hands it back. */
    public boolean test(String step, boolean outcome) {
        at(step, outcome ? HOLDS : FAILS);
        return outcome;
    }

    /** Reports a method's last step and hands back its result. */
    public <T> @Nullable T result(String step, @Nullable T result) {
        at(step);
        return result;
    }
}
