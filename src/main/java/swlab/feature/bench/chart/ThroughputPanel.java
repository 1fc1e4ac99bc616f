package swlab.feature.bench.chart;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Plot;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Contender;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.Workload;
import swlab.feature.bench.report.ReportColumn;

/** Elements per second against window size; bars if there is only one size. */
record ThroughputPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(ThroughputPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        Workload largest = rows().get(rows().size() - 1).workload();
        List<Row> ranked = rows().stream()
                .filter(row -> row.workload().equals(largest) && row.agrees())
                .sorted(Comparator.comparingDouble(
                        row -> row.times().nanosPerElement().median()))
                .toList();
        String each = ranked.stream()
                .limit(4)
                .map(row -> TEXT.get(
                        "throughput.each",
                        row.algorithm().title(),
                        Units.time(row.times().nanosPerElement().median()),
                        ReportColumn.WORK.text(row)))
                .collect(Collectors.joining("; "));
        return TEXT.get("throughput.caption", largest.windowTitle(), each);
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        Plan plan = figure.results().plan();
        double fastest =
                rows().stream().mapToDouble(row -> millions(row).high()).max().orElseThrow();
        if (plan.windows().size() == 1) {
            Sketch bars = sketch.part("bars", Bars.names(sketch, figure, area, size));
            Bars.draw(
                    bars,
                    figure,
                    TEXT.get("throughput.axis"),
                    ThroughputPanel::millions,
                    row -> Units.number(millions(row).median()),
                    size);
            return;
        }
        double slowest =
                rows().stream().mapToDouble(row -> millions(row).low()).min().orElseThrow();
        String title = TEXT.get("throughput.axis");
        Axis speed =
                fastest > 100 * slowest ? Axis.log(title) : Axis.linear(title).from(0);
        Chart chart = new Chart(WindowsPanel.axis(plan), speed.labels(Units::number)).textScale(size / 13);
        for (Contender algorithm : plan.contenders(figure.workload().type())) {
            List<Row> own = rows().stream()
                    .filter(row -> row.algorithm().equals(algorithm))
                    .toList();
            chart.add(Series.line(
                            algorithm.title(),
                            figure.role(algorithm),
                            own.size(),
                            i -> WindowsPanel.place(plan, own.get(i)),
                            i -> millions(own.get(i)).median())
                    .numbered(figure.number(algorithm))
                    .spread(
                            own.stream().mapToDouble(row -> millions(row).low()).toArray(),
                            own.stream()
                                    .mapToDouble(row -> millions(row).high())
                                    .toArray()));
        }
        Plot plot = chart.draw(sketch, "chart", area);
        for (Row row : rows()) {
            Point at = plot.pixel(WindowsPanel.place(plan, row), millions(row).median());
            sketch.spot(
                    "point" + row.algorithm().id() + ":" + row.workload().window(),
                    new Rect(at.x() - 8, at.y() - 8, 16, 16),
                    row.algorithm().title() + ": " + ReportColumn.TIME.text(row) + " (" + ReportColumn.SPREAD.text(row)
                            + ")");
        }
    }

    private List<Row> rows() {
        return figure.rowsOfAllWindows();
    }

    private static Repeats millions(Row row) {
        return new Repeats(row.times().nanosPerElement().repeats().stream()
                .map(nanos -> 1000 / nanos)
                .toList());
    }
}
