package swlab.engine.picture.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import swlab.engine.picture.Look;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;

/** Draws a line that zigzags too closely to follow as the area it covers, which is clearer and far quicker to paint. */
final class Envelope {
    private static final int COLUMN = 2;

    /** A line is a blur if it rises and falls by more than this many pixels for each pixel of width. */
    private static final double BLUR = 12;

    private Envelope() {}

    static boolean suits(List<Point> points, Plot plot) {
        double travel = 0;
        for (int i = 1; i < points.size(); i++) {
            travel += Math.abs(points.get(i).y() - points.get(i - 1).y());
        }
        return travel > BLUR * plot.area().width()
                && points.size() > plot.area().width() / COLUMN;
    }

    static void draw(Sketch sketch, List<List<Point>> runs, Role role) {
        Map<Integer, DoubleSummaryStatistics> columns = new TreeMap<>();
        for (List<Point> run : runs) {
            for (int i = 0; i < run.size(); i++) {
                cover(columns, run.get(Math.max(0, i - 1)), run.get(i));
            }
        }
        columns.forEach((column, ys) -> sketch.box(
                "column" + column,
                Rect.between(
                        column * COLUMN,
                        Math.rint(ys.getMin() - 0.6),
                        (column + 1) * COLUMN,
                        Math.rint(ys.getMax() + 0.6)),
                role,
                Look.SOLID));
    }

    private static void cover(Map<Integer, DoubleSummaryStatistics> columns, Point from, Point to) {
        double y = from.y();
        int last = (int) (to.x() / COLUMN);
        for (int column = (int) (from.x() / COLUMN); column <= last; column++) {
            DoubleSummaryStatistics ys = columns.computeIfAbsent(column, unused -> new DoubleSummaryStatistics());
            ys.accept(y);
            y = column == last
                    ? to.y()
                    : from.y() + (to.y() - from.y()) * ((column + 1) * COLUMN - from.x()) / (to.x() - from.x());
            ys.accept(y);
        }
    }
}
