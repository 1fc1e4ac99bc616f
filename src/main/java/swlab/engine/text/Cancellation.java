package swlab.engine.text;

import java.util.concurrent.CancellationException;

/** Slow work is cancelled by interrupting its thread. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if this thread is interrupted, and leaves it so. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
