package swlab.engine.picture.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/**
 * A chart, built and then drawn:
 *
 * <pre>{@code
 * Plot plot = new Chart(Axis.linear("row").whole(), Axis.log("error"))
 *         .add(Series.line("running", Role.WRONG, xs, ys))
 *         .cursor(now)
 *         .draw(sketch, "errors", area);
 * }</pre>
 */
public final class Chart {
    private record Band(double from, double to, Role role, String label) {}

    private final Axis xAxis;
    private final Axis yAxis;
    private final List<Series> series = new ArrayList<>();
    private final List<Band> bands = new ArrayList<>();
    private double cursor = Double.NaN;
    private double textScale = 1;
    private double leastText = Fit.SMALLEST;
    private boolean legend = true;
    private boolean namedAtEnds;

    public Chart(Axis x, Axis y) {
        this.xAxis = x;
        this.yAxis = y;
    }

    /** Later series are drawn over earlier ones. */
    public Chart add(Series one) {
        series.add(one);
        return this;
    }

    /** Shades a stretch of x. The label is written where it has room. */
    public Chart band(double from, double to, Role role, String label) {
        bands.add(new Band(from, to, role, label));
        return this;
    }

    /** A vertical line; NaN for none. */
    public Chart cursor(double x) {
        cursor = x;
        return this;
    }

    /** 1 is normal text. A small chart uses less than it is asked to, so that the plot keeps its room. */
    public Chart textScale(double scale) {
        textScale = scale;
        return this;
    }

    /** Keeps the text of a flat chart at this size or more. */
    public Chart leastText(double size) {
        leastText = Math.max(Fit.SMALLEST, size);
        return this;
    }

    /** Leaves out the legend, for a chart that shares that of another. */
    public Chart withoutLegend() {
        legend = false;
        return this;
    }

    /** Names each line at its end in place of a legend, where there is room. */
    public Chart namedAtEnds() {
        namedAtEnds = true;
        return withoutLegend();
    }

    /** Draws nothing if the area is too small for any chart. Shapes' keys start with {@code key:}. */
    public Plot draw(Sketch whole, String key, Rect area) {
        return draw(whole.part(key, area), true);
    }

    /** Where {@link #draw} would put the plot. */
    public Plot measure(Rect area) {
        return draw(new Sketch(area.right(), area.bottom()).part("", area), false);
    }

    private Plot draw(Sketch sketch, boolean withContent) {
        Rect area = sketch.area();
        double size = textSize(area);
        Scale x = fitX();
        Scale y = fitY(x);
        if (area.width() < 100 || area.height() < 60) {
            return new Plot(area, x.between(area.x(), area.right()), y.between(area.bottom(), area.y()));
        }
        Pen pen = Pen.sans(size, Role.MUTED);
        List<SeriesPainter> marks = marks(size / 13);
        double top = area.y() + header(sketch, marks, area, size) + size * 0.7;
        boolean titled = !xAxis.title.isEmpty() && area.height() >= Math.max(110, size * 7);
        double bottom = area.bottom() - size * (titled ? 2.9 : 1.6);
        int room = (int) Math.max(3, Math.min(9, (bottom - top) / (size * 2.6)));
        List<Double> yTicks = Ticks.values(yAxis, y, Math.max(room, yAxis.fixedTicks.size()));
        double labels = yTicks.stream()
                .mapToDouble(tick -> pen.width(Ticks.label(yAxis, tick)))
                .max()
                .orElse(0);
        double left = area.x() + Math.min(area.width() * 0.4, labels + 1) + size * 0.6;
        double names = namedAtEnds ? EndLabels.margin(series, area, bottom - top, size) : 0;
        Rect inner = Rect.between(left, top, area.right() - Math.max(names, size * 0.6), bottom);
        Plot plot = new Plot(inner, x.between(left, inner.right()), y.between(bottom, top));
        if (!withContent) {
            return plot;
        }
        for (int i = 0; i < bands.size(); i++) {
            Rect shaded = shaded(bands.get(i), plot);
            if (shaded.width() > 0) {
                sketch.box("band" + i, shaded, bands.get(i).role(), Look.WASH);
            }
        }
        // A band that a later one lies on is outlined, or it would seem to end there. A grey one is only background.
        for (int i = 0; i < bands.size(); i++) {
            Rect shaded = shaded(bands.get(i), plot);
            Role role = bands.get(i).role();
            if (shaded.width() > 2
                    && role != Role.MUTED
                    && bands.stream()
                            .skip(i + 1L)
                            .anyMatch(later ->
                                    later.role() != role && shaded(later, plot).overlaps(shaded))) {
                sketch.box("band" + i + "/frame", shaded, role, Look.FRAME);
            }
        }
        AxisPainter.drawY(sketch, yAxis, plot, yTicks, pen);
        AxisPainter.drawX(sketch, xAxis, plot, pen);
        if (titled) {
            sketch.label(
                    "xTitle",
                    Rect.between(left, area.bottom() - size * 1.2, inner.right(), area.bottom()),
                    pen.centered(),
                    xAxis.title);
        }
        marks.forEach(each -> each.draw(sketch, plot));
        if (names > 0) {
            EndLabels.draw(sketch, series, plot, size);
        }
        annotate(sketch.part("notes", inner), plot, size);
        return plot;
    }

