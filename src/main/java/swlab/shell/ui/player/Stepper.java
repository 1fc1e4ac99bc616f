package swlab.shell.ui.player;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/**
 * A position in a run, and the ways to move it. A step over a whole operation glides through its lines; a command that
 * arrives meanwhile first completes the glide, or replaces it if it is a seek, so no input is lost or has to wait.
 * In a large run the position moves at once, and its frame follows.
 */
public sealed class Stepper<F extends PlayableFrame> permits Player {
    public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 16.0);

    private static final double MOVE_MILLIS = 380;
    private static final double GLIDE_MILLIS = 340;

    /** The speed of a walk, as a share of that of a glide. */
    private static final double WALKING = 0.5;

    private static final double READING_MILLIS = 1300;
    private static final double LEAP_MILLIS = 50;

    /** More operations than this are not glided through at all. */
    private static final int MOST_OPERATIONS_GLIDED = 40;

    private final Metronome metronome;
    private final FrameFeed<F> feed;
    private final ObservableBooleanValue reducedMotion;

    private final ObjectProperty<Playable<F>> playable = new SimpleObjectProperty<>();

    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty byLine = new SimpleBooleanProperty(true);
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final IntegerProperty lane = new SimpleIntegerProperty() {
        /** A menu, or a talk that ends, may name a lane of a run that has since been replaced. */
        @Override
        public void set(int wanted) {
            super.set(wanted < loaded.laneCount() ? wanted : 0);
        }
    };
    private final ObjectProperty<ViewOptions> options = new SimpleObjectProperty<>(ViewOptions.DEFAULT);
    private Position first = Position.START;
    private Position last = Position.START;
    private Position target = Position.START;

    private Playable<F> loaded;

    public Stepper(App app, Playable<F> run) {
        this(Metronome.onScreen(), app.settings().reducedMotion(), new Job(app), run);
    }

    /** Without a job, every frame is worked out on the spot. */
    Stepper(Metronome metronome, ObservableBooleanValue reducedMotion, @Nullable Job seeking, Playable<F> run) {
        this.feed = new FrameFeed<>(seeking);
        this.loaded = run;
        this.metronome = metronome;
        this.reducedMotion = reducedMotion;
        load(run, Position.START);

        lane.addListener((property, old, now) -> describe());
        options.addListener((property, old, now) -> describe());
        byLine.addListener((property, old, now) -> describe());
    }

    /** Shows another run, paused. A position that it does not have becomes the nearest that it has. */
    public final void load(Playable<F> run, Position position) {
        load(run, Position.START, run.end(), position);
    }

    /** As the other {@code load}, for a stretch of the run that the player then does not leave. */
    public final void load(Playable<F> run, Position from, Position to, Position position) {
        stop();

        loaded = run;
        first = from;
        last = to;

        target = within(run, position);
        // Listeners of the lane must find it in the old frame and in the new.
        lane.set(lane.get());
        feed.showNow(run, target);
        describe();
        playable.set(run);
    }

    public ReadOnlyObjectProperty<F> frame() {
        return feed.frame();
    }

    /** Changes after {@link #frame} has. */
    public ReadOnlyObjectProperty<Playable<F>> playable() {
        return playable;
    }

    public ReadOnlyStringProperty caption() {
        return feed.caption();
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    /** Whether a step is one line, or one operation. */
    public BooleanProperty byLine() {
        return byLine;
    }

    public DoubleProperty speed() {
        return speed;
    }

    /** The index of the lane that the caption, the code and the timeline follow. */
    public IntegerProperty lane() {
        return lane;
    }

    public ObjectProperty<ViewOptions> options() {
        return options;
    }

    /** Where the player is, or will be once its glide ends. */
    public Position position() {
        return target;
    }

    public boolean atStart() {
        return target.equals(first);
    }

    public boolean atEnd() {
        return target.equals(last);
    }

    /** Whether the frame has yet to reach the {@link #position}. */
    public boolean isGliding() {
        return frame().get() != null && !frame().get().position().equals(target);
    }

    /** How long each beat of the move to the current frame should take. */
    public double motionMillis() {
        return feed.motionMillis();
    }

    public void forward() {
        forward(byLine.get());
    }

    public void forward(boolean oneLine) {
        pause();
        advance(oneLine);
    }

    public void back() {
        back(byLine.get());
    }

    public void back(boolean oneLine) {
        pause();
        Position before =
                oneLine && showsLines() ? loaded.previous(target) : Position.after(Math.max(0, target.operation() - 1));
        moveTo(before, MOVE_MILLIS / speed.get());
    }

    /**
     * Jumps, and pauses. A glide is dropped, not completed: a list whose click asked for the jump would follow the glide's
     * end, and JavaFX throws if a selection changes again during a click.
     */
    public void seek(Position position) {
        stop();
        moveTo(position, 0);
    }

    public void toStart() {
        seek(first);
    }

    public void toEnd() {
        seek(last);
    }

    /** Runs on to a later position, showing the lines on the way if they are few enough. */
    public void glideTo(Position position) {
        pause();
        glide(position, true);
    }

    /** As {@link #glideTo}, but each line takes its time however many there are. */
    public void walkTo(Position position) {
        pause();
        glide(position, false);
    }

    /** At the end it starts again. */
    public void togglePlay() {
        if (playing.get()) {
            pause();
        } else if (!first.equals(last)) {
            pause();
            playing.set(true);
            if (atEnd()) {
                moveTo(first, 0);
                rest();
            } else {
                advance(byLine.get());
            }
        }
    }

    /** Stops playing, and completes a glide at once. */
    public void pause() {
        stop();
        if (!feed.requested().equals(target)) {
            moveTo(target, 0);
        }
    }

    private void stop() {
        metronome.stop();
        playing.set(false);
    }

    /** Whether the picture changes from line to line. If it does not, every step is a whole operation. */
    boolean showsLines() {
        return true;
    }

    /** Where playing goes next if it skips operations, to get through a long run in seconds; otherwise null. */
    @Nullable
    Position leapFrom(Position position) {
        return null;
    }

    private void advance(boolean oneLine) {
        Position leap = playing.get() ? leapFrom(target) : null;
        if (leap != null) {
            moveTo(leap, 0);
            rest();
        } else if (oneLine && showsLines()) {
            moveTo(loaded.next(target), MOVE_MILLIS / speed.get());
            rest();
        } else {
            glide(Position.after(target.done() + 1), true);
        }
    }

    private void glide(Position position, boolean hurries) {
        Position from = target;
        target = within(loaded, position);
        int operations = target.done() - from.done();
        if (!showsLines()
                || reducedMotion.get()
                || target.compareTo(from) <= 0
                || operations > MOST_OPERATIONS_GLIDED) {
            moveTo(target, MOVE_MILLIS / speed.get());
            rest();
            return;
        }
        glideOn(from, GLIDE_MILLIS / speed.get() / (hurries ? Math.max(1, operations / 2.0) : WALKING));
    }

    private void glideOn(Position at, double beat) {
        PlayerMove move =
                PlayerMove.inGlide(loaded, at, target, lane.get(), beat).orElse(null);
        if (move == null) {
            moveTo(target, beat * PlayerMove.BRISK);
            rest();
        } else {
            feed.show(
                    loaded,
                    move,
                    lane.get(),
                    () -> metronome.after(
                            motionMillis() * beats() + move.pause(), () -> glideOn(move.position(), beat)));
        }
    }

    /** While playing, leaves time to read before the next step. */
    private void rest() {
        if (atEnd()) {
            playing.set(false);
        } else if (playing.get()) {
            metronome.after(
                    (leapFrom(target) == null ? READING_MILLIS : LEAP_MILLIS) / speed.get()
                            + motionMillis() * (beats() - 1),
                    () -> advance(byLine.get()));
        }
    }

    private void moveTo(Position position, double millis) {
        target = within(loaded, position);
        boolean ofLine = (byLine.get() && showsLines()) || target.step() > 0;
        feed.show(loaded, new PlayerMove(target, target, ofLine, millis, 0), lane.get(), () -> {});
    }

    /** How many beats the move to the current frame takes. */
    private double beats() {
        return motionMillis() == 0 || loaded.isLarge() || reducedMotion.get()
                ? 1
                : frame().get().beats(options.get());
    }

    private void describe() {
        feed.describe(lane.get(), byLine.get() && showsLines());
    }

    private Position within(Playable<F> run, Position position) {
        if (position.compareTo(last) >= 0) {
            return last;
        }
        if (position.compareTo(first) <= 0) {
            return first;
        }
        return position.step() == 0 || position.step() < run.steps(position.operation())
                ? position
                : Position.after(position.operation());
    }
}
