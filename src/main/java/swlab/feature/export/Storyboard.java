package swlab.feature.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Disagreements;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.stage.Poster;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.Messages;

/** The steps of an export, each drawn when it is asked for. */
final class Storyboard {
    private static final int BEAT_MILLIS = 400;

    /**
     * When stepping by operation, the lines of a flip take a whole beat, and all other lines take this share of one.
     */
    private static final double BRISK = 0.5;

    /** An operation of more lines than this is shown in one move, and so are all those of a longer export. */
    private static final int MOST_LINES_PASSED = 40;

    private static final int MOST_OPERATIONS_PASSED = 100;

    /**
     * One picture of an animation.
     *
     * @param passing whether it only lies on the way to a step
     */
    record Shot(PlayableFrame frame, String caption, int beatMillis, int restMillis, boolean passing) {}

    private final Playable<?> playback;
    private final ExportSettings settings;
    private final List<Position> positions;
    private final boolean showsCode;
    private final ExportProgress progress;
    private final BitSet disagreements;

    Storyboard(
            Playable<?> playback,
            ExportSettings settings,
            List<Position> positions,
            boolean ofSteps,
            ExportProgress progress) {
        this.playback = playback;
        this.settings = settings;
        this.positions = positions;
        this.showsCode = ofSteps && settings.span().byLine();
        this.progress = progress;
        this.disagreements = playback instanceof Playback scenario ? Disagreements.find(scenario) : new BitSet();
    }

    /** The scenario's title, or else what it runs. */
    static String title(Playable<?> run) {
        return run instanceof Playback playback && playback.scenario().title().isBlank()
                ? algorithms(playback)
                : run.title();
    }

    /** Returns a text such as "Two stacks · Sum · window 4". */
    static String subtitle(Playable<?> run) {
        return run instanceof Playback playback ? subtitle(playback, algorithms(playback)) : run.subtitle();
    }

    static String subtitle(Playback playback, String algorithms) {
        return Messages.of(Storyboard.class)
                .get(
                        "subtitle",
                        algorithms,
                        playback.aggregation().title(),
                        playback.scenario().window().text());
    }

    Playable<?> playback() {
        return playback;
    }

    ExportSettings settings() {
        return settings;
    }

    boolean showsChart() {
        return playback instanceof Playback run && settings.view().stageOf(run.scenario()) != StageContent.LANES;
    }

    int count() {
        return positions.size();
    }

    /** Writers go through the steps in order, so this is also where progress is told and a cancel takes effect. */
    PlayableFrame frame(int index) {
        progress.reach(index, count());
        return playback.frame(positions.get(index));
    }

    String caption(PlayableFrame frame) {
        // The first picture gets a summary, because the line that led to it is not shown.
        boolean inStep = settings.span().byLine() && !frame.position().equals(positions.get(0));
        return frame.caption(settings.lane(), inStep || frame.position().step() > 0);
    }

    Picture poster(PlayableFrame frame) {
        return poster(frame, caption(frame));
    }

    Picture poster(PlayableFrame frame, String caption) {
        Size size = settings.size();
        if (!(frame instanceof Frame ofScenario)) {
            return Poster.draw(
                    playback, frame, settings.view(), size.width() / size.scale(), size.height() / size.scale());
        }
        return Poster.draw(
                ofScenario,
                settings.view().following(settings.lane()),
                caption,
                showsCode ? ofScenario.speaker(settings.lane()) : null,
                disagreements,
                size.width() / size.scale(),
                size.height() / size.scale());
    }

    /**
     * Returns the pictures that lead to a step, and then the step. When stepping by operation they show each line, so
     * that a flip is seen move by move.
     */
    List<Shot> shots(int index) {
        PlayableFrame step = frame(index);
        int operation = step.position().operation();
        boolean passes = index > 0
                && !showsChart()
                && !settings.span().byLine()
                && count() <= MOST_OPERATIONS_PASSED
                && playback.steps(operation) <= MOST_LINES_PASSED;
        boolean slow = !passes || (step instanceof Frame ofScenario && ofScenario.isToldByLine(settings.lane()));
        int beat = (int) (BEAT_MILLIS * (slow ? 1 : BRISK) / settings.speed());
        List<Shot> shots = new ArrayList<>();
        for (int line = 1; passes && line < playback.steps(operation); line++) {
            PlayableFrame frame = playback.frame(new Position(operation - 1, line));
            String caption = caption(slow ? frame : step);
            shots.add(new Shot(frame, caption, beat, slow ? readingMillis(caption) / 2 : 0, true));
        }
        shots.add(new Shot(step, caption(step), beat, readingMillis(caption(step)), false));
        return shots;
    }

    private int readingMillis(String caption) {
        return (int) (Math.min(4500, 700 + 25 * caption.length()) / settings.speed());
    }

    private static String algorithms(Playback playback) {
        return playback.frame(Position.START).lanes().stream()
                .map(lane -> lane.run().title())
                .collect(Collectors.joining(", "));
    }
}
