package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.exact.Reference;
import swlab.engine.exact.Stretches;
import swlab.engine.lane.Recent;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Value;

/**
 * The exact result at any point of a run. It slides a reference along for a caller that walks, and jumps for one that
 * seeks. After a jump, each step of a walk fills a part of the new reference, so that no step waits for all of it.
 */
public final class ExactCursor {
    /** As a fraction of the window, since taking a value out can cost several times as much as putting one in. */
    private static final int LONGEST_SLIDE = 8;

    /** A step of a walk adds so many missing values. It is no longer than that, so it never removes a missing one. */
    static final int FILLED_AT_ONCE = 2048;

    private final Supplier<@Nullable Reference> references;
    private final Operations operations;
    private final @Nullable Stretches stretches;
    private final Recent<Optional<Value>> recent = new Recent<>();
    private @Nullable Reference reference;
    /** The reference holds the window after this operation, but for its {@code missing} newest values. */
    private int slid;

    private int missing;
    private int done;

    public ExactCursor(LabAggregation<?> aggregation, Operations operations) {
        this(aggregation::reference, operations);
    }

    ExactCursor(Supplier<@Nullable Reference> references, Operations operations) {
        this.references = references;
        this.operations = operations;
        this.reference = references.get();
        this.stretches = reference == null ? null : reference.stretches(operations.elements());
    }

    /** Null if there is no result, or the aggregation has no reference. */
    public @Nullable Value after(int target) {
        Optional<Value> kept = recent.get(target);
        return (kept != null ? kept : recent.put(target, Optional.ofNullable(moveTo(target)))).orElse(null);
    }

    private synchronized @Nullable Value moveTo(int target) {
        if (reference == null) {
            return null;
        }
        if (stretches == null || (isNear(done, target) && target - done <= FILLED_AT_ONCE)) {
            slideTo(target);
        }
        done = target;
        return slid == target && missing == 0
                ? reference.result()
                : requireNonNull(stretches).result(operations.first(target), operations.end(target));
    }

    private boolean isNear(int from, int to) {
        return to >= from && to - from <= operations.window(to).size() / LONGEST_SLIDE + 1;
    }

    private void slideTo(int target) {
        if (!isNear(slid, target) || (stretches != null && target - slid > FILLED_AT_ONCE)) {
            reference = references.get();
            slid = target;
            missing = operations.window(target).size();
        }
        Reference sliding = requireNonNull(reference);
        int heldUntil = operations.end(slid) - missing;
        missing = stretches == null ? 0 : Math.max(0, missing - FILLED_AT_ONCE);
        for (int arrival = heldUntil; arrival < operations.end(target) - missing; arrival++) {
            sliding.add(operations.elements().get(arrival));
        }
        for (int arrival = operations.first(slid); arrival < operations.first(target); arrival++) {
            sliding.remove(operations.elements().get(arrival));
        }
        slid = target;
    }
}
