package swlab.engine.picture.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import swlab.engine.picture.Point;

/** Cuts a series down to what a plot can show, keeping every peak and trough. */
final class Decimation {
    private Decimation() {}

    /**
     * The unbroken runs of a line, in pixels: for each pixel column its first, lowest, highest and last point. A gap
     * inside one column cannot be seen, so it breaks nothing.
     */
    static List<List<Point>> runs(Series series, Plot plot) {
        int from = series.indexFrom(plot.x().low(), false);
        int to = series.indexFrom(plot.x().high(), true);
        List<List<Point>> runs = new ArrayList<>();
        List<Point> run = new ArrayList<>(crossing(series, plot, from, plot.x().low()));
        int last = from - 1;
        for (int start = from; start < to; ) {
            int end = columnEnd(series, plot, start, to, 1);
            int[] kept = outline(series, start, end);
            if (kept.length > 0 && kept[0] > last + 1 && !run.isEmpty()) {
                runs.add(run);
                run = new ArrayList<>();
            }
            for (int index : kept) {
                run.add(pixel(series, plot, index));
                last = index;
            }
            start = end;
        }
        run.addAll(crossing(series, plot, to, plot.x().high()));
        if (!run.isEmpty()) {
            runs.add(run);
        }
        return runs;
    }

    /** The indices of the lowest and highest point in each column, which is two pixels wide. */
    static List<int[]> extremes(Series series, Plot plot) {
        List<int[]> columns = new ArrayList<>();
        int to = series.indexFrom(plot.x().high(), true);
        for (int start = series.indexFrom(plot.x().low(), false); start < to; ) {
            int end = columnEnd(series, plot, start, to, 2);
            int[] found = scan(series, start, end);
            if (found[0] >= 0) {
                columns.add(new int[] {found[1], found[2]});
            }
            start = end;
        }
        return columns;
    }

    static Point pixel(Series series, Plot plot, int index) {
        return plot.pixel(series.x.applyAsDouble(index), series.y.applyAsDouble(index));
    }

    private static int columnEnd(Series series, Plot plot, int start, int to, double pixels) {
        double edge = (Math.floor(plot.x().pixel(series.x.applyAsDouble(start)) / pixels) + 1) * pixels;
        return Math.min(to, Math.max(start + 1, series.indexFrom(plot.x().value(edge), true)));
    }

    private static int[] outline(Series series, int start, int end) {
        int[] found = scan(series, start, end);
        Arrays.sort(found);
        int count = 0;
        for (int index : found) {
            if (index >= 0 && (count == 0 || index > found[count - 1])) {
                found[count++] = index;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The first, lowest, highest and last index that has a number, or -1 for each. */
    private static int[] scan(Series series, int start, int end) {
        int first = -1;
        int lowest = -1;
        int highest = -1;
        int last = -1;
        double low = 0;
        double high = 0;
        for (int i = start; i < end; i++) {
            double y = series.y.applyAsDouble(i);
            if (!Double.isNaN(y)) {
                if (first < 0 || y < low) {
                    low = y;
                    lowest = i;
                }
                if (first < 0 || y > high) {
                    high = y;
                    highest = i;
                }
                first = first < 0 ? i : first;
                last = i;
            }
        }
        return new int[] {first, lowest, highest, last};
    }

    /** Where the segment that ends at an index crosses an edge of the plot, if it does. */
    private static List<Point> crossing(Series series, Plot plot, int index, double edge) {
        if (index <= 0 || index >= series.size) {
            return List.of();
        }
        double before = plot.x().share(series.x.applyAsDouble(index - 1));
        double after = plot.x().share(series.x.applyAsDouble(index));
        double part = (plot.x().share(edge) - before) / (after - before);
        double y = pixel(series, plot, index - 1).y() * (1 - part)
                + pixel(series, plot, index).y() * part;
        return Double.isNaN(y) ? List.of() : List.of(new Point(plot.x().pixel(edge), y));
    }
}
