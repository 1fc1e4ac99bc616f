package swlab.engine.picture;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A text, line or dot keyed {@code b/anything} that sits on the box {@code b} is a part of it, and goes where the box goes. */
final class BoxParts {
    private BoxParts() {}

    /** The box that a shape is part of, among the shapes of its picture. A note beside a box is not a part. */
    public static Shape.@Nullable Box boxOf(Shape shape, Map<String, Shape> byKey) {
        int slash = shape.key().lastIndexOf('/');
        return slash > 0
                        && !(shape instanceof Shape.Box)
                        && byKey.get(shape.key().substring(0, slash)) instanceof Shape.Box box
                        && box.bounds()
                                .contains(
                                        shape.bounds().centerX(), shape.bounds().centerY())
                ? box
                : null;
    }

    /** Moves a part along with its box. A line stretches, a text shrinks to fit, and a dot keeps its size. */
    static Shape carried(Shape part, Rect home, Rect box) {
        if (box.equals(home)) {
            return part;
        }
        Rect bounds = part.bounds();
        Point centre = carried(new Point(bounds.centerX(), bounds.centerY()), home, box);
        if (part instanceof Shape.Text text) {
            double across = 2 * Math.min(centre.x() - box.x(), box.right() - centre.x());
            double down = 2 * Math.min(centre.y() - box.y(), box.bottom() - centre.y());
            double scale = Math.min(1, Math.min(across / bounds.width(), down / bounds.height()));
            Pen pen = text.pen().centered().sized(text.pen().size() * scale);
            return new Shape.Text(text.key(), centre.x(), centre.y(), text.text(), pen, text.wrongFrom());
        }
        if (part instanceof Shape.Line line) {
            List<Point> points = line.points().stream()
                    .map(point -> carried(point, home, box))
                    .toList();
            return new Shape.Line(line.key(), points, line.role(), line.width(), line.stroke());
        }
        return part instanceof Shape.Dot dot
                ? new Shape.Dot(dot.key(), centre.x(), centre.y(), dot.radius(), dot.role())
                : part;
    }

    private static Point carried(Point point, Rect home, Rect box) {
        return new Point(
                box.x() + share(point.x() - home.x(), home.width()) * box.width(),
                box.y() + share(point.y() - home.y(), home.height()) * box.height());
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 0.5 : part / whole;
    }
}
