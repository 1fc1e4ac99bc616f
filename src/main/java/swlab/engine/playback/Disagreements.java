package swlab.engine.playback;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Value;

/** Finds the operations after which a lane disagrees with the true result by more than ordinary rounding. */
public final class Disagreements {
    private Disagreements() {}

    /**
     * If the true result is not known, the lanes are compared with the first. A lane whose evals are too slow is left
     * out. Throws CancellationException if the thread is interrupted.
     */
    public static BitSet find(Playback playback) {
        BitSet found = new BitSet();
        boolean faulty =
                playback.runs().stream().anyMatch(run -> run.algorithm().isFaulty());
        boolean estimates = playback.aggregation().is(Trait.APPROXIMATE);
        boolean againstTruth = faulty || (playback.mayRound() && !estimates);
        if (!againstTruth && (estimates || playback.runs().size() == 1)) {
            return found;
        }
        List<Supplier<Optional<Value>>> lanes = playback.runs().stream()
                .filter(Run::affordsEveryResult)
                .map(Run::results)
                .toList();
        ExactCursor truths = ExactCursor.ofAny(playback.aggregation(), playback.operations());
        Referee referee = new Referee(playback.aggregation(), playback.operations());
        for (int operation = 1;
                !lanes.isEmpty() && operation <= playback.operations().count();
                operation++) {
            Cancellation.check();
            Value truth =
                    againstTruth ? truths.after(operation) : lanes.get(0).get().orElse(null);
            for (int lane = againstTruth ? 0 : 1; lane < lanes.size(); lane++) {
                Value result = lanes.get(lane).get().orElse(null);
                if (!Objects.equals(result, truth)
                        && referee.judge(operation, result, truth).isWrong()) {
                    found.set(operation);
                }
            }
        }
        return found;
    }
}
