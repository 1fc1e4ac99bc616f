package swlab.playback;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.exact.Reference;
import swlab.aggregation.exact.Stretches;
import swlab.aggregation.lab.LabAggregation;
import swlab.scenario.Operations;
import swlab.value.Value;

/** The exact result at any point of a run. It slides a reference along for a caller that walks, and jumps for one that seeks. */
public final class ExactCursor {
    /** As a fraction of the window, since taking a value out can cost several times as much as putting one in. */
    private static final int LONGEST_SLIDE = 8;

    /** After so many short moves forwards in a row, filling a reference is likely to pay. */
    private static final int WALK = 64;

    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private final @Nullable Stretches stretches;
    private @Nullable Reference reference;
    private int slid;
    private int shortMoves;
    private @Nullable Value result;
    private @Nullable Value resultBefore;
    private int done;
    private int doneBefore = -1;

    public ExactCursor(LabAggregation<?> aggregation, Operations operations) {
        this.aggregation = aggregation;
        this.operations = operations;
        this.reference = aggregation.reference();
        this.stretches = reference == null ? null : reference.stretches(operations.elements());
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
        shortMoves = isNear(done, target) ? shortMoves + 1 : 0;
        doneBefore = done;
        resultBefore = result;
        done = target;
        if (stretches != null && shortMoves < WALK && (target < slid || target > slid + WALK)) {
            result = stretches.result(operations.first(target), operations.end(target));
            return result;
        }
        if (isNear(slid, target)) {
            slide(reference, target);
        } else {
            reference = requireNonNull(aggregation.reference());
            operations.window(target).forEach(reference::add);
        }
        slid = target;
        result = reference.result();
        return result;
    }

    private boolean isNear(int from, int to) {
        return to >= from && to - from <= operations.window(to).size() / LONGEST_SLIDE + 1;
    }

    private void slide(Reference sliding, int target) {
        for (int operation = slid + 1; operation <= target; operation++) {
            if (operations.isPush(operation)) {
                sliding.add(operations.element(operation));
            } else {
                sliding.remove(operations.element(operation));
            }
        }
    }
}
