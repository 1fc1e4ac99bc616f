package swlab.feature.bench.chart;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Plot;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.Units;

/** Latency over time, a chart for each algorithm on one scale, with each spike marked by its cause. */
record TimelinePanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(TimelinePanel.class);
    /** Of the machine's pauses only the longest are marked; the line shows them all. */
    private static final int PAUSES_MARKED = 12;

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return figure.rows().stream()
                .filter(row -> !spikes(row, false).isEmpty())
                .findFirst()
                .map(row -> {
                    Spike typical = row.latency().backlog().behind();
                    return TEXT.get(
                            "latency.caption",
                            row.algorithm().title(),
                            Spike.Cause.of(row.algorithm()).title(),
                            Messages.count(typical.combines()),
                            Units.time(typical.nanos()),
                            Units.time((double) (typical.pop()
                                            ? row.latency().pop()
                                            : row.latency().push())
                                    .oneIn(2)));
                })
                .orElseGet(() -> TEXT.get("latency.none"));
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        List<Row> rows = figure.rows();
        double top = top();
        int columns = (int) Math.ceil(rows.size() / Math.max(1, Math.floor(area.height() / (size * 9))));
        int lines = (rows.size() + columns - 1) / columns;
        double width = (area.width() + size) / columns;
        double height = area.height() / lines;
        for (int i = 0; i < rows.size(); i++) {
            Rect cell = new Rect(
                    area.x() + width * (i % columns),
                    area.y() + height * Math.floorDiv(i, columns),
                    width - size,
                    height);
            draw(sketch, rows.get(i), cell.inset(0, size * 0.15), top, size);
        }
    }

    /** Fitted to the algorithms' typical spikes, so that one long pause of the machine does not flatten them. */
    private double top() {
        return figure.rows().stream()
                .map(row ->
                        spikes(row, false).stream().map(Spike::nanos).sorted().toList())
                .filter(nanos -> !nanos.isEmpty())
                .mapToDouble(nanos -> 1.7 * Math.max(1, nanos.get((nanos.size() - 1) / 2)))
                .max()
                .orElse(Math.max(
                        100,
                        1.1
                                * figure.rows().stream()
                                        .flatMap(row -> row.latency().timeline().stream())
                                        .mapToInt(Spike::nanos)
                                        .max()
                                        .orElseThrow()));
    }

    private void draw(Sketch sketch, Row row, Rect cell, double top, double size) {

        Axis operations = Axis.linear("").whole().range(0, row.work().operations());
        Axis time = Axis.linear(row.algorithm().title()).range(0, top).labels(Units::time);
        List<Spike> timeline = row.latency().timeline();
        List<Spike> work = spikes(row, false);
        List<Spike> pauses = spikes(row, true);
        Chart chart = new Chart(operations, time)
                .textScale(size / 13)
                .leastText(size * 0.88)
                .add(Series.line(
                                "",
                                Role.MUTED,
                                timeline.size(),
                                i -> (double) timeline.get(i).operation(),
                                i -> timeline.get(i).nanos())
                        .thin());
        if (!work.isEmpty()) {
            chart.add(points(work, figure.role(row.algorithm()), Marker.CIRCLE));
        }
        if (!pauses.isEmpty()) {
            chart.add(points(pauses, Role.MUTED, Marker.CROSS));
        }
        Plot plot = chart.draw(sketch, row.algorithm().id(), cell);
        // The algorithm's own spikes come last, so that they win a click.
        for (Spike spike : Stream.concat(pauses.stream(), work.stream()).toList()) {
            Figure.Target target = Figure.Target.of(row, spike);
            Point at = plot.pixel((double) spike.operation(), spike.nanos());
            if (spike.cause() != Spike.Cause.MACHINE
                    && work.size() * 6 < plot.area().width()) {
                sketch.line(
                        target.key(),
                        figure.role(row.algorithm()),
                        3,
                        Stroke.SOLID,
                        List.of(at, new Point(at.x(), plot.area().bottom())));
            }
            double reach = Math.max(3, Math.min(size * 0.6, plot.area().width() / (2 * work.size() + 1)));
            double depth = spike.cause() == Spike.Cause.MACHINE
                    ? at.y() + size * 0.6
                    : plot.area().bottom();
            sketch.spot(
                    target.key(),
                    Rect.between(at.x() - reach, at.y() - size * 0.6, at.x() + reach, depth),
                    target.description());
        }
    }

    private static Series points(List<Spike> spikes, Role role, Marker marker) {
        return Series.points(
                        spikes.get(0).cause().title(),
                        role,
                        spikes.size(),
                        i -> (double) spikes.get(i).operation(),
                        i -> spikes.get(i).nanos())
                .marker(marker);
    }

    private static List<Spike> spikes(Row row, boolean machine) {
        return row.latency().worstSpikes(Integer.MAX_VALUE).stream()
                .filter(spike -> (spike.cause() == Spike.Cause.MACHINE) == machine)
                .limit(machine ? PAUSES_MARKED : Integer.MAX_VALUE)
                .sorted(Comparator.comparingInt(Spike::operation))
                .toList();
    }
}
