package swlab.feature.bench.chart;

import java.util.List;
import java.util.function.Function;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Scale;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.Row;
import swlab.feature.bench.report.ReportColumn;

/** A horizontal bar for each algorithm, with its figure written at the end. */
final class Bars {
    private Bars() {}

    /** A column of bars for each figure that some row has, with the contenders' names on the left. */
    static void columns(Sketch sketch, Figure figure, List<ReportColumn> wanted, Rect area, double size) {
        List<Row> rows = figure.rows();
        List<ReportColumn> columns = wanted.stream()
                .filter(column -> rows.stream().anyMatch(row -> !Double.isNaN(column.value(row))))
                .toList();
        Rect right = names(sketch, figure, area, size);
        double width = right.width() / columns.size();
        for (int side = 0; side < columns.size(); side++) {
            ReportColumn column = columns.get(side);
            Rect part = new Rect(right.x() + side * width, right.y(), width - size, right.height());
            draw(
                    sketch.part("side" + side, part),
                    figure,
                    column.title(),
                    row -> new Repeats(List.of(column.value(row))),
                    column::text,
                    size);
        }
    }

    /** Writes the contenders' names, and returns the room that is left for bars. */
    static Rect names(Sketch sketch, Figure figure, Rect area, double size) {
        List<Row> rows = figure.rows();
        Pen pen = Pen.sans(size, Role.PLAIN);
        double width = Math.min(
                area.width() / 4,
                size
                        + rows.stream()
                                .mapToDouble(row -> pen.width(row.algorithm().title()))
                                .max()
                                .orElse(0));
        for (int i = 0; i < rows.size(); i++) {
            Rect line = line(area, i, rows.size(), size);
            sketch.label(
                    "name" + i,
                    new Rect(line.x(), line.y(), width - 6, line.height()),
                    pen,
                    rows.get(i).algorithm().title());
        }
        return Rect.between(area.x() + width, area.y(), area.right(), area.bottom());
    }

    /** One column. A row whose value is NaN gets no bar. */
    static void draw(
            Sketch sketch,
            Figure figure,
            String title,
            Function<Row, Repeats> value,
            Function<Row, String> text,
            double size) {
        Rect area = sketch.area();
        List<Row> rows = figure.rows();
        sketch.label(
                "title", new Rect(area.x(), area.y(), area.width(), size * 1.5), Pen.bold(size, Role.PLAIN), title);
        double longest = rows.stream()
                .mapToDouble(row -> value.apply(row).high())
                .filter(high -> high > 0)
                .max()
                .orElse(1);
        double figures = size
                + rows.stream()
                        .map(text)
                        .mapToDouble(Pen.bold(size, Role.PLAIN)::width)
                        .max()
                        .orElse(0);
        Scale scale = new Scale(0, longest, false, area.x(), Math.max(area.x() + 10, area.right() - figures));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Role role = figure.role(row.algorithm());
            if (!Double.isNaN(value.apply(row).median())) {
                bar(
                        sketch,
                        "bar" + i,
                        line(area, i, rows.size(), size),
                        scale,
                        value.apply(row),
                        role,
                        Look.SOLID,
                        Pen.bold(size, role),
                        text.apply(row));
            }
        }
    }

    private static Rect line(Rect area, int index, int count, double size) {
        double pitch = (area.height() - size * 1.8) / count;
        return new Rect(area.x(), area.y() + size * 1.8 + index * pitch, area.width(), pitch)
                .inset(0, Math.max(0, pitch - size * 7) / 2);
    }

    /** With a whisker from the lowest repeat to the highest. A whisker that leaves the scale ends in an arrow. */
    static void bar(
            Sketch sketch,
            String key,
            Rect row,
            Scale scale,
            Repeats value,
            Role role,
            Look look,
            Pen pen,
            String... texts) {
        double end = Math.max(row.x() + 2, scale.pixel(value.median()));
        sketch.box(
                key,
                Rect.between(row.x(), row.y() + row.height() * 0.12, end, row.bottom() - row.height() * 0.12),
                role,
                look);
        double high = scale.pixel(value.high());
        if (value.low() < value.high()) {
            double low = scale.pixel(value.low());
            double y = row.centerY();
            double cap = Math.min(6, row.height() * 0.22);
            double tip = value.high() > scale.high() ? high - cap : high;
            List<Point> path = List.of(
                    new Point(low, y - cap),
                    new Point(low, y + cap),
                    new Point(low, y),
                    new Point(high, y),
                    new Point(tip, y - cap),
                    new Point(high, y),
                    new Point(tip, y + cap));
            sketch.line(key + "Spread", Role.PLAIN, 1.6, Stroke.SOLID, path);
        }
        double from = Math.max(Math.max(end, high), scale.pixel(Math.min(1, scale.high()))) + pen.size() * 0.45;
        sketch.label(key + "Text", Rect.between(from, row.y(), row.right(), row.bottom()), pen, texts);
    }

    /** The left or right half of an area, with a gutter between. */
    static Rect half(Rect area, int index, double size) {
        double width = area.width() / 2 - size;
        return new Rect(index == 0 ? area.x() : area.right() - width, area.y(), width, area.height());
    }
}
