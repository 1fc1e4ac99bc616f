package swlab.feature.bench.chart;

import java.util.List;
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

/** A horizontal bar for each algorithm, with its figure written at the end. */
final class Bars {
    /** A measurement and how to write it, in longer and shorter forms. */
    record Bar(Row row, Repeats value, List<String> texts) {
        static Bar of(Row row, double value, String... texts) {
            return new Bar(row, new Repeats(List.of(value)), List.of(texts));
        }
    }

    private Bars() {}

    static void draw(Sketch sketch, Figure figure, String title, List<Bar> bars, double longest, double size) {
        Rect area = sketch.area();
        sketch.label(
                "title", new Rect(area.x(), area.y(), area.width(), size * 1.5), Pen.bold(size, Role.PLAIN), title);
        double top = area.y() + size * 1.8;
        double pitch = Math.min(size * 10, (area.bottom() - top) / bars.size());
        boolean namesAbove = pitch >= size * 3.4;
        double names = namesAbove ? 0 : Math.min(area.width() * 0.45, size * 9.5);
        double left = area.x() + names;
        double figures = bars.stream()
                .mapToDouble(bar -> Pen.bold(size, Role.PLAIN).width(bar.texts.get(0)) + size)
                .max()
                .orElse(0);
        Scale scale = new Scale(
                0,
                longest > 0 ? longest : 1,
                false,
                left,
                Math.max(left + 10, area.right() - Math.min(size * 11, figures)));
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            Role role = figure.role(bar.row.algorithm());
            double thickness = namesAbove ? Math.min(size * 5.5, pitch - size * 1.9) : pitch;
            double y = top + pitch * (i + 0.5) - thickness / 2 + (namesAbove ? size * 0.7 : 0);
            Rect name = namesAbove
                    ? new Rect(left, y - size * 1.4, area.width(), size * 1.4)
                    : new Rect(area.x(), y, names - 6, pitch);
            sketch.label(
                    "name" + i,
                    name,
                    Pen.sans(size, Role.PLAIN),
                    bar.row.algorithm().title());
            bar(
                    sketch,
                    "bar" + i,
                    Rect.between(left, y, area.right(), y + thickness),
                    scale,
                    bar.value,
                    role,
                    Look.SOLID,
                    Pen.bold(size, role),
                    bar.texts.toArray(String[]::new));
        }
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
        double from = Math.max(Math.max(end, high), scale.pixel(1)) + pen.size() * 0.45;
        sketch.label(key + "Text", Rect.between(from, row.y(), row.right(), row.bottom()), pen, texts);
    }

    /** The left or right half of an area, with a gutter between. */
    static Rect half(Rect area, int index, double size) {
        double width = area.width() / 2 - size;
        return new Rect(index == 0 ? area.x() : area.right() - width, area.y(), width, area.height());
    }
}
