package swlab.engine.picture.chart;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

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

    /** Lines that end furthest right are named first. A name without room is left out. */
    static void draw(Sketch sketch, List<Series> series, Plot plot, double size) {
        series.stream()
                .filter(each -> each.size > 0)
                .sorted(Comparator.comparingDouble(each -> end(each, plot).y()))
                .collect(Collectors.groupingBy(each -> end(each, plot).x(), TreeMap::new, Collectors.toList()))
                .descendingMap()
                .forEach((x, ending) -> name(sketch, ending, x, plot, size));
    }

    /** Names the lines that end at the same x, from top to bottom. */
    private static void name(Sketch sketch, List<Series> ending, double x, Plot plot, double size) {
        Rect room = plot.area();
        // Inside the plot a name must stay clear of the axis.
        boolean inside = x + 3 * size < room.right();
        double[] heights = spread(
                ending.stream().mapToDouble(each -> end(each, plot).y()).toArray(),
                inside ? Rect.between(room.x(), room.y(), room.right(), room.bottom() - size * 0.7) : room,
                size * LINE);
        double left = Math.min(room.right(), x + size / 2) + LEAD * size;
        for (int i = 0; i < heights.length; i++) {
            Series each = ending.get(i);
            if (sketch.note("name/" + each.name, left, heights[i], each.name, Pen.sans(size, each.role))) {
                sketch.line(
                        "lead/" + each.name,
                        each.role,
                        1,
                        Stroke.SOLID,
                        List.of(new Point(x + size / 2, end(each, plot).y()), new Point(left - 3, heights[i])));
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
