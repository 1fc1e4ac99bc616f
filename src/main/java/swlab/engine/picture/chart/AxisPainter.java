package swlab.engine.picture.chart;

import java.util.List;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** Draws the axes of a chart: grid lines, ticks and their labels. */
final class AxisPainter {
    private AxisPainter() {}

    static void drawY(Sketch sketch, Axis yAxis, Plot plot, List<Double> ticks, Pen pen) {
        Rect inner = plot.area();
        double free = Double.POSITIVE_INFINITY;
        for (double tick : ticks) {
            double y = plot.y().pixel(tick);
            if (y + pen.size() / 2 <= free) {
                sketch.line("grid" + tick, inner.x(), y, inner.right(), y, Role.RULE, Stroke.SOLID);
                Rect place = Rect.between(
                        sketch.area().x(),
                        y - pen.size() / 2 - 0.01,
                        inner.x() - pen.size() * 0.6,
                        y + pen.size() / 2 + 0.01);
                sketch.label("y" + tick, place, pen.right(), Ticks.label(yAxis, tick));
                free = place.y();
            }
        }
    }

    static void drawX(Sketch sketch, Axis xAxis, Plot plot, Pen pen) {
        Rect inner = plot.area();
        List<Double> ticks = List.of();
        int wanted =
                Math.max(xAxis.fixedTicks.size(), (int) Math.max(3, Math.min(12, inner.width() / (pen.size() * 4.5))));
        for (int most = wanted; most >= 1; most--) {
            ticks = Ticks.values(xAxis, plot.x(), most);
            if (apart(xAxis, ticks, plot, pen)) {
                break;
            }
        }
        sketch.line(
                "xAxis",
                Role.MUTED,
                1,
                Stroke.SOLID,
                List.of(new Point(inner.x(), inner.bottom()), new Point(inner.right(), inner.bottom())));
        for (double tick : ticks) {
            double x = plot.x().pixel(tick);
            String label = Ticks.label(xAxis, tick);
            double half = pen.width(label) / 2;
            double centre =
                    Math.max(sketch.area().x() + half, Math.min(sketch.area().right() - half, x));
            sketch.line(
                    "tick" + tick,
                    Role.MUTED,
                    1,
                    Stroke.SOLID,
                    List.of(new Point(x, inner.bottom()), new Point(x, inner.bottom() + 4)));
            sketch.note("x" + tick, centre, inner.bottom() + pen.size() * 1.05, label, pen.centered());
        }
    }

    private static boolean apart(Axis xAxis, List<Double> ticks, Plot plot, Pen pen) {
        double free = Double.NEGATIVE_INFINITY;
        for (double tick : ticks) {
            double half = pen.width(Ticks.label(xAxis, tick)) / 2 + pen.size() * 0.4;
            if (plot.x().pixel(tick) - half < free) {
                return false;
            }
            free = plot.x().pixel(tick) + half;
        }
        return true;
    }
}
