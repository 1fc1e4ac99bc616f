package swlab.engine.picture;

import java.util.List;
import java.util.Map;

/**
 * How a picture comes about from the picture of the step before it, one thing after another. Times are in beats: a beat
 * is as long as a plain move. Between any other two pictures, everything moves at once.
 *
 * @param step tells this step from all others
 * @param previous the step before it
 * @param cues when the shapes with a key, and their parts, change; any other shape changes in the first beat
 */
public record Motion(long step, long previous, Map<String, Cue> cues, List<Flight> flights) {
    public static final Motion NONE = new Motion(-1, -2, Map.of(), List.of());

    private static final double REST = 0.2;
    private static final Cue FIRST_BEAT = new Cue(0, 1);

    /** A stretch of time. If it has no length, the change is instant. */
    public record Cue(double from, double to) {
        public static Cue at(double beat) {
            return new Cue(beat, beat);
        }

        /** Starts and ends gently. */
        double progress(double beat) {
            double share = beat >= to ? 1 : beat <= from ? 0 : (beat - from) / (to - from);
            return share * share * (3 - 2 * share);
        }
    }

    /** Something that is in neither picture, and is seen only while it travels. */
    public sealed interface Flight {
        Route route();

        Cue cue();

        List<Shape> shapes(Rect bounds);
    }

    record FlyingCell(String key, Cell cell, Route route, Cue cue) implements Flight {
        @Override
        public List<Shape> shapes(Rect bounds) {
            return cell.shapes(key, bounds);
        }
    }

    record FlyingCoin(String key, Route route, Cue cue) implements Flight {
        @Override
        public List<Shape> shapes(Rect bounds) {
            return List.of(new Shape.Dot(key, bounds.centerX(), bounds.centerY(), bounds.width() / 2, Role.COIN));
        }
    }

    /** When the last move ends. */
    public double end() {
        double cued = cues.values().stream().mapToDouble(Cue::to).reduce(1, Math::max);
        return flights.stream().mapToDouble(flight -> flight.cue().to()).reduce(cued, Math::max);
    }

    /** A row of moves ends with a moment of rest, which parts it from the next step's. */
    public double beats() {
        return end() > 1 ? end() + REST : 1;
    }

    boolean follows(Motion other) {
        return previous == other.step;
    }

    /** The cue of the key, or of the nearest box or part of the picture that it belongs to. */
    Cue cueOf(String key) {
        for (String owner = key; !cues.isEmpty(); ) {
            Cue cue = cues.get(owner);
            int cut = Math.max(owner.lastIndexOf('/'), owner.lastIndexOf(':'));
            if (cue != null || cut < 0) {
                return cue == null ? FIRST_BEAT : cue;
            }
            owner = owner.substring(0, cut);
        }
        return FIRST_BEAT;
    }
}
