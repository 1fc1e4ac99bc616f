package swlab.engine.playback;

/** A place in a run: some operations are done, and some steps of the next. Step 0 is the rest between operations. */
public record Position(int done, int step) implements Comparable<Position> {
    public static final Position START = new Position(0, 0);

    public static Position after(int operations) {
        return new Position(operations, 0);
    }

    /** The number of the operation under way or just done; 0 at the start. */
    public int operation() {
        return step == 0 ? done : done + 1;
    }

    @Override
    public int compareTo(Position other) {
        return done != other.done ? Integer.compare(done, other.done) : Integer.compare(step, other.step);
    }
}
