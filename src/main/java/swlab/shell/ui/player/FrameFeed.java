package swlab.shell.ui.player;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.shell.ui.kit.Job;

/** The frame and the caption that are showing. In a large run they follow from a job, in which the latest request wins. */
final class FrameFeed<F extends PlayableFrame> {
    /** A seek that is this quick is shown in the same pulse. */
    private static final int BRIEF_MILLIS = 10;

    private record Shown<F>(F frame, String caption) {}

    private final @Nullable Job seeking;
    private final ObjectProperty<F> frame = new SimpleObjectProperty<>();
    private final StringProperty caption = new SimpleStringProperty("");
    private Position requested = Position.START;
    private double motionMillis;

    /** Without a job, every frame is worked out on the spot. */
    FrameFeed(@Nullable Job seeking) {
        this.seeking = seeking;
    }

    ReadOnlyObjectProperty<F> frame() {
        return frame;
    }

    ReadOnlyStringProperty caption() {
        return caption;
    }

    /** Where the frame is, or will be once the job is done. */
    Position requested() {
        return requested;
    }

    double motionMillis() {
        return motionMillis;
    }

    /** Shows a frame of another run, without motion. */
    void showNow(Playable<F> run, Position position) {
        if (seeking != null) {
            seeking.cancel();
        }
        motionMillis = 0;
        requested = position;
        frame.set(run.frame(position));
    }

    void describe(int lane, boolean ofLine) {
        caption.set(frame.get().caption(lane, ofLine || frame.get().position().step() > 0));
    }

    /** Makes a move, and then goes on. */
    void show(Playable<F> run, PlayerMove move, int lane, Runnable then) {
        requested = move.position();
        Supplier<Shown<F>> work = () -> {
            F reached = run.frame(move.position());
            F told = move.told().equals(move.position()) ? reached : run.frame(move.told());
            return new Shown<>(reached, told.caption(lane, move.ofLine()));
        };
        Consumer<Shown<F>> arrive = shown -> {
            motionMillis = move.millis();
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
}
