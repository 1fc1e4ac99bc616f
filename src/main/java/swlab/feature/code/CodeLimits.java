package swlab.feature.code;

import java.util.Map;

/** How much a solution may do. docs/your-code.md states the same figures. */
final class CodeLimits {
    public static final int SOURCE_CHARACTERS = 50_000;
    /** Lines run on one input. */
    public static final int STEPS = 1_000_000;

    public static final int RECORDED_STEPS = 200_000;

    /** Lines run on one of the long inputs that show how the work grows. */
    static final int GROWTH_STEPS = 5_000_000;
    /** Processor time for one batch of tests. */
    static final int SECONDS = 5;
    /** Processor time for compiling or recording. */
    static final int LONG_SECONDS = 30;

    private CodeLimits() {}

    static Map<String, Integer> forChild(int steps) {
        return Map.of(
                "steps", steps,
                // Values that library calls walk over or move.
                "work", 50_000_000,
                "printed", 50_000_000,
                // The rest bound a recording: printed text, steps, depth of calls, items of one object, and items in
                // all.
                "shown", 10_000,
                "recorded", RECORDED_STEPS,
                "depth", 200,
                "size", 100_000,
                "items", 3_000_000);
    }
}
