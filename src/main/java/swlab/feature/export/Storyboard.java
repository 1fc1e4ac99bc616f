package swlab.feature.export;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Disagreements;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.stage.Poster;
import swlab.engine.text.Messages;

/** The steps of an export, each drawn when it is asked for. */
final class Storyboard {
    private final Playback playback;
    private final ExportSettings settings;
    private final List<Position> positions;
    private final boolean showsCode;
    private final ExportProgress progress;
    private final BitSet disagreements;

    Storyboard(
            Playback playback,
            ExportSettings settings,
            List<Position> positions,
            boolean ofSteps,
            ExportProgress progress) {
        this.playback = playback;
        this.settings = settings;
        this.positions = positions;
        this.showsCode = ofSteps && settings.span().byLine();
        this.progress = progress;
        this.disagreements = Disagreements.find(playback);
    }

    /** The scenario's title, or else what it runs. */
    static String title(Playback playback) {
        String title = playback.scenario().title();
        return title.isBlank() ? algorithms(playback) : title;
    }

    /** "Two stacks · Sum · window 4". */
    static String subtitle(Playback playback) {
        return subtitle(playback, algorithms(playback));
    }

    static String subtitle(Playback playback, String algorithms) {
        return Messages.of(Storyboard.class)
                .get(
                        "subtitle",
                        algorithms,
                        playback.aggregation().title(),
                        playback.scenario().window().text());
    }

    Playback playback() {
        return playback;
    }

    ExportSettings settings() {
        return settings;
    }

    int count() {
        return positions.size();
    }

    /** Writers go through the steps in order, so this is also where progress is told and a cancel takes effect. */
    Frame frame(int index) {
        progress.reach(index, count());
        return playback.frame(positions.get(index));
    }

    String caption(Frame frame) {
        // The state that a span starts from is summed up: the line that led to it is not shown.
        boolean inStep = settings.span().byLine() && !frame.position().equals(positions.get(0));
        return frame.caption(settings.lane(), inStep || frame.position().step() > 0);
    }

    Picture poster(Frame frame) {
        Size size = settings.size();
        return Poster.draw(
                frame,
                settings.view(),
                caption(frame),
                showsCode ? frame.speaker(settings.lane()) : null,
                disagreements,
                size.width() / size.scale(),
                size.height() / size.scale());
    }

    /** How long an animation rests on a step: time to read its caption, shared with the motion before it. */
    int restMillis(Frame frame) {
        return (int) (Math.min(4500, 700 + 25 * caption(frame).length()) / settings.speed());
    }

    int motionMillis() {
        return (int) (400 / settings.speed());
    }

    private static String algorithms(Playback playback) {
        return playback.frame(Position.START).lanes().stream()
                .map(lane -> lane.algorithm().title())
                .collect(Collectors.joining(", "));
    }
}
