package swlab.engine.playback;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import swlab.engine.exact.Accuracy;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Value;

/** Finds the operations after which lanes give different results, to the last digit. */
public final class Disagreements {

    private Disagreements() {}

    /** Leaves out a lane that cannot afford every result. Throws CancellationException if the thread is interrupted. */
    public static BitSet find(Playback playback) {
        List<Supplier<Optional<Value>>> lanes = playback.runs().stream()
                .filter(Run::affordsEveryResult)
                .map(Run::results)
                .toList();
        BitSet found = new BitSet();
        for (int operation = 1;
                lanes.size() > 1 && operation <= playback.operations().count();
                operation++) {

            Cancellation.check();
            Value first = lanes.get(0).get().orElse(null);
            for (int lane = 1; lane < lanes.size(); lane++) {
                if (!new Accuracy(lanes.get(lane).get().orElse(null), first).isExact()) {
                    found.set(operation);
                }
            }
        }
        return found;
    }
}
