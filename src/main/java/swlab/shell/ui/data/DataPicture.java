package swlab.shell.ui.data;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Plot;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.csv.Column;
import swlab.feature.data.Dataset;
import swlab.feature.data.check.OutputComparison;

/** Draws the values, their rolling results, the user's own results, and the selected row's window. */
final class DataPicture {
    private static final Messages TEXT = Messages.of(DataPicture.class);

    /** With more rows in view than this, crosses on the wrong ones would run together. */
    private static final int MOST_CROSSED = 60;

    private static final double VALUES_SHARE = 0.42;

    private final RolledData rolled;
    private final Dataset data;
    private final RangeExtremes values;
    private final RangeExtremes results;
    private final @Nullable OutputComparison comparison;
    private final RangeExtremes theirs;

    /** What was drawn, and where its x axis lies. */
    record Drawn(Picture picture, Plot plot) {}

    DataPicture(RolledData rolled, @Nullable OutputComparison comparison) {
        this.rolled = rolled;
        this.comparison = comparison;
        data = rolled.data();
        values = new RangeExtremes(data.values());
        results = new RangeExtremes(rolled.results().numbers());
        theirs = new RangeExtremes(
                comparison == null
                        ? new double[0]
                        : IntStream.range(0, data.size())
                                .mapToDouble(comparison::theirs)
                                .toArray());
    }

    /** Results in the unit of the values share their chart; sums and the like get one of their own below. */
    Drawn draw(double width, double height, AxisRange span, int selected, double textScale) {
        Sketch sketch = new Sketch(width, height);
        RowSlices outline = new RowSlices(data, rolled.rolling(), span, (int) Math.max(1, width));
        boolean shared = List.of("min", "max", "mean", "median", "quantile", "first", "last").stream()
                .anyMatch(rolled.rolling().aggregation().name()::endsWith);
        DoubleSummaryStatistics resultHeights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics valueHeights = shared ? resultHeights : new DoubleSummaryStatistics();
        boolean dense = outline.rows() > 2 * width;
        Series input = outline.line(rolled.valueTitle(), dense ? Role.MUTED : Role.OLDER, values, valueHeights);
        input = outline.rows() > MOST_CROSSED ? input.thin() : input.marker(Marker.CIRCLE);
        List<Series> lines = results(outline, dense, resultHeights);
        double lowerHeight = shared ? height : height * (1 - VALUES_SHARE);
        double text = Math.min(13 * textScale, Math.min(height / 19, width / 32));
        KeyStrip keys = new KeyStrip(data, span);
        Chart lower = keys.shade(chart(axis(span, keys, true), resultHeights, lowerHeight, text));
        if (shared) {
            mark(lower.add(input), selected, true);
            addResults(lower, lines, outline);
            Plot plot = lower.draw(sketch, "results", sketch.area());
            return new Drawn(sketch.finish(), plot);
        }
        Chart upper = keys.shade(chart(axis(span, keys, false), valueHeights, height - lowerHeight, text))
                .add(input);
        mark(upper, selected, true);
        mark(lower, selected, false);
        addResults(lower, lines, outline);
        Rect top = new Rect(0, 0, width, height - lowerHeight);
        Rect bottom = Rect.between(0, top.bottom(), width, height);
        // The two y axes have labels of different widths; an indent lines the plots up.
        double offset =
                lower.measure(bottom).area().x() - upper.measure(top).area().x();
        upper.draw(sketch, "values", Rect.between(Math.max(0, offset), 0, width, top.bottom()));
        Plot plot = lower.draw(sketch, "results", Rect.between(Math.max(0, -offset), bottom.y(), width, height));
        return new Drawn(sketch.finish(), plot);
    }

    private List<Series> results(RowSlices outline, boolean dense, DoubleConsumer heights) {
        Series right =
                outline.line(rolled.resultTitle(), Role.NEWER, results, heights).marker(Marker.SQUARE);
        if (comparison == null || comparison.wrongCount() == 0) {
            return List.of(right);
        }
        Series given =
                outline.line(TEXT.get("yours"), Role.WRONG, theirs, heights).thin();
        // Dashes on a dense line cannot be seen, and are slow to paint.
        return outline.rows() <= MOST_CROSSED ? List.of(right) : List.of(dense ? given : given.dashed(), right);
    }

    /** Both charts have the same size of text, and leave a strip above the data for the names of the bands. */
    private static Chart chart(Axis x, DoubleSummaryStatistics heights, double pixels, double text) {
        double range = heights.getMax() - heights.getMin();
        double top = range > 0 ? heights.getMax() + range * 1.7 / Math.max(3, pixels / text - 7) : Double.NaN;
        return new Chart(x, Axis.linear("").range(Double.NaN, top))
                .textScale(text / 13)
                .leastText(text);
    }

    private void addResults(Chart chart, List<Series> lines, RowSlices outline) {
        boolean few = outline.rows() <= MOST_CROSSED;
        OutputComparison checked = comparison;
        lines.forEach(chart::add);
        List<int[]> wrong = outline.runs(checked != null ? checked::nextWrong : rolled.faults()::nextSetBit);
        for (int i = 0; i < wrong.size(); i++) {
            // One name is enough for all the bands. The last is the least likely to lie under the selected window's.
            boolean named = !few && i == wrong.size() - 1;
            chart.band(before(wrong.get(i)[0]), after(wrong.get(i)[1]), Role.WRONG, named ? TEXT.get("wrong") : "");
        }
        if (checked != null && few && !wrong.isEmpty()) {
            int[] rows = wrong.stream()
                    .flatMapToInt(run -> IntStream.rangeClosed(run[0], run[1]))
                    .filter(checked::isWrong)
                    .toArray();
            chart.add(Series.points(
                            TEXT.get("yoursWrong"),
                            Role.WRONG,
                            rows.length,
                            i -> data.position(rows[i]),
                            i -> checked.theirs(rows[i]))
                    .marker(Marker.CROSS));
        }
    }

    private void mark(Chart chart, int selected, boolean withWindow) {
        if (selected >= 0 && selected < data.size()) {
            chart.cursor(data.position(selected));
            if (withWindow) {
                chart.band(
                        before(data.windowStart(rolled.rolling(), selected)),
                        after(selected),
                        Role.OLDER,
                        TEXT.get("windowBand"));
            }
        }
    }

    private double before(int row) {
        return data.position(row) - halfStep(row);
    }

    private double after(int row) {
        return data.position(row) + halfStep(row);
    }

    /** Half the distance to the nearer neighbour, so that a band never reaches across a pause in the data. */
    private double halfStep(int row) {
        double back = row > 0 ? data.position(row) - data.position(row - 1) : Double.MAX_VALUE;
        double forth = row + 1 < data.size() ? data.position(row + 1) - data.position(row) : Double.MAX_VALUE;
        return data.size() == 1 ? 0.5 : Math.min(back, forth) / 2;
    }

    private Axis axis(AxisRange span, KeyStrip keys, boolean labelled) {
        Column key = rolled.selection().key();
        if (key != null && labelled) {
            return keys.axis(key.title()).range(span.low(), span.high());
        }
        Column time = rolled.selection().time();
        String title = time == null ? TEXT.get("row") : TimeLabels.title(data, time);
        Axis axis = !labelled
                ? Axis.linear("").ticks(Double.NaN)
                : data.isDated()
                        ? TimeLabels.axis(data, span, title)
                        : time == null ? Axis.linear(title).whole() : Axis.linear(title);
        return axis.range(span.low(), span.high());
    }
}
