package swlab.feature.bench;

import java.util.function.IntFunction;

/**
 * Runs one contender over the steps of a {@link Schedule}. A pass returns a checksum of its results. This interface
 * is all that a {@link PrivateCopy} shares with its caller, so it is public and names no type of ours.
 */
public interface Passes {
    byte POP = 0;
    byte PUSH = 1;
    byte EVAL = 2;

    long slide(Object[] values, byte[] steps);

    /** Reads the clock after every step. */
    long slide(Object[] values, byte[] steps, int[] nanos);

    /** The window after so many pushes and pops, with values that nothing else holds. */
    Object fill(IntFunction<Object> values, byte[] steps, int operations);
}
