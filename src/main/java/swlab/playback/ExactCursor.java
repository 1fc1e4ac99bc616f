package swlab.playback;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.exact.Reference;
import swlab.aggregation.lab.LabAggregation;
import swlab.scenario.Operations;
import swlab.value.Value;

/** The exact result at any point of a run. It slides forwards when that is the shorter way, and otherwise starts again. */
public final class ExactCursor {
    /** As a fraction of the window, since taking a value out can cost several times as much as putting one in. */
    private static final int LONGEST_SLIDE = 8;

    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private @Nullable Reference reference;
    private @Nullable Value result;
    private @Nullable Value resultBefore;
    private int done;
    private int doneBefore = -1;

    public ExactCursor(LabAggregation<?> aggregation, Operations operations) {
        this.aggregation = aggregation;
        this.operations = operations;
        this.reference = aggregation.reference();
        this.result = reference == null ? null : reference.result();
    }

    /** Null if there is no result, or the aggregation has no reference. */
    public synchronized @Nullable Value after(int target) {
        if (reference == null || target == done) {
            return result;
        }
        // In the middle of an operation, a lane may still hold the window before it.
        if (target == doneBefore) {
            return resultBefore;
        }
        if (target < done || target - done > operations.window(target).size() / LONGEST_SLIDE + 1) {
            reference = requireNonNull(aggregation.reference());
            operations.window(target).forEach(reference::add);
        } else {
            for (int operation = done + 1; operation <= target; operation++) {
                if (operations.isPush(operation)) {
                    reference.add(operations.element(operation));
                } else {
                    reference.remove(operations.element(operation));
                }
            }
        }
        doneBefore = done;
        resultBefore = result;
        done = target;
        result = reference.result();
        return result;
    }
}
