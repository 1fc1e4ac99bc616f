package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Plot;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;

/** Each lane's error on a log scale whose floor is zero, above a strip for each lane that gives NaN or an infinity. */
public final class ErrorChart {
    private static final Messages TEXT = Messages.of(ErrorChart.class);

    private final Errors errors;
    private final Unit unit;
    private final int count;
    private final int shown;

    public ErrorChart(Errors errors, Unit unit) {
        this(errors, unit, errors.playback().operations().count());
    }

    /** Shows only so many operations. The axes suit the whole run, so that they hold still. */
    public ErrorChart(Errors errors, Unit unit, int shown) {
        this.errors = errors;
        this.unit = unit;
        this.count = errors.playback().operations().count();
        this.shown = Math.max(0, shown);
    }

    /** How many strips lie under the chart, each about one and a half lines high. */
    public int strips() {
        return (int) errors.curves().stream()
                .filter(curve -> !curve.isAlwaysFinite())
                .count();
    }

    /** The x of the plot is the number of an operation. */
    public Plot draw(Sketch sketch, int cursor, double textScale) {
        return draw(sketch, cursor, textScale, Fit.SMALLEST, sketch.area().width() >= 480);
    }

    /** On the stage the axes are always named, and the text keeps its size. */
    public void drawOnStage(Sketch sketch, int cursor, double textSize) {
        draw(sketch, cursor, textSize / 11, textSize, true);
    }

    private Plot draw(Sketch sketch, int cursor, double textScale, double leastText, boolean titled) {
        Rect area = sketch.area();
        double strip = 17 * textScale;
        Chart chart = new Chart(
                        Axis.linear(titled ? TEXT.get("operation") : "").whole().range(0.5, Math.max(1, count) + 0.5),
                        errorAxis(titled))
                .textScale(textScale)
                .leastText(leastText)
                .cursor(cursor);
        for (int lane = 0; lane < errors.curves().size(); lane++) {
            ErrorCurve curve = errors.curves().get(lane);
            double[] points = curve.points(unit);
            chart.add(Series.line(
                    curve.algorithm().title(),
                    Series.role(lane),
                    shown == count ? points.length : shown / curve.stretch(),
                    i -> Math.min(count, i * curve.stretch() + (curve.stretch() + 1) / 2.0),
                    i -> points[i]));
        }
        double y = area.bottom() - strips() * strip;
        Plot plot = chart.draw(sketch, "errors", Rect.between(area.x(), area.y(), area.right(), y));
        for (int lane = 0; lane < errors.curves().size() && y >= area.y() + 60 && area.width() >= 100; lane++) {
            if (!errors.curves().get(lane).isAlwaysFinite()) {
                Rect place = new Rect(plot.area().x(), y + 1, plot.area().width(), strip - 2);
                strip(sketch.part("strip" + lane, place), lane, plot, 11 * textScale);
                y += strip;
            }
        }
        return plot;
    }

    /** Whole decades, and one step more below them for the exact results. */
    private Axis errorAxis(boolean titled) {
        DoubleSummaryStatistics decades = errors.curves().stream()
                .flatMapToDouble(curve -> Arrays.stream(curve.points(unit)))
                .filter(error -> error > 0)
                .map(Math::log10)
                .summaryStatistics();
        int low = decades.getCount() == 0 ? 0 : (int) Math.max(-300, Math.min(307, Math.floor(decades.getMin())));
        int high = decades.getCount() == 0 ? 0 : (int) Math.max(low, Math.min(308, Math.ceil(decades.getMax())));
        int step = Math.max(1, (high - low + 1) / 2);
        double floor = power(Math.max(-320, low - step));
        double[] ticks = DoubleStream.concat(
                        DoubleStream.of(floor),
                        IntStream.of(low, Math.min(high, low + step), high)
                                .distinct()
                                .mapToDouble(ErrorChart::power))
                .toArray();
        return Axis.log(titled ? TEXT.get("unit." + unit.name() + ".axis") : "")
                .range(floor, power(high))
                .ticks(ticks)
                .labels(tick -> tick == floor ? "0" : unit.label(tick));
    }

    private static double power(int decade) {
        return Double.parseDouble("1e" + decade);
    }

    private void strip(Sketch sketch, int lane, Plot plot, double size) {
        Rect place = sketch.area();
        boolean begun = false;
        List<Runnable> labels = new ArrayList<>();
        for (boolean wrongly : new boolean[] {false, true}) {
            for (boolean isNaN : new boolean[] {false, true}) {
                ErrorCurve curve = errors.curves().get(lane);
                Role role = wrongly ? Role.WRONG : Role.MUTED;
                String name = isNaN ? "NaN" : "∞";
                for (Rect bounds : stretches(curve.notFinite(isNaN, wrongly).get(0, shown + 1), plot, place)) {
                    begun = true;
                    String key = name + wrongly + bounds.x();
                    sketch.box(key, bounds, role, bounds.width() < 5 ? Look.SOLID : Look.WASH);
                    sketch.spot(
                            key,
                            bounds,
                            TEXT.get(
                                    wrongly ? "strip.wrongly" : "strip.rightly",
                                    curve.algorithm().title(),
                                    name));
                    Pen pen = (wrongly ? Pen.bold(size, role) : Pen.sans(size, role)).centered();
                    String text = (wrongly ? "✗ " : "") + name;
                    if (pen.width(text) < bounds.width()) {
                        labels.add(() -> sketch.note(key + "/label", bounds.centerX(), bounds.centerY(), text, pen));
                    }
                }
            }
        }
        labels.forEach(Runnable::run);
        if (begun) {
            Point beside = new Point(Math.max(size / 2, place.x() - size), place.centerY());
            Marker.at(lane).draw(sketch, "lane", beside, size / 3, Series.role(lane));
        }
    }

    /** The runs of set bits in pixels, joined where no gap could be seen between them. */
    private static List<Rect> stretches(BitSet operations, Plot plot, Rect place) {
        List<Rect> found = new ArrayList<>();
        for (int from = operations.nextSetBit(0); from >= 0; ) {
            int to = operations.nextClearBit(from);
            double left = Math.min(place.right() - 2, plot.x().pixel(from - 0.5));
            double right = Math.max(left + 2, plot.x().pixel(to - 0.5));
            if (!found.isEmpty() && left < found.get(found.size() - 1).right() + 1) {
                left = found.remove(found.size() - 1).x();
            }
            found.add(Rect.between(left, place.y(), right, place.bottom()));
            from = operations.nextSetBit(Math.max(to, (int) plot.dataX(right - 1)));
        }
        return found;
    }
}
