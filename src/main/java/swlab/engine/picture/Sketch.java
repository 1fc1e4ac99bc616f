package swlab.engine.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a {@link Picture}. All text goes through here, so it is fitted to its place in one way. */
public final class Sketch {
    private final Rect area;
    private final String prefix;
    private final boolean words;
    private final List<Shape> shapes;
    private final Map<String, String> origins;
    private final List<Picture.Spot> spots;
    private final List<Rect> taken;
    private final Map<String, Motion.Cue> cues;
    private final List<Motion.Flight> flights;
    private final long[] steps;
    private final boolean still;
    private final double least;

    public Sketch(double width, double height) {
        this.area = new Rect(0, 0, width, height);
        this.prefix = "";
        this.words = false;
        this.shapes = new ArrayList<>();
        this.origins = new HashMap<>();
        this.spots = new ArrayList<>();
        this.taken = new ArrayList<>();
        this.cues = new HashMap<>();
        this.flights = new ArrayList<>();
        this.steps = new long[] {Motion.NONE.step(), Motion.NONE.previous()};
        this.still = false;
        this.least = Fit.SMALLEST;
    }

    private Sketch(Sketch whole, String prefix, Rect area, boolean words, boolean still, double least) {
        this.area = area;
        this.prefix = prefix;
        this.words = words;
        this.shapes = whole.shapes;
        this.origins = whole.origins;
        this.spots = whole.spots;
        this.taken = whole.taken;
        this.cues = whole.cues;
        this.flights = whole.flights;
        this.steps = whole.steps;
        this.still = still;
        this.least = least;
    }

    /** A part of the same picture. Its keys start with {@code name:}, and its notes stay within its area. */
    public Sketch part(String name, Rect partArea) {
        return new Sketch(this, prefix + name + ":", partArea, words, still, least);
    }

    /** The same part, with the same keys, in a smaller area. */
    public Sketch within(Rect smaller) {
        return new Sketch(this, prefix, smaller, words, still, least);
    }

    /** Returns a sketch on the same picture that treats values as words, and so never rounds them. */
    public Sketch ofWords() {
        return new Sketch(this, prefix, area, true, still, least);
    }

    /**
     * Returns a sketch on the same picture that ignores cues and flights, for a part that this step has not changed.
     */
    public Sketch still() {
        return new Sketch(this, prefix, area, words, true, least);
    }

    /** Returns a sketch on the same picture that shortens a text rather than shrink it below a size. */
    public Sketch readableFrom(double size) {
        return new Sketch(this, prefix, area, words, still, size);
    }

    /** The size below which a text is too small for whoever looks at this picture. */
    public double least() {
        return least;
    }

    public Fit fit(Rect within, Pen pen, String... texts) {
        return Fit.of(within, pen, least, words && pen.face().isMono(), texts);
    }

    public Rect area() {
        return area;
    }

    /** Draws a box. Notes keep clear of it, unless it is a frame or a wash. */
    public void box(String key, Rect bounds, Role role, Look look) {
        shapes.add(new Shape.Box(prefix + key, bounds, role, look));
        if (look != Look.FRAME && look != Look.WASH) {
            taken.add(bounds);
        }
    }

    /** A box with the first of the labels that fits in it; the last is shortened if need be. */
    public void cell(String key, Rect bounds, Role role, Look look, double size, String... labels) {
        box(key, bounds, role, look);
        label(key + "/label", labelPlace(bounds), Pen.mono(size, role).centered(), labels);
        spot(key, bounds, Stream.of(labels).distinct().collect(Collectors.joining(" = ")));
    }

    /** The part of a {@link #cell} that its label may fill. */
    public static Rect labelPlace(Rect cell) {
        return cell.inset(Math.min(7, cell.width() / 14), 1);
    }

    /** The first of the texts that fits a rectangle. The last is shrunk, rounded or cut if need be. */
    public void label(String key, Rect within, Pen pen, String... texts) {
        Fit fit = fit(within, pen, texts);
        if (!fit.text().isEmpty()) {
            text(key, pen.align().anchor(within), within.centerY(), fit.text(), pen.sized(fit.size()));
        }
    }

    /** Writes a text without fitting it. The caller must know that it fits. */
    public void text(String key, double x, double y, String text, Pen pen) {
        marked(key, x, y, text, pen, -1);
    }

    /** A text whose characters from an index on are marked as wrong. */
    public void marked(String key, double x, double y, String text, Pen pen, int wrongFrom) {
        Shape.Text shape = new Shape.Text(prefix + key, x, y, text, pen, wrongFrom);
        shapes.add(shape);
        taken.add(shape.bounds());
    }

