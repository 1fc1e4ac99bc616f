package swlab.shell.ui.player;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Track;
import swlab.engine.playback.stage.Stage;
import swlab.engine.text.Cancellation;

/** Visits a large run ahead of its user, while they take in what is shown. */
final class Rehearsal {
    private static final int SEEKS = 24;

    private Rehearsal() {}

    /** After a step from one operation to its neighbour, prepares the next in that direction: its scan may fill a frame. */
    static void lookAhead(Frame from, Frame to) {
        Playback run = to.playback();
        int direction = to.position().operation() - from.position().operation();
        int next = to.position().operation() + direction;
        if (run.isLarge()
                && Math.abs(direction) == 1
                && next > 0
                && next <= run.operations().count()) {
            // A failure is met again, and reported, by the step itself.
            Future<?> unused = ForkJoinPool.commonPool().submit(() -> run.prepare(next));
        }
    }

    /** Spares the first seeks the wait for the JIT compiler. For a worker thread; stops when that is interrupted. */
    static void visit(Playback run) {
        if (!run.isLarge()) {
            return;
        }
        int count = run.operations().count();
        // A flip and the middle of an operation run code that no other seek does.
        for (Track<?, ?> track : run.tracks()) {
            int costliest = Math.max(1, track.costs().costliest(count));
            visit(run, Position.after(costliest));
            visit(run, new Position(costliest - 1, run.steps(costliest) / 3));
        }
        for (int seek = SEEKS; seek > 0; seek--) {
            visit(run, Position.after(count / (SEEKS + 1) * seek + seek % 2));
        }
    }

    private static void visit(Playback run, Position position) {
        Cancellation.check();
        Frame frame = run.frame(position);
        Picture unused = Stage.draw(frame, ViewOptions.DEFAULT, 1280, 720);
        frame.describe();
        for (int lane = 0; lane < frame.lanes().size(); lane++) {
            frame.caption(lane, position.step() > 0);
        }
    }
}
