package swlab.feature.bench.chart;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Percentiles;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;

/** Pushes beside pops, on an axis that stretches the tail. */
record PercentilePanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(PercentilePanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        Row row = WorstCasePanel.hardest(figure.rows());
        boolean pop = row.work().maxPop() >= row.work().maxPush();
        Percentiles times = pop ? row.latency().pop() : row.latency().push();
        String caption = TEXT.get(
                pop ? "percentiles.pop" : "percentiles.push",
                row.algorithm().title(),
                Units.time((double) times.oneIn(2)),
                Units.time((double) times.oneIn(100)),
                Units.time((double) times.max()));
        int flips = row.work().flips();
        int pops = row.work().operations() - row.work().values();
        return flips == 0
                ? caption
                : caption + " " + TEXT.get("percentiles.flips", Messages.count(flips), Messages.count(pops));
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        List<Percentiles> all = figure.rows().stream()
                .flatMap(row -> Stream.of(row.latency().push(), row.latency().pop()))
                .toList();
        for (int side = 0; side < 2; side++) {
            Chart chart = chart(TEXT.get(side == 0 ? "push" : "pop"), all, size);
            for (Row row : figure.rows()) {
                Percentiles times =
                        side == 0 ? row.latency().push() : row.latency().pop();
                chart.add(curve(row.algorithm().title(), figure.role(row.algorithm()), times)
                        .numbered(figure.number(row.algorithm())));
            }
            chart.draw(sketch, "side" + side, Bars.half(area, side, size));
        }
    }

    /** An empty chart with room for all these curves. */
    static Chart chart(String title, List<Percentiles> curves, double size) {
        List<Percentiles.Level> levels =
                curves.stream().flatMap(each -> each.levels().stream()).toList();
        LongSummaryStatistics nanos =
                levels.stream().mapToLong(Percentiles.Level::nanos).summaryStatistics();
        double count = Math.max(
                10, levels.stream().mapToDouble(Percentiles.Level::oneIn).max().orElseThrow());
        double stride = count > 200_000 ? 100 : 10;
        DoubleStream nines = DoubleStream.iterate(stride, oneIn -> oneIn * stride < count * 3, oneIn -> oneIn * stride);
        Axis x = Axis.log(TEXT.get("percentiles.axis"))
                .range(1.7, count * 1.2)
                .ticks(DoubleStream.concat(DoubleStream.concat(DoubleStream.of(2), nines), DoubleStream.of(count))
                        .toArray())
                .labels(oneIn -> oneIn == count ? TEXT.get("max") : percent(oneIn));
        Axis y = Axis.log(title)
                .range(Math.max(1, nanos.getMin()) / 1.5, Math.max(10, nanos.getMax()) * 1.5)
                .labels(Units::time);
        return new Chart(x, y).textScale(size / 13).leastText(size * 0.88);
    }

    static Series curve(String name, Role role, Percentiles times) {
        List<Percentiles.Level> levels = times.levels();
        return Series.line(
                name, role, levels.size(), i -> Math.max(2, levels.get(i).oneIn()), i ->
                        (double) levels.get(i).nanos());
    }

    private static String percent(double oneIn) {
        int decimals = Math.max(0, (int) Math.round(Math.log10(oneIn)) - 2);
        return String.format(Messages.language(), "%." + decimals + "f%%", 100 - 100 / oneIn);
    }
}
