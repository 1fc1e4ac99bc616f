package swlab.feature.data.check;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Guesses which aggregation and count window an output was really computed with, by letting some rows vote. */
final class Lookalike {
    private static final List<String> TRIED = List.of("sum", "mean", "min", "max", "variance", "stddev");
    private static final int LONGEST_WINDOW = 5_000;
    private static final int VOTERS = 100;
    private static final int FEWEST_VOTERS = 4;
    private static final double MAJORITY = 0.8;

    /** Loose, because the output is expected to be faulty. */
    private static final double TOLERANCE = 1e-6;

    private final Dataset data;
    private final Output output;
    private final int[][] votes = new int[TRIED.size()][LONGEST_WINDOW + 1];

    private Lookalike(Dataset data, Output output) {
        this.data = data;
        this.output = output;
    }

    /** Null unless one fits, other than the one that was asked for. */
    static @Nullable Rolling find(Dataset data, Output output, Rolling asked) {
        return new Lookalike(data, output).best(asked);
    }

    private @Nullable Rolling best(Rolling asked) {
        // Whatever the window, a list that leaves out the first results ends on the last row.
        int offset = data.size() - output.length();
        int[] voters = IntStream.rangeClosed(1, VOTERS)
                .map(i -> (int) ((data.size() - 1L) * i / VOTERS))
                .distinct()
                .filter(row ->
                        Double.isFinite(output.get(row - offset)) && Math.abs(output.get(row - offset)) > TOLERANCE)
                .toArray();
        IntStream.of(voters).forEach(row -> vote(row, output.get(row - offset)));
        int most = Math.max(FEWEST_VOTERS, (int) Math.ceil(MAJORITY * voters.length)) - 1;
        Rolling best = null;
        for (int rows = 2; rows <= LONGEST_WINDOW; rows++) {
            for (int kind = 0; kind < TRIED.size(); kind++) {
                if (votes[kind][rows] > most) {
                    most = votes[kind][rows];
                    best = Rolling.of(TRIED.get(kind), Integer.toString(rows));
                }
            }
        }
        return best != null
                        && asked.is(best.aggregation().id())
                        && asked.window().equals(best.window())
                ? null
                : best;
    }

    /** Grows a window backwards from the row, with Welford's update for the variance. */
    private void vote(int row, double theirs) {
        double slack = TOLERANCE * Math.abs(theirs) + output.precision().slack(theirs);
        double mean = 0;
        double squares = 0;
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        int count = 0;
        for (int rows = 1; rows <= Math.min(LONGEST_WINDOW, data.size()); rows++) {
            double value = rows <= row + 1 ? data.value(row + 1 - rows) : Gap.VALUE;
            if (!Gap.is(value)) {
                double step = value - mean;
                mean += step / ++count;
                squares += step * (value - mean);
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
            double[] results = {mean * count, mean, min, max, squares / (count - 1), Math.sqrt(squares / (count - 1))};
            for (int kind = 0; kind < results.length; kind++) {
                votes[kind][rows] += Math.abs(results[kind] - theirs) <= slack ? 1 : 0;
            }
        }
    }
}
