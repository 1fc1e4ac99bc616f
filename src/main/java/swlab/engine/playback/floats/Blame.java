package swlab.engine.playback.floats;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * Why one lane's result is wrong after one operation. Every part of it was found by running the lane again with some
 * values replaced.
 *
 * @param standIn the harmless value that replaced them
 * @param culprits values whose replacement removes the error, by arrival; empty if the error is spread over many
 * @param anyOne whether they do harm only together, so that replacing any one of them is enough
 * @param withoutCulprits how the lane does with the culprits replaced
 * @param withoutPast how it does with every value that has left replaced
 */
public record Blame(
        Operations operations,
        int operation,
        Accuracy actual,
        Value standIn,
        List<Element> culprits,
        boolean anyOne,
        Accuracy withoutCulprits,
        Accuracy withoutPast) {
    private static final Messages TEXT = Messages.of(Blame.class);

    /** Empty unless the result is wrong: ordinary rounding and an estimate need no culprit. Throws CancellationException if the thread is interrupted. */
    public static Optional<Blame> find(Playback playback, Algorithm algorithm, int operation) {
        return playback.hasReference() && !playback.aggregation().is(Trait.APPROXIMATE)
                ? new BlameSearch(playback, algorithm, operation).run()
                : Optional.empty();
    }

    public boolean isInWindow(Element culprit) {
        return culprit.arrival() >= operations.first(operation);
    }

    /** Whether the values that have left change the result at all. */
    public boolean pastMatters() {
        return !Objects.equals(actual.result(), withoutPast.result());
    }

    /** Whether the cause is still in the window, and the experiment that shows it. */
    public String explanation() {
        if (culprits.isEmpty()) {
            int gone = operations.first(operation);
            return pastMatters()
                    ? TEXT.get("blame.spreadPast", Messages.count(gone), standIn.text(), outcome(withoutPast))
                    : TEXT.get("blame.spreadWindow", Messages.count(operations.end(operation) - gone));
        }
        long inside = culprits.stream().filter(this::isInWindow).count();
        String where = inside == 0 ? "blame.gone" : inside == culprits.size() ? "blame.inside" : "blame.mixed";
        return TEXT.get(where, culprits.size()) + " "
                + TEXT.get(
                        anyOne ? "blame.anyOne" : "blame.proof",
                        culprits.size(),
                        standIn.text(),
                        outcome(withoutCulprits));
    }

    /** When a culprit came and went. */
    public String whereabouts(Element culprit) {
        String came = Messages.count(operations.pushOf(culprit.arrival()));
        return isInWindow(culprit)
                ? TEXT.get("culprit.inside", came)
                : TEXT.get("culprit.gone", came, Messages.count(operations.popOf(culprit.arrival())));
    }

    private static String outcome(Accuracy accuracy) {
        return switch (accuracy.verdict()) {
            case RIGHT -> TEXT.get("outcome.exact");
            case ROUNDING -> TEXT.get("outcome.rounding");
            case WRONG -> TEXT.get("outcome.off", Digits.about(accuracy.absolute(), 2));
        };
    }
}
