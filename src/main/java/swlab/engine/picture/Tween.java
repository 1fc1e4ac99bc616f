package swlab.engine.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Animation as a pure function of two pictures and a fraction, so it reverses, scrubs and exports alike. */
public final class Tween {
    public record Layer(Shape shape, double opacity) {}

    private final List<Layer> resting = new ArrayList<>();
    private final List<Layer> flying = new ArrayList<>();
    private final List<Layer> dots = new ArrayList<>();
    private final Set<String> fadingTexts = new HashSet<>();
    private final List<Rect> glidingTexts = new ArrayList<>();
    private final Picture from;
    private final Picture to;
    private final Map<String, Shape> old;
    private final Map<String, Shape> next;
    private final Motion motion;
    private final double beat;

    private Tween(Picture from, Picture to, Motion motion, double fraction) {
        this.from = from;
        this.to = to;
        this.old = from.byKey();
        this.next = to.byKey();
        this.motion = motion;
        this.beat = fraction * motion.beats();
    }

    public static List<Layer> between(Picture from, Picture to, double fraction) {
        if (fraction <= 0 || fraction >= 1) {
            return (fraction <= 0 ? from : to)
                    .shapes().stream().map(shape -> new Layer(shape, 1)).toList();
        }
        if (from.motion().follows(to.motion())) {
            return new Tween(to, from, from.motion(), 1 - fraction).layers();
        }
        return new Tween(from, to, motion(from, to), fraction).layers();
    }

    /** Returns the moves between two pictures. A step back plays the same moves in reverse. */
    public static Motion motion(Picture from, Picture to) {
        return to.motion().follows(from.motion())
                ? to.motion()
                : from.motion().follows(to.motion()) ? from.motion() : Motion.rearranging(from, to);
    }

    /**
     * A leaving shape keeps its place in the painting order, or a background would hide it at once. Boxes in flight
     * and their parts pass over all other shapes but dots.
     */
    private List<Layer> layers() {
        Map<String, List<Shape>> leavingAfter = new HashMap<>();
        String staying = "";
        for (Shape shape : from.shapes()) {
            if (next.containsKey(shape.key())) {
                staying = shape.key();
            } else {
                leavingAfter.computeIfAbsent(staying, key -> new ArrayList<>()).add(shape);
            }
        }
        leavingAfter.getOrDefault("", List.of()).forEach(this::leave);
        for (Shape shape : to.shapes()) {
            Shape before = old.get(shape.key());
            double t = progress(shape);
            if (before == null || before.getClass() != shape.getClass()) {
                fade(shape, next, old, this::entersFrom, t);
            } else {
                move(before, shape, t);
            }
            leavingAfter.getOrDefault(shape.key(), List.of()).forEach(this::leave);
        }
        for (Motion.Flight flight : motion.flights()) {
            if (beat >= flight.cue().from() && beat < flight.cue().to()) {
                flight.shapes(flight.route().at(flight.cue().progress(beat)))
                        .forEach(shape -> add(shape instanceof Shape.Dot ? dots : flying, shape, 1));
            }
        }
        resting.removeIf(this::givesWay);
        return Stream.of(resting, flying, dots).flatMap(List::stream).toList();
    }

    private double progress(Shape shape) {
        return motion.cueOf(shape.key()).progress(beat);
    }

    /** A fading text is not shown while a gliding one crosses its place. */
    private boolean givesWay(Layer layer) {
        if (!(layer.shape() instanceof Shape.Text text && fadingTexts.contains(text.key()))) {
            return false;
        }
        // Letters fill less than their line, so the lines of one cell do not count as touching.
        Rect letters = text.bounds().inset(0, text.pen().size() * 0.1);
        return glidingTexts.stream().anyMatch(letters::overlaps);
    }

    private void leave(Shape shape) {
        fade(shape, old, next, this::leavesFor, 1 - progress(shape));
    }

    private @Nullable Shape entersFrom(Shape box) {
        return old.get(to.origins().getOrDefault(box.key(), ""));
    }

    /** A box returns to its origin only in a step backwards. In a step forwards, that origin may be long gone. */
    private @Nullable Shape leavesFor(Shape box) {
        String origin = from.origins().getOrDefault(box.key(), "");
        return old.containsKey(origin) ? null : next.get(origin);
    }

