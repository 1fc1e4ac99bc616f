package swlab.engine.playback.cost;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;

/** A race's total and worst cost against the window, side by side. Only heats that finished are drawn. */
public final class RaceChart {
    private static final Messages TEXT = Messages.of(RaceChart.class);

    private RaceChart() {}

    public static Picture draw(Race race, List<RaceResult> heats, double width, double height, double textScale) {
        Sketch sketch = new Sketch(width, height);
        double half = width / 2 - 8;
        chart(race, heats, "race.total", RaceResult::total)
                .textScale(textScale)
                .draw(sketch, "total", new Rect(0, 0, half, height));
        chart(race, heats, "race.worst", RaceResult::worst)
                .textScale(textScale)
                .draw(sketch, "worst", new Rect(width - half, 0, half, height));
        return sketch.finish();
    }

    /** The line and marker of an algorithm, the same in every race: the table is the charts' legend. */
    public static Picture sample(Algorithm algorithm, double width, double height) {
        int index = AlgorithmCatalogue.all().indexOf(algorithm);
        Sketch sketch = new Sketch(width, height);
        sketch.line("line", 0, height / 2, width, height / 2, Series.role(index), Series.stroke(index));
        Marker.at(index).draw(sketch, "marker", new Point(width / 2, height / 2), height / 4, Series.role(index));
        return sketch.finish();
    }

    private static Chart chart(Race race, List<RaceResult> heats, String title, ToLongFunction<RaceResult> cost) {
        double[] windows = race.windows().stream().mapToDouble(window -> window).toArray();
        Axis x = Axis.log(TEXT.get("race.window"))
                .range(windows[0] / 1.3, windows[windows.length - 1] * 1.3)
                .ticks(windows)
                .labels(RaceChart::label);
        Chart chart = new Chart(x, Axis.log(TEXT.get(title)).labels(RaceChart::label)).namedAtEnds();
        for (Algorithm algorithm : race.algorithms()) {
            int index = AlgorithmCatalogue.all().indexOf(algorithm);
            List<RaceResult> finished = heats.stream()
                    .filter(heat -> heat.algorithm().equals(algorithm) && heat.end() == RaceResult.End.FINISHED)
                    .sorted(Comparator.comparingInt(RaceResult::window))
                    .toList();
            chart.add(Series.line(
                            algorithm.title(),
                            Series.role(index),
                            finished.size(),
                            i -> finished.get(i).window(),
                            i -> (double) cost.applyAsLong(finished.get(i)))
                    .numbered(index));
        }
        return chart;
    }

    private static String label(double tick) {
        return tick == Math.rint(tick) ? Messages.count((long) tick) : "";
    }
}