    /** Someone who asks for large text would rather have a smaller plot. */
    private double textSize(Rect area) {
        double room = Math.min(area.height() / 15, area.width() / 28) * Math.max(1, (1 + textScale) / 2);
        return Math.max(leastText, Math.min(13 * textScale, room));
    }

    private List<SeriesPainter> marks(double scale) {
        boolean alone = series.stream().filter(each -> each.marked).count() == 1;
        List<SeriesPainter> marks = new ArrayList<>();
        for (Series each : series) {
            marks.add(new SeriesPainter(each, marks.size(), alone, scale));
        }
        return marks;
    }

    /** The y title lies above its axis, because surfaces cannot turn text. */
    private double header(Sketch sketch, List<SeriesPainter> marks, Rect area, double size) {
        Pen title = Pen.bold(size, Role.PLAIN);
        double row = yAxis.title.isEmpty() ? 0 : size * 1.45;
        // A title that would have to shrink below the least size takes a second line.
        List<String> lines = Fit.wrap(yAxis.title, title.sized(leastText), area.width());
        lines = lines.size() == 2 && area.height() >= size * 7 ? lines : List.of(yAxis.title);
        for (int i = 0; i < lines.size(); i++) {
            Rect place = new Rect(area.x(), area.y() + i * size * 1.15, area.width(), row);
            sketch.label(
                    i == 0 ? "yTitle" : "yTitle" + i,
                    place,
                    lines.size() > 1 ? title.sized(leastText) : title,
                    lines.get(i));
        }
        double extra = (lines.size() - 1) * size * 1.15;
        double indent = row == 0 ? 0 : Math.min(area.width(), title.width(yAxis.title) + size * 1.5);
        List<SeriesPainter> named = marks.stream()
                .filter(each -> legend && !each.series().name.isEmpty())
                .toList();
        Rect room = new Rect(area.x(), area.y() + extra, area.width(), area.height() * 0.42);
        return extra + Math.max(row, Legend.draw(sketch, named, room, indent, Pen.sans(size, Role.PLAIN)));
    }

    private Scale fitX() {
        DoubleSummaryStatistics data = new DoubleSummaryStatistics();
        double margin = 0;
        for (Series each : series) {
            int first = xAxis.log ? each.indexFrom(0, true) : 0;
            if (first < each.size) {
                include(data, xAxis, each.x.applyAsDouble(first));
                include(data, xAxis, each.x.applyAsDouble(each.size - 1));
                margin = Math.max(margin, each.size < 30 ? 0.03 : 0);
            }
        }
        return Ticks.fit(xAxis, data, margin, false);
    }

    private Scale fitY(Scale x) {
        DoubleSummaryStatistics data = new DoubleSummaryStatistics();
        boolean fixed = Ticks.usable(yAxis, yAxis.low) && Ticks.usable(yAxis, yAxis.high);
        for (Series each : fixed ? List.<Series>of() : series) {
            int from = each.indexFrom(x.low(), false);
            int to = each.indexFrom(x.high(), true);
            // Between two far points only their segment is in view.
            int beyond = to - from < 2 ? 1 : 0;
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = Math.max(0, from - beyond); i < Math.min(each.size, to + beyond); i++) {
                double value = each.y.applyAsDouble(i);
                if ((value < low || value > high) && Ticks.usable(yAxis, value)) {
                    low = Math.min(low, value);
                    high = Math.max(high, value);
                }
            }
            for (double[] values : List.of(new double[] {low, high}, each.lows, each.highs)) {
                Arrays.stream(values).forEach(value -> include(data, yAxis, value));
            }
        }
        return Ticks.fit(yAxis, data, 0.06, true);
    }

    private static void include(DoubleSummaryStatistics data, Axis axis, double value) {
        if (Ticks.usable(axis, value)) {
            data.accept(value);
        }
    }

    private void annotate(Sketch sketch, Plot plot, double size) {
        Rect inner = plot.area();
        double cursorX = plot.x().pixel(cursor);
        double cursorTop = inner.y();
        for (int i = 0; i < bands.size(); i++) {
            Band band = bands.get(i);
            Rect shaded = shaded(band, plot);
            Pen pen = Pen.bold(size, band.role()).centered();
            double half = pen.width(band.label()) / 2;
            double centre = Math.max(inner.x() + half, Math.min(inner.right() - half, shaded.centerX()));
            boolean written = shaded.width() > 0
                    && half > 0
                    && sketch.note("band" + i, centre, inner.y() + size * 0.8, band.label(), pen);
            if (written && Math.abs(cursorX - centre) < half + 2) {
                cursorTop = Math.min(inner.centerY(), inner.y() + size * 1.5);
            }
        }
        if (plot.x().contains(cursor)) {
            sketch.line("cursor", cursorX, cursorTop, cursorX, inner.bottom(), Role.PLAIN, Stroke.SOLID);
        }
    }

    /**
     * Returns the rectangle of a band. It is at least two pixels wide if any of the band is in view, and otherwise
     * empty.
     */
    private static Rect shaded(Band band, Plot plot) {
        Rect inner = plot.area();
        boolean visible = band.to() >= plot.x().low() && band.from() <= plot.x().high();
        double left = Math.min(inner.right() - 2, plot.x().pixel(band.from()));
        return new Rect(left, inner.y(), visible ? Math.max(2, plot.x().pixel(band.to()) - left) : 0, inner.height());
    }
}
