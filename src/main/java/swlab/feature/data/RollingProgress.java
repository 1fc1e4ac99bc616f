package swlab.feature.data;

/** Receives the progress of a long task. It can stop the task by throwing. */
public interface RollingProgress {
    RollingProgress NONE = fraction -> {};

    /** A mask for the row number. Progress is reported when the masked number is 0. */
    int STRIDE = (1 << 12) - 1;

    /** From 0 to 1, or negative if unknown. */
    void report(double fraction);
}
