package swlab.feature.bench.subject;

/**
 * Slides a window over values: for each, a pop if the window is full, a push and an eval. A pass returns the checksum of
 * its results. An array with an entry for each step has element i's at {@code STEPS * i + POP}, and so on.
 */
public interface Passes {
    int POP = 0;
    int PUSH = 1;
    int EVAL = 2;
    int STEPS = 3;

    long slide(Object[] values, int window);

    /** Reads the clock after every step. */
    long slide(Object[] values, int window, int[] nanos);
}
