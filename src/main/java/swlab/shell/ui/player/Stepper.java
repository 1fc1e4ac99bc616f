package swlab.shell.ui.player;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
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
 * In a large run the position moves at once and its frame follows from a job, in which the latest request wins.
 */
public sealed class Stepper<F extends PlayableFrame> permits Player {
    public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 16.0);

    private static final double MOVE_MILLIS = 380;
    private static final double GLIDE_MILLIS = 340;

    /** The share of that time that a line takes in a glide, unless it is part of a flip. */
    private static final double BRISK = 0.55;

    private static final double READING_MILLIS = 1300;
    private static final double LEAP_MILLIS = 50;

    /** A glide with more lines than this skips some. */
    private static final int LONGEST_GLIDE = 32;

    /** More operations than this are not glided through at all. */
    private static final int MOST_OPERATIONS_GLIDED = 40;

    /** A seek that is this quick is shown in the same pulse. */
    private static final int BRIEF_MILLIS = 10;

    private record Shown<F>(F frame, String caption) {}

    private final Metronome metronome;
    private final @Nullable Job seeking;
    private final ObservableBooleanValue reducedMotion;
    private final ObjectProperty<F> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Playable<F>> playable = new SimpleObjectProperty<>();
    private final StringProperty caption = new SimpleStringProperty("");
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty byLine = new SimpleBooleanProperty(true);
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final IntegerProperty lane = new SimpleIntegerProperty();
    private final ObjectProperty<ViewOptions> options = new SimpleObjectProperty<>(ViewOptions.DEFAULT);
    private Position first = Position.START;
    private Position last = Position.START;
    private Position target = Position.START;
    private Position requested = Position.START;
    private Playable<F> loaded;
    private double motionMillis;
    private double beats = 1;

    public Stepper(App app, Playable<F> run) {
        this(Metronome.onScreen(), app.settings().reducedMotion(), new Job(app), run);
    }

    /** Without a job, every frame is worked out on the spot. */
    Stepper(Metronome metronome, ObservableBooleanValue reducedMotion, @Nullable Job seeking, Playable<F> run) {
        this.seeking = seeking;
        this.loaded = run;
        this.metronome = metronome;
        this.reducedMotion = reducedMotion;
        load(run, Position.START);

        lane.addListener((property, old, now) -> describe(frame.get()));
        options.addListener((property, old, now) -> describe(frame.get()));
        byLine.addListener((property, old, now) -> describe(frame.get()));
    }

    /** Shows another run, paused. A position that it does not have becomes the nearest that it has. */
    public final void load(Playable<F> run, Position position) {
        load(run, Position.START, run.end(), position);
    }

    /** As the other {@code load}, for a stretch of the run that the player then does not leave. */
    public final void load(Playable<F> run, Position from, Position to, Position position) {
        stop();
        if (seeking != null) {
            seeking.cancel();
        }
        loaded = run;
        first = from;
        last = to;
        motionMillis = 0;
        target = within(run, position);
        // Listeners of the lane must find it in the old frame and in the new.
        lane.set(lane.get() < run.laneCount() ? lane.get() : 0);
        requested = target;
        frame.set(run.frame(target));
        describe(frame.get());
        playable.set(run);
    }

    public ReadOnlyObjectProperty<F> frame() {
        return frame;
    }

    /** Changes after {@link #frame} has. */
    public ReadOnlyObjectProperty<Playable<F>> playable() {
        return playable;
    }

    public ReadOnlyStringProperty caption() {
        return caption;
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
        return frame.get() != null && !frame.get().position().equals(target);
    }

    /** How long each beat of the move to the current frame should take. */
    public double motionMillis() {
        return motionMillis;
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
        glide(position);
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
        if (!requested.equals(target)) {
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
            glide(Position.after(target.done() + 1));
        }
    }

    private void glide(Position position) {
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
        glideOn(from, GLIDE_MILLIS / speed.get() / Math.max(1, operations / 2.0));
    }

    private void glideOn(Position at, double beat) {
        int steps = loaded.steps(at.done() + 1);
        int step = at.step() + 1 + steps / LONGEST_GLIDE;
        Position end = Position.after(at.done() + 1);
        Position next = step < steps ? new Position(at.done(), step) : end;
        if (next.compareTo(target) >= 0) {
            moveTo(target, beat * BRISK);
            rest();
            return;
        }
        // During a glide the caption tells of the operation under way, never of the one before it.
        Position told = end.compareTo(target) < 0 ? end : target;
        // A flip takes its time, and each of its moves has its own caption.
        boolean slow = next.step() > 0
                && steps < LONGEST_GLIDE
                && !loaded.isLarge()
                && loaded.frame(next).isToldByLine(lane.get());
        show(
                next,
                slow ? next : told,
                slow || told.step() > 0,
                slow ? beat : beat * BRISK,
                () -> metronome.after(motionMillis * beats + (slow ? 2 * beat : 0), () -> glideOn(next, beat)));
    }

    /** While playing, leaves time to read before the next step. */
    private void rest() {
        if (atEnd()) {
            playing.set(false);
        } else if (playing.get()) {
            metronome.after(
                    (leapFrom(target) == null ? READING_MILLIS : LEAP_MILLIS) / speed.get()
                            + motionMillis * (beats - 1),
                    () -> advance(byLine.get()));
        }
    }

    private void moveTo(Position position, double millis) {
        target = within(loaded, position);
        show(target, target, (byLine.get() && showsLines()) || target.step() > 0, millis, () -> {});
    }

    /** Shows the frame at one position with the caption of another, and then goes on. */
    private void show(Position position, Position told, boolean ofLine, double millis, Runnable then) {
        requested = position;
        Playable<F> run = loaded;
        int followed = lane.get();
        Supplier<Shown<F>> work = () -> {
            F reached = run.frame(position);
            return new Shown<>(reached, (told.equals(position) ? reached : run.frame(told)).caption(followed, ofLine));
        };
        Consumer<Shown<F>> arrive = shown -> {
            motionMillis = millis;
            beats = millis == 0 || run.isLarge() || reducedMotion.get()
                    ? 1
                    : shown.frame().beats(options.get());
            frame.set(shown.frame());
            caption.set(shown.caption());
            then.run();
        };
        if (seeking == null || !run.isLarge()) {
            arrive.accept(work.get());
        } else {
            seeking.start("", progress -> work.get(), arrive);
            seeking.awaitBriefly(BRIEF_MILLIS);
        }
    }

    private void describe(F shown) {
        caption.set(shown.caption(
                lane.get(), (byLine.get() && showsLines()) || shown.position().step() > 0));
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
