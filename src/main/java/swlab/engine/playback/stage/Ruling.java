package swlab.engine.playback.stage;

import java.util.List;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.picture.Role;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.text.Messages;

/**
 * What the stage says about a lane's result.
 *
 * @param wrongFrom the index from which its digits are wrong, or -1
 * @param texts from the fullest wording to the shortest; none if there is nothing to say
 */
record Ruling(Role role, int wrongFrom, List<String> texts) {
    static final Ruling NONE = new Ruling(Role.ANSWER, -1, List.of());

    private static final Messages TEXT = Messages.of(Ruling.class);

    /** With room for only one, a short true result says more than the size of the error. */
    private static final int SHORT_NUMBER = 4;

    /** For a lane that has a result. A right one is remarked on only where rounding is part of the story. */
    static Ruling on(Frame frame, LaneFrame<?> lane) {
        Playback playback = frame.playback();
        if (!playback.knowsExact()) {
            return frame.contradicted(lane)
                    .map(other -> new Ruling(
                            Role.WRONG,
                            -1,
                            List.of(TEXT.get("differs", other.run().title()), TEXT.get("differs.short"))))
                    .orElse(NONE);
        }
        Accuracy accuracy = frame.accuracy(lane);
        String truth = AggregateFormatter.brief(accuracy.trueText(), playback.tape());
        if (playback.aggregation().is(Trait.APPROXIMATE)) {
            return new Ruling(Role.ANSWER, -1, List.of(TEXT.get("estimate", truth), TEXT.get("estimate.short", truth)));
        }
        if (!accuracy.isWrong()) {
            return playback.mayRound()
                    ? new Ruling(
                            Role.ANSWER,
                            -1,
                            List.of(
                                    accuracy.describe(),
                                    accuracy.verdict() == Accuracy.Verdict.RIGHT
                                            ? accuracy.describe()
                                            : TEXT.get("rounded")))
                    : NONE;
        }
        String should = TEXT.get("wrong", truth);
        return new Ruling(
                Role.WRONG,
                accuracy.firstWrongDigit(),
                accuracy.size().equals(accuracy.shouldBe()) || !playback.mayRound()
                        ? List.of(should, TEXT.get("wrong.short"))
                        : List.of(
                                TEXT.get("wrong.by", accuracy.describe(), truth),
                                truth.length() <= SHORT_NUMBER ? should : accuracy.describe(),
                                TEXT.get("wrong.short")));
    }
}
