package swlab.picture.chart;

import java.util.Comparator;
import java.util.List;
import swlab.picture.Pen;
import swlab.picture.Point;
import swlab.picture.Rect;
import swlab.picture.Sketch;
import swlab.picture.Stroke;

/** Names lines where they end, so that one lying under another is still seen to be there. */
final class EndLabels {
    private static final double LINE = 1.15;

    /** For the stroke that leads from a line to its name, in ems. */
    private static final double LEAD = 1.2;

    private EndLabels() {}

    /** The room that the names need right of the plot; none if they would crowd it out. */
    static double margin(List<Series> series, Rect area, double plotHeight, double size) {
        double width = LEAD * size
                + series.stream()
                        .mapToDouble(each -> Pen.sans(size, each.role).width(each.name))
                        .max()
                        .orElse(0)
                + 4;
        return width <= area.width() * 0.4 && series.size() * size * LINE <= plotHeight + size ? width : 0;
    }

    static void draw(Sketch sketch, List<Series> series, Plot plot, double size) {
        List<Series> drawn = series.stream().filter(each -> each.size > 0).toList();
        double furthest =
                drawn.stream().mapToDouble(each -> end(each, plot).x()).max().orElse(0);
        List<Series> finishers = drawn.stream()
                .filter(each -> end(each, plot).x() == furthest)
                .sorted(Comparator.comparingDouble(each -> end(each, plot).y()))
                .toList();
        double[] heights = spread(
                finishers.stream().mapToDouble(each -> end(each, plot).y()).toArray(), plot.area(), size * LINE);
        double left = Math.min(plot.area().right(), furthest + size / 2) + LEAD * size;
        for (int i = 0; i < heights.length; i++) {
            Series each = finishers.get(i);
            Point end = end(each, plot);
            sketch.line(
                    "lead" + i,
                    each.role,
                    1,
                    Stroke.SOLID,
                    List.of(new Point(end.x() + size / 2, end.y()), new Point(left - 3, heights[i])));
            sketch.note("name" + i, left, heights[i], each.name, Pen.sans(size, each.role));
        }
        for (Series each : drawn) {
            Point end = end(each, plot);
            boolean named = end.x() == furthest;
            // Several may stop at one point.
            for (int line = 0; !named && line < drawn.size(); line++) {
                named = sketch.note(
                        "stopped" + each.name,
                        end.x() + size,
                        end.y() + size * (0.6 + line * LINE),
                        each.name,
                        Pen.sans(size, each.role));
            }
        }
    }

    /** Moves ascending heights apart, each cluster evenly to both sides, within the plot. */
    private static double[] spread(double[] wanted, Rect plot, double pitch) {
        double[] down = wanted.clone();
        double[] up = wanted.clone();
        for (int i = 1; i < wanted.length; i++) {
            down[i] = Math.max(down[i], down[i - 1] + pitch);
            int back = wanted.length - 1 - i;
            up[back] = Math.min(up[back], up[back + 1] - pitch);
        }
        double[] heights = new double[wanted.length];
        for (int i = 0; i < heights.length; i++) {
            double lowest = plot.bottom() - (heights.length - 1 - i) * pitch;
            heights[i] = Math.min(lowest, Math.max(plot.y() + i * pitch, (down[i] + up[i]) / 2));
        }
        return heights;
    }

    private static Point end(Series series, Plot plot) {
        return Decimation.pixel(series, plot, series.size - 1);
    }
}
