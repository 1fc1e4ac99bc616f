package swlab.ui.player;

import swlab.lane.ViewOptions;
import swlab.picture.Picture;
import swlab.playback.Frame;
import swlab.playback.Playback;
import swlab.playback.Position;
import swlab.playback.Track;
import swlab.playback.stage.Stage;
import swlab.text.Cancellation;

/** Visits a large run while its user takes it in, so that their first seeks do not wait for the JIT compiler. */
final class Rehearsal {
    private static final int SEEKS = 24;

    private Rehearsal() {}

    /** For a worker thread; stops when that is interrupted. */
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