    /** Fades a shape that only one of the pictures has. Unless they fly, old shapes are gone before new ones show. */
    private void fade(
            Shape shape,
            Map<String, Shape> own,
            Map<String, Shape> other,
            Function<Shape, @Nullable Shape> origins,
            double presence) {
        if (presence <= 0 || presence >= 1) {
            add(shape, presence);
            return;
        }
        Shape.Box box = BoxParts.boxOf(shape, own);
        Shape carrier = box == null ? shape : box;
        Shape stays = box == null ? null : other.get(box.key());
        Shape away = stays == null ? origins.apply(carrier) : stays;
        Shape shown = shape;
        if (away != null) {
            Rect bounds = away.bounds().towards(carrier.bounds(), presence);
            shown = box == null ? placed(shape, bounds) : BoxParts.carried(shape, box.bounds(), bounds);
        }
        if (stays == null && away != null) {
            add(shape instanceof Shape.Dot ? dots : flying, shown, 3 * presence);
        } else if (shape instanceof Shape.Text) {
            fadingTexts.add(shape.key());
            add(shown, 2 * presence - 1);
        } else {
            add(shown, 2 * presence - 0.6);
        }
    }

    private void move(Shape before, Shape after, double t) {
        if (t <= 0 || t >= 1 || before.equals(after)) {
            add(t <= 0 ? before : after, 1);
        } else if (before instanceof Shape.Text a && after instanceof Shape.Text b) {
            moveText(a, b, t);
        } else if (before instanceof Shape.Line a && after instanceof Shape.Line b) {
            moveLine(a, b, t);
        } else {
            Rect bounds = before.bounds().towards(after.bounds(), t);
            Shape under = placed(before, bounds);
            Shape over = placed(after, bounds);
            add(under, 1);
            add(over, under.equals(over) ? 0 : t);
        }
    }

    private void moveText(Shape.Text a, Shape.Text b, double t) {
        Shape.Text shown = t < 0.5 ? a : b;
        boolean same = a.text().equals(b.text());
        Pen pen = shown.pen().sized(mix(a.pen().size(), b.pen().size(), t));
        Shape moved = same ? glided(a, b, shown, pen, t) : changing(a, b, shown, t);
        glidingTexts.add(moved.bounds());
        add(moved, same ? 1 : Math.abs(2 * t - 1));
    }

    /** The old text or the new one, fitted to a box that is resized meanwhile. */
    private Shape changing(Shape.Text a, Shape.Text b, Shape.Text shown, double t) {
        Shape.Box first = BoxParts.boxOf(a, old);
        Shape.Box last = BoxParts.boxOf(b, next);
        if (first == null || last == null) {
            return glided(a, b, shown, shown.pen(), t);
        }
        return BoxParts.carried(
                shown, (t < 0.5 ? first : last).bounds(), first.bounds().towards(last.bounds(), t));
    }

    private Shape glided(Shape.Text a, Shape.Text b, Shape.Text shown, Pen pen, double t) {
        return new Shape.Text(
                b.key(), mix(a.x(), b.x(), t), mix(a.y(), b.y(), t), shown.text(), pen, shown.wrongFrom());
    }

    private void moveLine(Shape.Line a, Shape.Line b, double t) {
        if (a.points().size() != b.points().size()) {
            add(a, 1 - t);
            add(b, t);
            return;
        }
        List<Point> points = IntStream.range(0, b.points().size())
                .mapToObj(i -> new Point(
                        mix(a.points().get(i).x(), b.points().get(i).x(), t),
                        mix(a.points().get(i).y(), b.points().get(i).y(), t)))
                .toList();
        add(new Shape.Line(b.key(), points, b.role(), b.width(), b.stroke()), 1);
    }

    private void add(Shape shape, double opacity) {
        add(shape instanceof Shape.Dot ? dots : resting, shape, opacity);
    }

    private static void add(List<Layer> layers, Shape shape, double opacity) {
        if (opacity > 0) {
            layers.add(new Layer(shape, Math.min(1, opacity)));
        }
    }

    /** A box takes on the bounds, and a dot takes their centre. */
    private static Shape placed(Shape shape, Rect bounds) {
        if (shape instanceof Shape.Box box) {
            return new Shape.Box(box.key(), bounds, box.role(), box.look());
        }
        return shape instanceof Shape.Dot dot
                ? new Shape.Dot(dot.key(), bounds.centerX(), bounds.centerY(), dot.radius(), dot.role())
                : shape;
    }

    private static double mix(double a, double b, double t) {
        return a + (b - a) * t;
    }
}
