package swlab.engine.picture.chart;

import java.util.Arrays;
import java.util.List;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** Draws one series, and its sample in the legend. */
record SeriesPainter(Series series, int index, boolean alone, double scale) {
    private static final double SPARSE_PIXELS = 22;
    private static final double MARKER_PIXELS = 130;

    void draw(Sketch sketch, Plot plot) {
        Sketch part = sketch.part("series" + index, plot.area());
        switch (series.kind) {
            case LINE -> line(part, plot);
            case POINTS -> points(part, plot);
        }
        whiskers(part, plot);
    }

    void sample(Sketch sketch, Rect within) {
        String key = "sample" + index;
        if (series.kind == Series.Kind.LINE) {
            List<Point> ends =
                    List.of(new Point(within.x(), within.centerY()), new Point(within.right(), within.centerY()));
            sketch.line(key + "/line", series.role, series.width, series.stroke, ends);
        }
        if (series.marked) {
            mark(sketch, key, new Point(within.centerX(), within.centerY()));
        }
    }

    private void line(Sketch sketch, Plot plot) {
        List<List<Point>> runs = Decimation.runs(series, plot);
        List<Point> all = runs.stream().flatMap(List::stream).toList();
        if (series.mayFill && Envelope.suits(all, plot)) {
            // An area of the muted ink would drown the series in front of it.
            Envelope.draw(sketch, runs, series.role == Role.MUTED ? Role.RULE : series.role);
            return;
        }
        double width = all.size() > plot.area().width() ? Math.min(series.width, 1.4) : series.width;
        for (int i = 0; i < runs.size(); i++) {
            List<Point> run = runs.get(i);
            if (run.size() == 1) {
                sketch.dot("run" + i, run.get(0).x(), run.get(0).y(), width, series.role);
            } else {
                sketch.line("run" + i, series.role, width, series.stroke, run);
            }
        }
        if (series.marked && all.size() * SPARSE_PIXELS * scale <= plot.area().width()) {
            points(sketch, plot);
        } else if (series.marked && !alone) {
            // The markers are staggered, so that lines lying on each other all show theirs.
            double gap = Math.min(MARKER_PIXELS * scale, plot.area().width() / 2);
            double next = plot.area().x() + gap * ((0.2 + index * 0.382) % 1);
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).x() >= next) {
                    mark(sketch, "mark" + i, all.get(i));
                    next = all.get(i).x() + gap;
                }
            }
        }
    }

    private void points(Sketch sketch, Plot plot) {
        for (int[] column : Decimation.extremes(series, plot)) {
            Arrays.stream(column).distinct().forEach(i -> mark(sketch, "mark" + i, Decimation.pixel(series, plot, i)));
        }
    }

    private void whiskers(Sketch sketch, Plot plot) {
        for (int i = 0; i < series.lows.length; i++) {
            double x = plot.x().pixel(series.x.applyAsDouble(i));
            double low = plot.y().pixel(series.lows[i]);
            double high = plot.y().pixel(series.highs[i]);
            if (plot.x().contains(series.x.applyAsDouble(i)) && plot.area().contains(x, low) && low > high) {
                List<Point> path = List.of(
                        new Point(x - 3, low),
                        new Point(x + 3, low),
                        new Point(x, low),
                        new Point(x, high),
                        new Point(x - 3, high),
                        new Point(x + 3, high));
                sketch.line("spread" + i, series.role, 1.2, Stroke.SOLID, path);
            }
        }
    }

    private void mark(Sketch sketch, String key, Point at) {
        (series.marker == null ? Marker.at(index) : series.marker)
                .draw(sketch, key, at, 3.6 * Math.sqrt(scale), series.role);
    }
}
