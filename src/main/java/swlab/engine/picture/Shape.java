package swlab.engine.picture;

import java.util.List;

/** One thing in a picture. Shapes with the same key in two pictures are the same thing, and move when tweened. */
public sealed interface Shape {
    String key();

    Rect bounds();

    record Box(String key, Rect bounds, Role role, Look look) implements Shape {}

    /**
     * One line of text, centred on y.
     *
     * @param wrongFrom the index from which characters are marked as wrong, or -1
     */
    record Text(String key, double x, double y, String text, Pen pen, int wrongFrom) implements Shape {
        @Override
        public Rect bounds() {
            double width = pen.width(text);
            return new Rect(pen.align().left(x, width), y - pen.size() / 2, width, pen.size());
        }
    }

    /** A line through two or more points. */
    record Line(String key, List<Point> points, Role role, double width, Stroke stroke) implements Shape {
        @Override
        public Rect bounds() {
            var xs = points.stream().mapToDouble(Point::x).summaryStatistics();
            var ys = points.stream().mapToDouble(Point::y).summaryStatistics();
            return Rect.between(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
        }
    }

    record Dot(String key, double x, double y, double radius, Role role) implements Shape {
        @Override
        public Rect bounds() {
            return new Rect(x - radius, y - radius, 2 * radius, 2 * radius);
        }
    }
}
