package swlab.feature.lesson.mistake;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.engine.scenario.Operation;
import swlab.engine.value.Value;
import swlab.feature.lesson.query.Snapshot;

/** An algorithm with a fault that can be switched on part of the way through a run. */
interface Variant {
    /**
     * One operation as the variant does it.
     *
     * @param flipSteps the state after each value of a flip has moved
     */
    record Outcome(List<Move> moves, List<Snapshot> flipSteps, Snapshot after) {}

    Outcome apply(Operation operation, boolean faulty);

    /** A belief about results alone, with no state and no moves. */
    static Variant ofResults(Function<Operation, @Nullable Value> result) {
        return (operation, faulty) -> new Outcome(
                List.of(),
                List.of(),
                new Snapshot(Snapshot.texts(result.apply(operation)), -1, false, Map.of(), List.of()));
    }
}
