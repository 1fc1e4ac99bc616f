package swlab.feature.bench.chart;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Scale;
import swlab.engine.text.Messages;
import swlab.feature.bench.Row;
import swlab.feature.bench.report.ReportColumn;

/** The most work, or the largest error, in each stretch of the run: a small chart for each contender, on one scale. */
record RunPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(RunPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return TEXT.get(
                figure.view().id() + ".about",
                Messages.count(figure.rows().get(0).work().values()));
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        List<Row> rows = figure.rows();
        DoubleSummaryStatistics all = rows.stream()
                .flatMapToDouble(this::curve)
                .filter(value -> value > 0 && Double.isFinite(value))
                .summaryStatistics();
        double low = all.getCount() == 0 ? 1 : all.getMin();
        double high = all.getCount() == 0 ? 1 : all.getMax();
        int lines = (int) Math.max(1, Math.min(Math.ceil(rows.size() / 2.0), area.height() / (size * 4.2)));
        int columns = (rows.size() + lines - 1) / lines;
        double width = (area.width() + 1.5 * size) / columns;
        double height = area.height() / Math.ceil(rows.size() / (double) columns);
        for (int i = 0; i < rows.size(); i++) {
            Rect cell = new Rect(
                    area.x() + width * (i % columns),
                    area.y() + height * Math.floorDiv(i, columns),
                    width - 1.5 * size,
                    height);
            Rect plot = Rect.between(cell.x(), cell.y() + size * 1.5, cell.right(), cell.bottom() - size * 0.4);
            draw(
                    sketch.part("chart" + i, cell),
                    rows.get(i),
                    plot,
                    new Scale(low / 2, high, true, plot.bottom() - size / 3, plot.y() + size / 3),
                    size);
        }
    }

    private void draw(Sketch sketch, Row row, Rect plot, Scale scale, double size) {
        Rect title = new Rect(plot.x(), sketch.area().y(), plot.width(), size * 1.4);
        boolean errors = figure.view() == View.ERROR;
        Role role = errors && !row.agrees() ? Role.WRONG : Role.OLDER;
        String name = row.algorithm().title();
        String most = errors ? ReportColumn.ERROR.text(row) : TEXT.get("work.most", ReportColumn.WORST.text(row));
        sketch.label("name", title, Pen.sans(size, Role.PLAIN), name + ": " + most, name);
        sketch.box("plot", plot, Role.MUTED, Look.WASH);
        double[] curve = curve(row).toArray();
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < curve.length; i++) {
            double y = scale.pixel(Math.max(scale.low(), Math.min(scale.high(), curve[i])));
            points.add(new Point(plot.x() + plot.width() * i / curve.length, y));
            points.add(new Point(plot.x() + plot.width() * (i + 1) / curve.length, y));
        }
        sketch.line("curve", role, 1.3, Stroke.SOLID, points);
    }

    private DoubleStream curve(Row row) {
        List<? extends Number> curve =
                figure.view() == View.ERROR ? row.errors().curve() : row.work().peaks();
        return curve.stream().mapToDouble(Number::doubleValue);
    }
}
