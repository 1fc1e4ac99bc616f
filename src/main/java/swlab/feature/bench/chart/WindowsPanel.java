package swlab.feature.bench.chart;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Contender;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Row;
import swlab.feature.bench.Workload;
import swlab.feature.bench.report.ReportColumn;

/** Work per value and the worst operation against the window's size, side by side. */
record WindowsPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(WindowsPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return TEXT.get("windows.about");
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        Plan plan = figure.results().plan();
        List<ReportColumn> columns = List.of(ReportColumn.WORK, ReportColumn.WORST);
        for (int side = 0; side < columns.size(); side++) {
            ReportColumn column = columns.get(side);
            Chart chart = new Chart(
                    axis(plan),
                    Axis.log(column.title())
                            .labels(tick -> tick == Math.rint(tick) ? Messages.count((long) tick) : ""));
            for (Contender algorithm : plan.contenders(figure.workload().type())) {
                List<Row> own = figure.rowsOfAllWindows().stream()
                        .filter(row -> row.algorithm().equals(algorithm))
                        .toList();
                chart.add(Series.line(
                                algorithm.title(),
                                figure.role(algorithm),
                                own.size(),
                                i -> place(plan, own.get(i)),
                                i -> column.value(own.get(i)))
                        .numbered(figure.number(algorithm)));
            }
            chart.namedAtEnds().textScale(size / 14).draw(sketch, "side" + side, Bars.half(area, side, size));
        }
    }

    /** The windows are evenly spaced, because counts and durations have no common scale. */
    static Axis axis(Plan plan) {
        List<String> windows = plan.windows();
        return Axis.linear(TEXT.get("throughput.window"))
                .range(-0.2, windows.size() - 0.8)
                .ticks(IntStream.range(0, windows.size()).asDoubleStream().toArray())
                .labels(place -> Workload.windowTitle(windows.get(
                        (int) Math.max(0, Math.min(windows.size() - 1, Math.round(place))))));
    }

    static double place(Plan plan, Row row) {
        return plan.windows().indexOf(row.workload().window());
    }
}
