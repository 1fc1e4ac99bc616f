package swlab.engine.playback.cost;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Plot;
import swlab.engine.picture.chart.Series;
import swlab.engine.playback.Counts;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Run;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/** The amortization argument for one lane: each push saves a coin, and costly work later spends it. */
public final class Coins {
    private static final Messages TEXT = Messages.of(Coins.class);
    private static final int MOST_POINTS = 500;

    private final Run<?> run;
    private final Operations operations;
    private final double[] xs;
    private final double[] ys;

    /** The deque with a fifo compares once in every pop, which that pop pays for itself. */
    private final boolean popsCompare;

    /** Keeps the lowest and highest balance of each stretch, so that drawing does not depend on the run's length. */
    private Coins(Run<?> run, Operations operations) {
        this.run = run;
        this.operations = operations;
        int firstPop = operations.popOf(0);
        this.popsCompare =
                !operations.isPush(firstPop) && run.costs().comparisons().get(firstPop) > 0;
        Counts coins = run.costs().coins();
        int stretch = operations.count() / MOST_POINTS + 1;
        IntStream.Builder kept = IntStream.builder();
        for (int from = 0; from <= operations.count(); from += stretch) {
            int lowest = from;
            int highest = from;
            for (int done = from; done < from + stretch && done <= operations.count(); done++) {
                lowest = coins.get(done) < coins.get(lowest) ? done : lowest;
                highest = coins.get(done) > coins.get(highest) ? done : highest;
            }
            kept.add(Math.min(lowest, highest)).add(Math.max(lowest, highest));
        }
        this.xs = kept.build().distinct().asDoubleStream().toArray();
        this.ys = Arrays.stream(xs).map(done -> coins.get((int) done)).toArray();
    }

    /** Empty for a lane whose cost is not amortized, and before anything is pushed. */
    public static Optional<Coins> of(Run<?> run, Operations operations) {
        return operations.count() > 0 && run.costs().coins().get(1) >= 0
                ? Optional.of(new Coins(run, operations))
                : Optional.empty();
    }

    /** The balance at this very step, in the middle of a flip too. */
    public static <A> int balance(LaneFrame<A> lane) {
        return lane.lane().coins(lane.step().state().cells());
    }

    /** Returns the lowest balance of the whole run. */
    public int lowest() {
        return (int) Arrays.stream(ys).min().orElse(0);
    }

    /** Who saves and who spends, and the bound that follows, with this run's counts. */
    public String argument(int done) {
        String key = popsCompare ? "coins.fifo" : run.algorithm().compares() ? "coins.deque" : "coins.stacks";
        return TEXT.get(
                key,
                Messages.count(run.costs().totalWork(done)),
                Messages.count(operations.end(done)),
                Messages.count(operations.first(done)));
    }

    public String describe(int balance) {
        return TEXT.get("coins.balance", Messages.count(balance), lowest());
    }

    /** A row of coins above the balance over the whole run. The x of the plot is the number of operations done. */
    public Plot draw(Sketch sketch, int done, int balance, double textScale) {
        return draw(sketch, chart("", "", operations.count()), done, balance, textScale);
    }

    /** On the stage the line ends at the last operation done, the axes are named, and the text keeps its size. */
    public void drawOnStage(Sketch sketch, int done, int balance, double textSize, boolean namesX) {
        Chart chart = chart(namesX ? TEXT.get("chart.x") : "", TEXT.get("chart.coins", run.title()), done);
        draw(sketch, chart.leastText(textSize), done, balance, textSize / 12);
    }

    /** The axes suit the whole run, so that they hold still. */
    private Chart chart(String xTitle, String yTitle, int shown) {
        double[] reached = DoubleStream.concat(Arrays.stream(xs).filter(x -> x < shown), DoubleStream.of(shown))
                .toArray();
        double highest = Math.max(1, Arrays.stream(ys).max().orElse(0));
        return new Chart(
                        Axis.linear(xTitle).whole().range(0, operations.count()),
                        Axis.linear(yTitle).whole().range(0, highest * 1.06))
                .add(Series.line(
                                "",
                                Role.NEWER,
                                reached.length,
                                i -> reached[i],
                                i -> run.costs().coins().get((int) reached[i]))
                        .marker(Marker.CIRCLE));
    }

    private static Plot draw(Sketch sketch, Chart chart, int done, int balance, double textScale) {
        Rect area = sketch.area();
        double row = 20 * textScale;
        Rect rest = Rect.between(area.x(), area.y() + row, area.right(), area.bottom());
        if (area.width() >= 100 && rest.height() > 0) {
            purse(sketch, new Rect(area.x(), area.y(), area.width(), row), balance, textScale);
        }
        return chart.cursor(done).textScale(textScale).draw(sketch, "balance", rest);
    }

    private static void purse(Sketch sketch, Rect row, int balance, double textScale) {
        Pen pen = Pen.bold(12 * textScale, Role.PLAIN);
        String text = TEXT.get("coins.count", Messages.count(balance));
        double label = Math.min(row.width(), Math.max(pen.width(text), pen.width(TEXT.get("coins.count", 88))) + 8);
        sketch.label("count", new Rect(row.x(), row.y(), label, row.height()), pen, text);
        double pitch = row.height() * 0.75;
        int room = (int) ((row.width() - label) / pitch);
        for (int coin = 0; coin < Math.min(balance, room); coin++) {
            double x = row.x() + label + pitch * (coin + 0.5);
            if (balance > room && coin == room - 1) {
                sketch.text("more", x, row.centerY(), "…", pen.centered());
            } else {
                sketch.dot("coin" + coin, x, row.centerY(), pitch * 0.43, Role.COIN);
            }
        }
    }
}
