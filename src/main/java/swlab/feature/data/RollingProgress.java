package swlab.feature.data;

/** Hears how far a long task has come. It stops the task by throwing. */
public interface RollingProgress {
    RollingProgress NONE = fraction -> {};

    /** How many rows pass between two reports, less one; use it as a mask. */
    int STRIDE = (1 << 12) - 1;

    /** From 0 to 1, or negative if unknown. */
    void report(double fraction);
}
