package swlab.feature.bench.chart;

import java.util.Collections;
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
import swlab.feature.bench.Plan;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.ReportColumn;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.subject.Contender;

/** Elements per second against window size; bars if there is only one size. */
record ThroughputPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(ThroughputPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        int window = rows().stream().mapToInt(Row::window).max().orElseThrow();
        List<Row> ranked = figure.results().rows(figure.type(), window).stream()
                .sorted(Comparator.comparingDouble(row -> row.nanosPerElement().median()))
                .toList();
        String each = ranked.stream()
                .limit(4)
                .map(row -> TEXT.get(
                        "throughput.each",
                        row.algorithm().title(),
                        Units.time(row.nanosPerElement().median()),
                        Units.number(row.work().combines()
                                / (double) figure.results().plan().elements())))
                .collect(Collectors.joining("; "));
        return TEXT.get("throughput.caption", Messages.count(window), each);
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        Plan plan = figure.results().plan();
        double fastest =
                rows().stream().mapToDouble(row -> millions(row).high()).max().orElseThrow();
        if (plan.windows().size() == 1) {
            List<Bars.Bar> bars = rows().stream()
                    .map(row -> new Bars.Bar(
                            row,
                            millions(row),
                            List.of(Units.number(millions(row).median()))))
                    .toList();
            Bars.draw(sketch.part("bars", area), figure, TEXT.get("throughput.axis"), bars, fastest, size);
            return;
        }
        double slowest =
                rows().stream().mapToDouble(row -> millions(row).low()).min().orElseThrow();
        String title = TEXT.get("throughput.axis");
        Axis windows = Axis.log(TEXT.get("throughput.window"))
                .range(plan.windows().get(0) / 1.15, Collections.max(plan.windows()) * 1.15)
                .whole()
                .ticks(plan.windows().stream().mapToDouble(window -> window).toArray());
        Axis speed =
                fastest > 100 * slowest ? Axis.log(title) : Axis.linear(title).from(0);
        Chart chart = new Chart(windows, speed.labels(Units::number)).textScale(size / 13);
        for (Contender algorithm : plan.algorithms()) {
            List<Row> own =
                    rows().stream().filter(row -> row.algorithm() == algorithm).toList();
            chart.add(Series.line(
                            algorithm.title(),
                            figure.role(algorithm),
                            own.size(),
                            i -> own.get(i).window(),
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
            Point at = plot.pixel(row.window(), millions(row).median());
            sketch.spot(
                    "point" + row.algorithm().id() + row.window(),
                    new Rect(at.x() - 8, at.y() - 8, 16, 16),
                    row.algorithm().title() + ": " + ReportColumn.TIME.text(row) + " " + ReportColumn.TIME.title()
                            + " (" + ReportColumn.SPREAD.text(row) + ")");
        }
    }

    private List<Row> rows() {
        return figure.results().rows().stream()
                .filter(row -> row.type() == figure.type())
                .toList();
    }

    private static Repeats millions(Row row) {
        return new Repeats(row.nanosPerElement().repeats().stream()
                .map(nanos -> 1000 / nanos)
                .toList());
    }
}
