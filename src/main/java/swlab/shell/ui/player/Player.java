package swlab.shell.ui.player;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.StageContent;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** Steps through a scenario's playback. */
public final class Player extends Stepper<Frame> {
    /** A chart of a long run is played in so many leaps. */
    private static final int LEAPS = 160;

    private final ObjectProperty<Playback> playback = new SimpleObjectProperty<>();

    public Player(App app, Playback run) {
        this(Metronome.onScreen(), app.settings().reducedMotion(), new Job(app), run);
    }

    Player(Metronome metronome, ObservableBooleanValue reducedMotion, @Nullable Job seeking, Playback run) {
        super(metronome, reducedMotion, seeking, run);
        playback.set(run);
        playable()
                .addListener((property, old, now) -> playback.set(frame().get().playback()));
    }

    /** What fills the stage. */
    public StageContent stage() {
        return options().get().stageOf(frame().get().playback().scenario());
    }

    public void showOnStage(StageContent content) {
        options().set(options().get().withStage(content));
        if (content != StageContent.LANES && position().step() > 0) {
            seek(Position.after(position().operation()));
        }
    }

    /** Goes on to the next thing that can fill the stage, leaving out those that this run has nothing for. */
    public void nextStage() {
        List<StageContent> offered = stages();
        showOnStage(offered.get((offered.indexOf(stage()) + 1) % offered.size()));
    }

    /** What is worth showing of this run. */
    public List<StageContent> stages() {
        Playback run = frame().get().playback();
        return Stream.of(StageContent.values())
                .filter(content -> switch (content) {
                            case LANES, COST -> true;
                            case DRIFT, ERROR, BITS -> run.mayRound();
                            case COINS ->
                                run.operations().count() > 0
                                        && run.runs().stream()
                                                .anyMatch(each ->
                                                        each.costs().coins().get(1) >= 0);
                        }
                        || content == stage())
                .toList();
    }

    @Override
    boolean showsLines() {
        // The first frame is worked out before there is one to ask.
        return frame().get() == null || stage() == StageContent.LANES;
    }

    @Override
    @Nullable
    Position leapFrom(Position position) {
        Operations operations = frame().get().playback().operations();
        int rows = operations.rowCount() - 1;
        if (showsLines() || stage() == StageContent.BITS || rows < 2 * LEAPS) {
            return null;
        }
        return Position.after(operations.rowEnd(Math.min(rows, operations.rowOf(position.done()) + rows / LEAPS)));
    }

    /** Changes after {@link #frame} has. */
    public ReadOnlyObjectProperty<Playback> playback() {
        return playback;
    }
}
