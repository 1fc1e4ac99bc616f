package swlab.engine.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The moves that lead to a picture from that of the step before. Times are in beats, and a plain move takes one beat.
 * Between steps that are not neighbours, everything moves at once.
 *
 * @param step tells this step from all others
 * @param previous the step before it
 * @param cues when the shapes with a key, and their parts, change; any other shape changes in the first beat
 */
public record Motion(long step, long previous, Map<String, Cue> cues, List<Flight> flights) {
    public static final Motion NONE = new Motion(-1, -2, Map.of(), List.of());

    private static final double REST = 0.2;
    private static final Cue FIRST_BEAT = new Cue(0, 1);
    private static final Cue TRAVELLING = new Cue(0.7, 3.2);
    private static final Cue APPEARING = new Cue(2.8, 3.8);

    /** Boxes that shift less than this have only made room for something. */
    private static final double FAR = 60;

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

    /** Shapes that stand still for a while. */
    record Passing(List<Shape> drawn, Route route, Cue cue) implements Flight {
        @Override
        public List<Shape> shapes(Rect bounds) {
            return drawn;
        }
    }

    /**
     * Makes the moves between two views of the same step. Old shapes fade, then the cells travel, and then new shapes
     * appear.
     */
    static Motion rearranging(Picture from, Picture to) {
        if (from.motion().step != to.motion().step || to.motion().step == NONE.step) {
            return NONE;
        }
        Map<String, Shape> old = from.byKey();
        Map<String, Shape> next = to.byKey();
        boolean travels = to.shapes().stream()
                .anyMatch(shape -> shape instanceof Shape.Box
                        && old.get(shape.key()) instanceof Shape.Box before
                        && Math.abs(before.bounds().centerX() - shape.bounds().centerX()) > FAR);
        if (!travels) {
            return NONE;
        }
        Map<String, Cue> cues = new HashMap<>();
        for (Shape shape : from.shapes()) {
            cues.put(shape.key(), stays(shape, old, next) ? TRAVELLING : FIRST_BEAT);
        }
        for (Shape shape : to.shapes()) {
            cues.putIfAbsent(shape.key(), stays(shape, next, old) ? TRAVELLING : APPEARING);
        }
        return new Motion(to.motion().step, NONE.previous, cues, List.of());
    }

    /** Whether the other picture has the shape, or the box that it is part of. */
    private static boolean stays(Shape shape, Map<String, Shape> own, Map<String, Shape> other) {
        Shape.Box box = BoxParts.boxOf(shape, own);
        return other.containsKey(shape.key()) || (box != null && other.containsKey(box.key()));
    }

    /** When the last move ends. */
    public double end() {
        double cued = cues.values().stream().mapToDouble(Cue::to).reduce(1, Math::max);
        return flights.stream().mapToDouble(flight -> flight.cue().to()).reduce(cued, Math::max);
    }

    /**
     * Returns the length in beats. Several moves are followed by a short rest, which sets them apart from the next
     * step.
     */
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
