package swlab.engine.playback;

import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Value;

/** Finds the first result of a faulty version that is wrong by more than ordinary rounding. */
final class FirstWrong {

    private final Operations operations;
    private final ExactCursor right;
    private final Referee referee;
    private int inFullWindow;
    private int inHalfSlidWindow;

    FirstWrong(LabAggregation<?> aggregation, Operations operations) {
        this.operations = operations;
        this.referee = new Referee(aggregation, operations);
        this.right = ExactCursor.ofAny(aggregation, operations);
    }

    void check(int operation, @Nullable Value result) {
        if (inFullWindow == 0
                && referee.judge(operation, result, right.after(operation)).isWrong()) {
            if (!operations.get(operation).automatic()) {
                inFullWindow = operation;
            } else if (inHalfSlidWindow == 0) {
                inHalfSlidWindow = operation;
            }
        }
    }

    /**
     * Returns 0 if no result is wrong. A program never sees the result between a pop and the push that caused it, so
     * such a result counts only if no other is wrong.
     */
    int operation() {
        return inFullWindow > 0 ? inFullWindow : inHalfSlidWindow;
    }
}
