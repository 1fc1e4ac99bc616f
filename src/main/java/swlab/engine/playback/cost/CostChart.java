package swlab.engine.playback.cost;

import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Plot;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;

/** One lane's work in each operation so far, as bars. A long run is drawn in stretches, each as high as its costliest operation. */
public record CostChart(Run<?> run, int operations) {
    private static final Messages TEXT = Messages.of(CostChart.class);
    private static final int MOST_BARS = 200;

    /** The work of the costliest push, pop or eval up to an operation. */
    public int worst(int done) {
        return worst(1, done);
    }

    /** The work for each value pushed so far, evals included. */
    public String meanText(int done, int values) {
        long total = run.costs().totalWork(done) + run.costs().rowEvals().total(done);
        return new Measure.Reading(0, 0, values == 0 ? 0 : (double) total / values).meanText();
    }

    /** Charts that are to be compared are given the same tallest bar. */
    public void draw(Sketch sketch, int done, int tallest, double textSize, boolean namesX) {
        int count = Math.max(1, operations);
        Plot plot = new Chart(
                        Axis.linear(namesX ? TEXT.get("chart.x") : "").whole().range(0.5, count + 0.5),
                        Axis.linear(TEXT.get(
                                        run.algorithm().compares() ? "chart.comparisons" : "chart.combines",
                                        run.title()))
                                .whole()
                                .range(0, Math.max(1, tallest)))
                .textScale(textSize / 13)
                .leastText(Math.min(textSize, sketch.area().height() / 7))
                .draw(sketch, "axes", sketch.area());
        int bars = Math.min(count, MOST_BARS);
        for (int bar = 0; bar < bars; bar++) {
            int from = (int) ((long) bar * count / bars) + 1;
            int to = (int) ((bar + 1L) * count / bars);
            int work = from > done ? 0 : worst(from, Math.min(to, done));
            if (work > 0) {
                double floor = plot.area().bottom();
                Rect place = Rect.between(
                        plot.x().pixel(from - 0.5),
                        Math.min(floor - 1.5, plot.y().pixel(work)),
                        plot.x().pixel(to + 0.5),
                        floor);
                Role role = run.costs().hasFlip(from, Math.min(to, done)) ? Role.NEWER : Role.OLDER;
                sketch.box("bar" + bar, place.inset(Math.min(3, place.width() * 0.1), 0), role, Look.SOLID);
                sketch.spot(
                        "bar" + bar,
                        place,
                        TEXT.get(
                                "chart.bar",
                                Messages.count(from),
                                run.algorithm().work(work)));
            }
        }
    }

    private int worst(int from, int to) {
        return Math.max(run.costs().worstWork(from, to), run.costs().evals().max(from, to));
    }
}
