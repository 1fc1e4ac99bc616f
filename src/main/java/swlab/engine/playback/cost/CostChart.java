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

/**
 * One lane's work so far: a bar for each push or pop, and a grey one beside it for an eval that counts. So the bars add
 * up to all the work. A long run is drawn in stretches, each as high as its highest bar.
 */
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
        int bars = Math.min(count, MOST_BARS);
        boolean paired = bars == count && run.costs().rowEvals().total(operations) > 0;
        String title = run.algorithm().compares() ? "chart.comparisons" : paired ? "chart.paired" : "chart.combines";
        Plot plot = new Chart(
                        Axis.linear(namesX ? TEXT.get("chart.x") : "").whole().range(0.5, count + 0.5),
                        Axis.linear(TEXT.get(title, run.title())).whole().range(0, Math.max(1, tallest)))
                .textScale(textSize / 13)
                .leastText(Math.min(textSize, sketch.area().height() / 7))
                .draw(sketch, "axes", sketch.area());
        for (int bar = 0; bar < bars; bar++) {
            int from = (int) ((long) bar * count / bars) + 1;
            int to = (int) ((bar + 1L) * count / bars);
            if (from > done) {
                break;
            }
            Rect slot = Rect.between(
                    plot.x().pixel(from - 0.5),
                    plot.area().y(),
                    plot.x().pixel(to + 0.5),
                    plot.area().bottom());
            slot = slot.inset(Math.min(3, slot.width() * 0.1), 0);
            Role role = run.costs().hasFlip(from, Math.min(to, done)) ? Role.NEWER : Role.OLDER;
            if (paired) {
                Rect left = new Rect(slot.x(), slot.y(), slot.width() / 2, slot.height());
                drawBar(sketch, plot, "bar", from, left, run.costs().work(from), role);
                drawBar(
                        sketch,
                        plot,
                        "eval",
                        from,
                        left.movedTo(left.right(), left.y()),
                        run.costs().rowEvals().get(from),
                        Role.MUTED);
            } else {
                drawBar(sketch, plot, "bar", from, slot, worst(from, Math.min(to, done)), role);
            }
        }
    }

    private void drawBar(Sketch sketch, Plot plot, String kind, int operation, Rect slot, int work, Role role) {
        if (work > 0) {
            Rect place = Rect.between(
                    slot.x(), Math.min(slot.bottom() - 1.5, plot.y().pixel(work)), slot.right(), slot.bottom());
            sketch.box(kind + operation, place, role, Look.SOLID);
            sketch.spot(
                    kind + operation,
                    place,
                    TEXT.get(
                            "chart." + kind,
                            Messages.count(operation),
                            run.algorithm().work(work)));
        }
    }

    private int worst(int from, int to) {
        return Math.max(run.costs().worstWork(from, to), run.costs().rowEvals().max(from, to));
    }
}
