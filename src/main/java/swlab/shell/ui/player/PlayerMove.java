package swlab.shell.ui.player;

import java.util.Optional;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;

/**
 * A move of the picture to a position.
 *
 * @param told the position whose caption goes with it
 * @param ofLine whether that caption is about one line, or the whole operation
 * @param millis how long each beat of the move takes
 * @param pause how long the picture then rests, if a glide goes on from it
 */
record PlayerMove(Position position, Position told, boolean ofLine, double millis, double pause) {
    /** The share of a glide's beat that a line takes, unless it is part of a flip. */
    static final double BRISK = 0.55;

    /** A glide with more lines than this skips some. */
    private static final int LONGEST_GLIDE = 32;

    /** The next move of a glide through the lines of a run; empty if the target is next. */
    static Optional<PlayerMove> inGlide(Playable<?> run, Position at, Position target, int lane, double beat) {
        int steps = run.steps(at.done() + 1);
        int step = at.step() + 1 + steps / LONGEST_GLIDE;
        Position end = Position.after(at.done() + 1);
        Position next = step < steps ? new Position(at.done(), step) : end;
        if (next.compareTo(target) >= 0) {
            return Optional.empty();
        }
        // A flip takes its time, and each of its moves has its own caption.
        if (next.step() > 0
                && steps < LONGEST_GLIDE
                && !run.isLarge()
                && run.frame(next).isToldByLine(lane)) {
            return Optional.of(new PlayerMove(next, next, true, beat, 2 * beat));
        }
        // Otherwise the caption tells of the operation under way, never of the one before it.
        Position told = end.compareTo(target) < 0 ? end : target;
        return Optional.of(new PlayerMove(next, told, told.step() > 0, beat * BRISK, 0));
    }
}
