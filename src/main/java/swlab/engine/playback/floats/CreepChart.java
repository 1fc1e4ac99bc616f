package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Plot;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/** For a long run: how far each lane's result is from the true one so far, over a band of ordinary rounding. */
record CreepChart(Sketch sketch, List<ErrorCurve> curves, Operations operations, Sizes sizes) {
    private static final Messages TEXT = Messages.of(CreepChart.class);

    void draw(int done) {
        DoubleSummaryStatistics offsets = curves.stream()
                .flatMapToDouble(curve -> Arrays.stream(curve.offsets()))
                .filter(Double::isFinite)
                .summaryStatistics();
        // The middle one, so that a spike does not widen the band.
        double[] allowances = Arrays.stream(curves.get(0).allowances())
                .filter(each -> each > 0)
                .sorted()
                .toArray();
        double usual = allowances.length == 0 ? 0 : allowances[allowances.length / 2];
        double high = Math.max(2.5 * usual, 1.1 * offsets.getMax());
        double low = Math.min(-2.5 * usual, 1.1 * offsets.getMin());
        Plot plot = new Chart(
                        Axis.linear(TEXT.get("creep.x"))
                                .whole()
                                .range(0, operations.elements().size()),
                        Axis.linear(TEXT.get("creep.y")).range(high > low ? low : -1, high > low ? high : 1))
                .textScale(sizes.small() / 13)
                .leastText(sizes.small())
                .draw(sketch, "axes", sketch.area());
        Rect band = Rect.between(
                plot.area().x(),
                plot.y().pixel(usual),
                plot.area().right(),
                plot.y().pixel(-usual));
        sketch.box("band", band, Role.ANSWER, Look.WASH);
        curves.stream()
                .sorted(Comparator.comparing(curve -> curve.wrongCount() == 0))
                .forEach(curve -> drawLine(curve, plot, done));
        Pen pen = Pen.sans(sizes.small(), Role.ANSWER).right();
        if (usual > 0) {
            double y = -low > high ? band.y() - sizes.line() * 0.6 : band.bottom() + sizes.line() * 0.6;
            sketch.note("band/name", band.right() - 4, y, TEXT.get("creep.band"), pen);
        }
    }

    /** A lane's line is red where it is wrong. Elsewhere a running total has the colour of its total. */
    private void drawLine(ErrorCurve curve, Plot plot, int done) {
        String key = curve.algorithm().id();
        Role sound = DriftPicture.keepsTotal(curve.algorithm()) ? Role.NEWER : Role.ANSWER;
        List<Point> points = new ArrayList<>();
        Role role = sound;
        int from = 0;
        for (int i = 0; i < curve.offsets().length; i++) {
            int operation = Math.min(operations.count(), (i + 1) * curve.stretch());
            if (operation <= done && Double.isFinite(curve.offsets()[i])) {
                Role now = Math.abs(curve.offsets()[i]) > curve.allowances()[i] ? Role.WRONG : sound;
                if (now != role && !points.isEmpty()) {
                    drawStretch(key + "/from" + from, role, points.subList(from, points.size()));
                    from = points.size() - 1;
                }
                role = now;
                points.add(plot.pixel(operations.end(operation), curve.offsets()[i]));
            }
        }
        if (!points.isEmpty()) {
            drawStretch(key + "/from" + from, role, points.subList(from, points.size()));
            Point end = points.get(points.size() - 1);
            Pen pen = Pen.bold(sizes.small() * 1.15, role);
            sketch.dot(key + "/end", end.x(), end.y(), 4, pen.role());
            String name = curve.algorithm().title();
            if (!sketch.note(key + "/name", end.x() + 10, end.y(), name, pen)) {
                // Above the stretch of the line that it would cover.
                double top = points.stream()
                        .filter(point -> point.x() > end.x() - pen.width(name))
                        .mapToDouble(Point::y)
                        .min()
                        .orElse(end.y());
                sketch.note(key + "/name", end.x(), top - sizes.line() * 0.7, name, pen.right());
            }
        }
    }

    private void drawStretch(String key, Role role, List<Point> points) {
        if (points.size() > 1) {
            sketch.line(key, role, 2, Stroke.SOLID, points);
        }
    }
}
