package swlab.engine.playback;

/**
 * Anything that can be stepped through and scrubbed: a scenario's {@link Playback}, or a recorded run of a user's code.
 * Its steps are grouped into operations; where there is no such grouping, each operation has one step.
 */
public interface Playable<F extends PlayableFrame> {
    String title();

    /** What it runs on, for the head of an exported picture. */
    default String subtitle() {
        return "";
    }

    Position end();

    /** Returns how many steps an operation takes, which is at least one. This must be quick. */
    int steps(int operation);

    F frame(Position position);

    /** Whether a frame can take so long that it should be worked out in the background. */
    default boolean isLarge() {
        return false;
    }

    default int laneCount() {
        return 1;
    }

    /** Returns the position one line later, or the end if there is none. */
    default Position next(Position position) {
        if (position.compareTo(end()) >= 0) {
            return end();
        }
        return position.step() + 1 < steps(position.done() + 1)
                ? new Position(position.done(), position.step() + 1)
                : Position.after(position.done() + 1);
    }

    /** Returns the position one line earlier, or the start if there is none. */
    default Position previous(Position position) {
        if (position.step() > 0) {
            return new Position(position.done(), position.step() - 1);
        }
        return position.done() == 0 ? position : new Position(position.done() - 1, steps(position.done()) - 1);
    }
}
