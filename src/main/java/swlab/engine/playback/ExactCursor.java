package swlab.engine.playback;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Reference;
import swlab.engine.lane.RecentResults;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.TwoStackLite;
import swlab.window.Window;

/**
 * Gives the exact result at any point of a run. For a point just ahead it slides its reference on, and otherwise it
 * fills a new one.
 */
public final class ExactCursor {
    /** For an aggregation that never rounds, any right algorithm is a reference. */
    private record RightWindow(Window<Element, Value> window) implements Reference {
        @Override
        public void add(Element newest) {
            window.push(newest);
        }

        @Override
        public void remove(Element oldest) {
            window.pop();
        }

        @Override
        public @Nullable Value result() {
            return window.eval();
        }
    }

    private final Supplier<@Nullable Reference> references;
    private final Operations operations;
    private final RecentResults<Optional<Value>> recent = new RecentResults<>();
    private @Nullable Reference reference;
    private int done;

    public ExactCursor(LabAggregation<?> aggregation, Operations operations) {
        this(aggregation::reference, operations);
    }

    ExactCursor(Supplier<@Nullable Reference> references, Operations operations) {
        this.references = references;
        this.operations = operations;
        this.reference = references.get();
    }

    /**
     * Makes a cursor that gives what a right algorithm would, even if the aggregation has no reference or is an
     * estimate.
     */
    static ExactCursor ofAny(LabAggregation<?> aggregation, Operations operations) {
        return aggregation.reference() == null || aggregation.is(Trait.APPROXIMATE)
                ? new ExactCursor(() -> new RightWindow(new TwoStackLite<>(aggregation)), operations)
                : new ExactCursor(aggregation, operations);
    }

    /** Null if there is no result, or the aggregation has no reference. */
    public @Nullable Value after(int target) {
        Optional<Value> kept = recent.get(target);
        return (kept != null ? kept : recent.put(target, Optional.ofNullable(moveTo(target)))).orElse(null);
    }

    private synchronized @Nullable Value moveTo(int target) {
        boolean near =
                target >= done && target - done <= operations.window(target).size() / 8 + 2;
        Reference sliding = near ? reference : references.get();
        if (sliding == null) {
            return null;
        }
        operations
                .elements()
                .subList(near ? operations.end(done) : operations.first(target), operations.end(target))
                .forEach(sliding::add);
        if (near) {
            operations
                    .elements()
                    .subList(operations.first(done), operations.first(target))
                    .forEach(sliding::remove);
        }
        reference = sliding;
        done = target;
        return sliding.result();
    }
}
