package swlab.engine.playback;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Listing;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.stage.Stage;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * Every lane at one position.
 *
 * @param operation the one under way or just done; null at the start
 * @param exact the true result once that operation is done, if the playback {@link Playback#knowsExact}
 */
public record Frame(
        Playback playback,
        Position position,
        @Nullable Operation operation,
        List<LaneFrame<?>> lanes,
        @Nullable Value exact)
        implements PlayableFrame {
    public int first() {
        return operation == null ? 0 : operation.first();
    }

    public int end() {
        return operation == null ? 0 : operation.end();
    }

    /**
     * Returns the lane whose caption and code are shown. That is the preferred one, unless it is waiting for another.
     */
    public LaneFrame<?> speaker(int preferred) {
        LaneFrame<?> lane = lanes.get(Math.min(preferred, lanes.size() - 1));
        return lane.waiting() && position.step() > 0
                ? lanes.stream().filter(other -> !other.waiting()).findFirst().orElse(lane)
                : lane;
    }

    /**
     * Compares a lane's result with the true one. If that is not known, it uses a lane that {@link #contradicted} it.
     */
    public Accuracy accuracy(LaneFrame<?> lane) {
        Optional<LaneFrame<?>> other = playback.knowsExact() ? Optional.empty() : contradicted(lane);
        return other.map(judge -> playback.judge(position.operation(), lane.result(), judge.result()))
                .orElseGet(() -> playback.judge(position.operation(), lane.result()));
    }

    /** Whether a lane's result is off by more than ordinary rounding. An estimate is never wrong. */
    public boolean isWrong(int lane) {
        return !playback.aggregation().is(Trait.APPROXIMATE)
                && accuracy(lanes.get(lane)).isWrong();
    }

    /**
     * Finds a finished lane whose result differs from this one's by more than rounding. If recompute is among the
     * lanes, only it is asked.
     */
    public Optional<LaneFrame<?>> contradicted(LaneFrame<?> lane) {
        List<LaneFrame<?>> judges =
                lanes.stream().filter(other -> other.algorithm().scansOnEval()).toList();
        return (judges.isEmpty() ? lanes : judges)
                .stream()
                        .filter(other -> other.done()
                                && playback.judge(position.operation(), lane.result(), other.result())
                                        .isWrong())
                        .findFirst();
    }

    /** The sentence under the picture: about the step, or about the whole operation once it is done. */
    @Override
    public String caption(int preferredLane, boolean byLine) {
        LaneFrame<?> speaker = speaker(preferredLane);
        String caption = byLine ? speaker.caption() : speaker.summary();
        if (isJudged(speaker) && !speaker.algorithm().isFaulty()) {
            Accuracy accuracy = accuracy(speaker);
            if (accuracy.isWrong() && !caption.contains(accuracy.shouldBe())) {
                caption += " " + Messages.of(Frame.class).get("caption.wrong", accuracy.shouldBe());
            }
        }
        return lanes.size() > 1 && operation != null ? speaker.run().title() + " — " + caption : caption;
    }

    /** A flip is always told line by line. */
    @Override
    public boolean isToldByLine(int preferredLane) {
        int number = position.operation();
        return number > 0
                && lanes.get(Math.min(preferredLane, lanes.size() - 1)).costs().hasFlip(number, number);
    }

    @Override
    public String describe() {
        Messages text = Messages.of(Frame.class);
        List<Element> window = playback.operations().window(position.operation());
        String contents = AggregateFormatter.list(window.size(), i -> AggregateFormatter.brief(window.get(i)));
        return text.get(window.isEmpty() ? "describe.emptyWindow" : "describe.window", contents) + " "
                + lanes.stream()
                        .map(lane -> lane.describe()
                                + (isJudged(lane) ? " " + accuracy(lane).describe() + "." : ""))
                        .collect(Collectors.joining(" "));
    }

    /** Whether this run may round, and the lane has a result to judge. */
    private boolean isJudged(LaneFrame<?> lane) {
        return playback.mayRound()
                && !playback.aggregation().is(Trait.APPROXIMATE)
                && operation != null
                && lane.done()
                && !lane.isBroken();
    }

    @Override
    public double beats(ViewOptions options) {
        return playback.mustMeasureFor(options.stageOf(playback.scenario())) ? 1 : PlayableFrame.super.beats(options);
    }

    @Override
    public void draw(Sketch sketch, Rect area, ViewOptions options) {
        Stage.draw(this, options, sketch, area);
    }

    @Override
    public Listing listing(int lane, String language) {
        return speaker(lane).listing(language);
    }

    /** When stepping by operation, all the lines that the operation ran are lit. */
    @Override
    public List<Integer> litLines(int lane, String language, boolean byLine) {
        LaneFrame<?> speaker = speaker(lane);
        return byLine || !speaker.done() || speaker.isBroken()
                ? speaker.listing(language).linesOf(speaker.stepName())
                : speaker.listing(language).linesRun(speaker.stepsTaken());
    }
}
