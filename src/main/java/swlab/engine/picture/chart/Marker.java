package swlab.engine.picture.chart;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.picture.Point;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** The shapes that tell series apart without colour. */
public enum Marker {
    CIRCLE(12, 0, true),
    SQUARE(4, 45, true),
    TRIANGLE(3, -90, true),
    OPEN_DIAMOND(4, 0, false),
    CROSS(0, 45, false),
    OPEN_CIRCLE(12, 0, false),
    WEDGE(3, 90, true),
    OPEN_SQUARE(4, 45, false),
    PLUS(0, 0, false),
    DIAMOND(4, 0, true),
    OPEN_TRIANGLE(3, -90, false),
    OPEN_WEDGE(3, 90, false);

    private final int corners;
    private final double degrees;
    private final boolean filled;

    Marker(int corners, double degrees, boolean filled) {
        this.corners = corners;
        this.degrees = degrees;
        this.filled = filled;
    }

    public static Marker at(int index) {
        return values()[index % values().length];
    }

    public void draw(Sketch sketch, String key, Point centre, double radius, Role role) {
        if (this == CIRCLE) {
            sketch.dot(key, centre.x(), centre.y(), radius, role);
            return;
        }
        List<Point> path = new ArrayList<>();
        if (corners == 0) {
            // A cross reaches the corners of the square around a dot, so it shows on top of one.
            for (int arm = 0; arm < 4; arm++) {
                path.add(corner(centre, radius * (this == CROSS ? 1.7 : 1.2), arm * 90));
                path.add(centre);
            }
        } else {
            // Surfaces fill only rectangles, so a filled polygon is outlines within outlines.
            for (double r = radius * (corners > 4 ? 1 : 1.15); r > 0 && (filled || path.isEmpty()); r -= 1.3) {
                for (int i = 0; i <= corners; i++) {
                    path.add(corner(centre, r, i * 360.0 / corners));
                }
            }
        }
        sketch.line(key, role, corners == 0 ? 2 : 1.5, Stroke.SOLID, path);
    }

    private Point corner(Point centre, double radius, double turn) {
        double angle = Math.toRadians(degrees + turn);
        return new Point(centre.x() + radius * Math.cos(angle), centre.y() + radius * Math.sin(angle));
    }
}
