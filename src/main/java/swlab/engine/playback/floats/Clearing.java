package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** Draws a plot's lines and dots, and then finds its labels a place that none of them runs through. */
final class Clearing {
    /** A stroke from one point to another. That of a dot has no length. */
    private record Mark(Point from, Point to, double width) {
        boolean touches(Rect label) {
            Rect near = label.inset(-width / 2 - 1, -width / 2);
            double dx = to.x() - from.x();
            double dy = to.y() - from.y();
            boolean overlaps = Math.abs(from.x() + dx / 2 - near.centerX()) <= (near.width() + Math.abs(dx)) / 2
                    && Math.abs(from.y() + dy / 2 - near.centerY()) <= (near.height() + Math.abs(dy)) / 2;
            // A slanted stroke may still pass with all four corners on one side of it.
            double aside = dx * (near.centerY() - from.y()) - dy * (near.centerX() - from.x());
            return overlaps && Math.abs(aside) <= (Math.abs(dx) * near.height() + Math.abs(dy) * near.width()) / 2;
        }
    }

    /** A side of a point: each number is -1, 0 or 1, and y grows downwards. */
    private record Side(int x, int y) {}

    private final Sketch sketch;
    private final List<Mark> marks = new ArrayList<>();

    Clearing(Sketch sketch) {
        this.sketch = sketch;
    }

    void line(String key, Role role, double width, Stroke stroke, Point from, Point to) {
        sketch.line(key, role, width, stroke, List.of(from, to));
        marks.add(new Mark(from, to, width));
    }

    void dot(String key, Point at, double radius, Role role) {
        sketch.dot(key, at.x(), at.y(), radius, role);
        marks.add(new Mark(at, at, 2 * radius));
    }

    /** Writes a text above a point or below it, or else on any free side. */
    void over(String key, Point at, boolean below, String text, Pen pen) {
        int y = below ? 1 : -1;
        write(
                key,
                at,
                text,
                pen,
                new Side(0, y),
                new Side(-1, y),
                new Side(1, y),
                new Side(1, 0),
                new Side(-1, 0),
                new Side(0, -y),
                new Side(-1, -y),
                new Side(1, -y));
    }

    /** Writes a text to the right of a point, or else to its left. */
    void beside(String key, Point at, String text, Pen pen) {
        write(
                key,
                at,
                text,
                pen,
                new Side(1, 0),
                new Side(1, 1),
                new Side(1, -1),
                new Side(-1, 0),
                new Side(-1, -1),
                new Side(-1, 1));
    }

    /** Writes a text to the left of a point, and returns whether it had room. */
    boolean before(String key, Point at, String text, Pen pen) {
        return write(key, at, text, pen, new Side(-1, 0), new Side(-1, 1));
    }

    private boolean write(String key, Point at, String text, Pen pen, Side... sides) {
        for (Side side : sides) {
            Rect place = place(at, side, pen.width(text), pen.size());
            if (marks.stream().noneMatch(mark -> mark.touches(place))
                    && sketch.note(key, place.centerX(), place.centerY(), text, pen.centered())) {
                return true;
            }
        }
        return false;
    }

    private Rect place(Point at, Side side, double width, double height) {
        double x = at.x() + side.x() * (width / 2 + height * (side.y() == 0 ? 0.8 : 0.3));
        if (side.x() == 0) {
            x = Math.min(x, sketch.area().right() - width / 2);
        }
        return new Rect(x, at.y() + side.y() * height * 1.05, 0, 0).resized(width, height);
    }
}