    /**
     * Writes a text only if its place is inside the area and still free, and returns whether it did. Draw notes last.
     */
    public boolean note(String key, double x, double y, String text, Pen pen) {
        Rect bounds = new Shape.Text(key, x, y, text, pen, -1).bounds();
        Rect padded = bounds.inset(-2, 0);
        boolean free = area.contains(bounds) && taken.stream().noneMatch(padded::overlaps);
        if (free) {
            text(key, x, y, text, pen);
        }
        return free;
    }

    public void line(String key, Role role, double width, Stroke stroke, List<Point> points) {
        shapes.add(new Shape.Line(prefix + key, List.copyOf(points), role, width, stroke));
    }

    public void line(String key, double x1, double y1, double x2, double y2, Role role, Stroke stroke) {
        line(key, role, role == Role.RULE ? 1 : 1.6, stroke, List.of(new Point(x1, y1), new Point(x2, y2)));
    }

    public void dot(String key, double x, double y, double radius, Role role) {
        shapes.add(new Shape.Dot(prefix + key, x, y, radius, role));
    }

    /** Makes a place answer to the pointer. A later spot covers an earlier one. */
    public void spot(String key, Rect bounds, String tooltip) {
        spots.add(new Picture.Spot(prefix + key, bounds, tooltip));
    }

    /** When the box appears, it grows out of another of this part, and carries its {@link BoxParts}. */
    public void comesFrom(String key, String originKey) {
        comesFromOutside(key, prefix + originKey);
    }

    /** As {@link #comesFrom}, for an origin given by its whole key. */
    public void comesFromOutside(String key, String wholeOriginKey) {
        origins.put(prefix + key, wholeOriginKey);
    }

    /** Where a shape or a spot that has been drawn lies, by its whole key. */
    public Optional<Rect> boundsOf(String wholeKey) {
        return Stream.concat(
                        shapes.stream()
                                .filter(shape -> shape.key().equals(wholeKey))
                                .map(Shape::bounds),
                        spots.stream()
                                .filter(spot -> spot.key().equals(wholeKey))
                                .map(Picture.Spot::bounds))
                .findFirst();
    }

    /** Finds a shape or a spot by its key in this part. */
    public Optional<Rect> boundsOfOwn(String key) {
        return boundsOf(prefix + key);
    }

    /** Numbers the step that the picture shows and the one before it. Cues and flights play only between those two. */
    public void step(long number, long previous) {
        steps[0] = number;
        steps[1] = previous;
    }

    /** Says when a shape appears, changes or leaves, together with all shapes keyed {@code key/…} or {@code key:…}. */
    public void cue(String key, Motion.Cue cue) {
        if (!still) {
            cues.put(prefix + key, cue);
        }
    }

    /** The cue of all shapes in this part that have none of their own. */
    public void cueAll(Motion.Cue cue) {
        if (!still) {
            cues.put(prefix.substring(0, prefix.length() - 1), cue);
        }
    }

    /** Sends a cell along a route. The shape that it turns into needs a {@link #cue} at its arrival. */
    public void fly(Cell cell, Route route, Motion.Cue cue) {
        if (!still) {
            Rect wider = route.start().width() > route.end().width() ? route.start() : route.end();
            flights.add(
                    new Motion.FlyingCell(prefix + "flight" + flights.size(), cell.fitted(this, wider), route, cue));
        }
    }

    /** Sends a coin, as wide as the route's stops, along it. */
    public void flyCoin(Route route, Motion.Cue cue) {
        if (!still) {
            flights.add(new Motion.FlyingCoin(prefix + "flight" + flights.size(), route, cue));
        }
    }

    /** What the drawing adds is no part of the picture, and is seen only for a while on the way to it. */
    public void during(Motion.Cue cue, Runnable drawing) {
        int first = shapes.size();
        int firstSpot = spots.size();
        drawing.run();
        List<Shape> drawn = shapes.subList(first, shapes.size());
        if (!still) {
            flights.add(new Motion.Passing(List.copyOf(drawn), Route.through(area), cue));
        }
        drawn.clear();
        spots.subList(firstSpot, spots.size()).clear();
    }

    /** A dashed arrow along a route, from the edge of one rectangle to the edge of another. */
    public void trail(String key, Route route, Rect from, Rect to, Role role) {
        List<Point> points = route.trail(from.inset(-2, -2), to.inset(-3, -3));
        if (points.size() > 1) {
            line(key, role, 2, Stroke.TRAIL, points);
        }
    }

    /** The cues and flights so far. */
    public Motion motion() {
        return new Motion(steps[0], steps[1], Map.copyOf(cues), List.copyOf(flights));
    }

    public Picture finish() {
        return new Picture(
                area.width(), area.height(), List.copyOf(shapes), Map.copyOf(origins), List.copyOf(spots), motion());
    }
}
