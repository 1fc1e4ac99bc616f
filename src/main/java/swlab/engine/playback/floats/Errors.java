package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.ExactCursor;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Referee;
import swlab.engine.playback.Run;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;

/**
 * Every lane's error against the exact result, over a whole run.
 *
 * @param skipped lanes whose evals cost too much to run after every operation
 */
public record Errors(Playback playback, List<ErrorCurve> curves, List<Algorithm> skipped) {
    private static final Messages TEXT = Messages.of(Errors.class);

    /**
     * Runs the lanes afresh beside the reference, which the playback must have. Progress goes from 0 to 1. Throws
     * CancellationException if the thread is interrupted.
     */
    public static Errors measure(Playback playback, DoubleConsumer progress) {
        int count = playback.operations().count();
        List<ErrorCurve> curves = new ArrayList<>();
        List<Supplier<Optional<Value>>> lanes = new ArrayList<>();
        List<Algorithm> skipped = new ArrayList<>();
        for (Run<?> track : playback.runs()) {
            if (track.affordsEveryResult()) {
                curves.add(new ErrorCurve(track.algorithm(), count));
                lanes.add(track.results());
            } else {
                skipped.add(track.algorithm());
            }
        }
        ExactCursor cursor = new ExactCursor(playback.aggregation(), playback.operations());
        Referee referee = new Referee(playback.aggregation(), playback.operations());
        for (int operation = 1; operation <= count && !lanes.isEmpty(); operation++) {
            if (operation % 1024 == 1) {
                Cancellation.check();
                progress.accept((double) operation / count);
            }
            Value exact = cursor.after(operation);
            for (int lane = 0; lane < lanes.size(); lane++) {
                curves.get(lane)
                        .add(
                                operation,
                                referee.judge(operation, lanes.get(lane).get().orElse(null), exact),
                                !playback.operations().get(operation).automatic());
            }
        }
        return new Errors(playback, List.copyOf(curves), List.copyOf(skipped));
    }

    public Optional<ErrorCurve> curve(Algorithm algorithm) {
        return curves.stream()
                .filter(curve -> curve.algorithm().equals(algorithm))
                .findFirst();
    }

    /** Every lane's summary, for a screen reader. */
    public String describe() {
        return playback.runs().stream()
                .map(track -> track.algorithm().title() + ": " + summary(track.algorithm()))
                .collect(Collectors.joining(" "));
    }

    /** How one lane did, in a sentence. */
    public String summary(Algorithm algorithm) {
        String all = Messages.count(playback.operations().count());
        return curve(algorithm)
                .map(curve -> TEXT.get(
                        playback.aggregation().is(Trait.APPROXIMATE)
                                ? "errors.estimates"
                                : curve.wrongCount() > 0
                                        ? "errors.some"
                                        : curve.roundedCount() > 0 ? "errors.rounding" : "errors.none",
                        Messages.count(curve.wrongCount()),
                        all))
                .orElseGet(() -> TEXT.get("errors.skipped", algorithm.title()));
    }
}
