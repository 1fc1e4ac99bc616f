package swlab.engine.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The path that a cell travels. It runs straight from stop to stop with rounded corners, and the cell takes on the size
 * of each stop.
 */
public record Route(List<Rect> stops) {
    private static final double CORNER = 20;
    private static final int CORNER_PIECES = 5;

    public static Route through(Rect... stops) {
        List<Rect> rounded = new ArrayList<>(List.of(stops[0]));
        for (int i = 1; i < stops.length - 1; i++) {
            Rect before = near(stops[i], stops[i - 1]);
            Rect after = near(stops[i], stops[i + 1]);
            for (int piece = 0; piece <= CORNER_PIECES; piece++) {
                double share = (double) piece / CORNER_PIECES;
                rounded.add(before.towards(stops[i], share).towards(stops[i].towards(after, share), share));
            }
        }
        rounded.add(stops[stops.length - 1]);
        return new Route(List.copyOf(rounded));
    }

    public Rect start() {
        return stops.get(0);
    }

    public Rect end() {
        return stops.get(stops.size() - 1);
    }

    /** Where the cell is after a share of the distance. */
    public Rect at(double share) {
        double length = 0;
        for (int i = 1; i < stops.size(); i++) {
            length += distance(stops.get(i - 1), stops.get(i));
        }
        double left = share * length;
        for (int i = 1; i < stops.size(); i++) {
            double leg = distance(stops.get(i - 1), stops.get(i));
            if (left < leg) {
                return stops.get(i - 1).towards(stops.get(i), left / leg);
            }
            left -= leg;
        }
        return end();
    }

    /**
     * Returns the points of an arrow along the route, between two rectangles. There are fewer than two if those touch.
     */
    public List<Point> trail(Rect from, Rect to) {
        List<Point> points = new ArrayList<>();
        for (Rect stop : stops) {
            Point point = new Point(stop.centerX(), stop.centerY());
            if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
                points.add(point);
            }
        }
        Collections.reverse(points);
        cutAt(points, from);
        Collections.reverse(points);
        cutAt(points, to);
        return points;
    }

    /** Ends a line where it first enters a rectangle. */
    private static void cutAt(List<Point> points, Rect edge) {
        for (int i = 0; i < points.size(); i++) {
            Point inside = points.get(i);
            if (edge.contains(inside.x(), inside.y())) {
                points.subList(i, points.size()).clear();
                if (i > 0) {
                    Point outside = points.get(i - 1);
                    points.add(new Point(
                            Math.max(edge.x(), Math.min(edge.right(), outside.x())),
                            Math.max(edge.y(), Math.min(edge.bottom(), outside.y()))));
                }
            }
        }
    }

    private static Rect near(Rect corner, Rect neighbour) {
        return corner.towards(neighbour, Math.min(0.5, CORNER / Math.max(1, distance(corner, neighbour))));
    }

    private static double distance(Rect a, Rect b) {
        return Math.hypot(a.centerX() - b.centerX(), a.centerY() - b.centerY());
    }
}
