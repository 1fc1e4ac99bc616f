package swlab.feature.data.check;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.SlidingMagnitudes;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingResults;

/** The user's output laid against a column of expected results. */
public final class OutputComparison {
    private final Output output;
    private final RollingResults results;
    private final double[] expected;
    private final Dataset data;
    private final long offset;
    private final BitSet wrong = new BitSet();
    private final Rolling rolling;
    private final SlidingMagnitudes magnitudes;
    private int windowStart;
    private int nearlyRight;
    private int skipped;
    private int rounded;

    private OutputComparison(
            Output output, RollingResults results, Dataset data, Rolling rolling, BitSet notFull, long offset) {
        this.rolling = rolling;
        this.magnitudes = new SlidingMagnitudes(data::value);
        this.output = output;
        this.results = results;
        this.expected = results.numbers();
        this.data = data;
        this.offset = offset;
        for (int row = 0; row < expected.length; row++) {
            judge(row, !notFull.get(row));
        }
    }

    /** Output that leaves out the windows that are not yet full, as LeetCode's does, is moved down to fit. */
    static OutputComparison of(Output output, RollingResults results, Dataset data, Rolling rolling) {
        BitSet notFull = CheckedSeries.of(data).notFull(rolling);
        OutputComparison level = new OutputComparison(output, results, data, rolling, notFull, 0);
        long offset = rolling.isTimed() || data.hasKeys() || data.fileRow(0) != 0 ? 0 : rolling.span() - 1;
        int length = output.filledLength();
        if (offset == 0 || offset >= data.size() || length >= data.size() || level.isRight()) {
            return level;
        }
        OutputComparison moved = new OutputComparison(output, results, data, rolling, notFull, offset);
        if (!output.isList()) {
            return length == data.size() - offset && moved.wrongCount() < level.wrongCount() ? moved : level;
        }
        return length == data.size() - offset || moved.wrongCount() <= level.wrongCount() ? moved : level;
    }

    public boolean isRight() {
        return wrong.isEmpty() && surplus() == 0;
    }

    public boolean isWrong(int row) {
        return wrong.get(row);
    }

    /** The first wrong row from this one on, or -1. */
    public int nextWrong(int row) {
        return wrong.nextSetBit(row);
    }

    public int wrongCount() {
        return wrong.cardinality();
    }

    /** The user's result for a row; {@link Gap#VALUE} if there is none. */
    public double theirs(int row) {
        return output.get(index(row));
    }

    public double expected(int row) {
        return expected[row];
    }

    /** The user's result with all its digits, if it is compared digit by digit. */
    public @Nullable String theirDigits(int row) {
        // Whole numbers are not rounded, so they get no allowance unless the user gave one.
        boolean inFull = data.isExact()
                && output.tolerance() == Output.USUAL_TOLERANCE
                && Double.isFinite(theirs(row))
                && expectedDigits(row).matches("-?\\d+");
        return inFull ? output.digits().apply((int) index(row)) : null;
    }

    String expectedDigits(int row) {
        return results.text(row);
    }

    public int compared() {
        return expected.length - skipped;
    }

    /** Rows without a result because their window was not full. */
    int skipped() {
        return skipped;
    }

    /** By how many rows a column was moved down, because it has each result beside the first value of its window. */
    long movedDown() {
        return output.isList() ? 0 : offset;
    }

    /** Rows that are right only to the digits printed. */
    int rounded() {
        return rounded;
    }

    /** Rows that are off only by ordinary rounding, or by less than the tolerance. */
    int nearlyRight() {
        return nearlyRight;
    }

    /** Results beyond the last row. */
    long surplus() {
        return output.isList() ? Math.max(0, output.length() + offset - expected.length) : 0;
    }

    /** Where a row's result stands in the user's list, from 0. */
    long index(int row) {
        return output.place(data, row) - offset;
    }

    /** How many results a list of this form should have. */
    long wantedLength() {
        return expected.length - offset;
    }

    IntStream wrongRows() {
        return wrong.stream();
    }

    /** An empty cell and NaN are the same answer, because pandas writes one for the other. */
    public static boolean agree(double theirs, double expected, double tolerance) {
        if (!Double.isFinite(theirs) || !Double.isFinite(expected)) {
            return Double.compare(theirs, expected) == 0;
        }
        return Math.abs(theirs - expected) <= tolerance * Math.abs(expected);
    }

    private void judge(int row, boolean full) {
        double theirs = theirs(row);
        double truth = expected[row];
        String digits = theirDigits(row);
        if (Double.isNaN(theirs) && !full) {
            skipped++;
        } else if (digits != null) {
            wrong.set(row, new BigDecimal(digits).compareTo(new BigDecimal(expectedDigits(row))) != 0);
        } else if (agree(theirs, truth, output.tolerance())) {
            nearlyRight += agree(theirs, truth, 0) ? 0 : 1;
        } else if (output.accepts(theirs, truth)) {
            rounded++;
        } else if (isOrdinaryRounding(row)) {
            nearlyRight++;
        } else {
            wrong.set(row);
        }
    }

    /** Where values cancel, even a fresh sum misses the tolerance. Whoever has asked for a stricter one gets it. */
    private boolean isOrdinaryRounding(int row) {
        if (!rolling.is("sum", "mean") || output.tolerance() < Output.USUAL_TOLERANCE) {
            return false;
        }
        while (windowStart < row && !data.holds(rolling, windowStart, row)) {
            windowStart++;
        }
        return Math.abs(theirs(row) - expected[row])
                <= magnitudes
                        .of(windowStart, row + 1)
                        .allowance(rolling.aggregation().name(), expected[row], false);
    }
}
