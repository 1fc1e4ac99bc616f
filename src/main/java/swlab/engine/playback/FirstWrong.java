package swlab.engine.playback;

import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.exact.Accuracy;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Value;

/** Finds the first result of a faulty version that is wrong by more than the rounding of a float. */
final class FirstWrong {
    private static final double DOUBLE_ROUNDING = 1e-9;
    private static final double FLOAT_ROUNDING = 1e-4;

    private final Operations operations;
    private final ExactCursor right;
    private int inFullWindow;
    private int inHalfSlidWindow;

    FirstWrong(LabAggregation<?> aggregation, Operations operations) {
        this.operations = operations;
        this.right = ExactCursor.ofAny(aggregation, operations);
    }

    void check(int operation, @Nullable Value result) {
        if (inFullWindow == 0 && isWrong(result, right.after(operation))) {
            if (!operations.get(operation).automatic()) {
                inFullWindow = operation;
            } else if (inHalfSlidWindow == 0) {
                inHalfSlidWindow = operation;
            }
        }
    }

    /** 0 if there is none. The result between a pop and the push that caused it is no output, so it is a last resort. */
    int operation() {
        return inFullWindow > 0 ? inFullWindow : inHalfSlidWindow;
    }

    private static boolean isWrong(@Nullable Value result, @Nullable Value right) {
        double share =
                right instanceof Value.Real ? DOUBLE_ROUNDING : right instanceof Value.Single ? FLOAT_ROUNDING : 0;
        double slack = right != null && Double.isFinite(right.asDouble()) ? share * Math.abs(right.asDouble()) : 0;
        return new Accuracy(result, right).absolute() > slack;
    }
}
