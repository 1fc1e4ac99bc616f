package swlab.feature.data.check;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Gap;
import swlab.feature.csv.NumberList;
import swlab.feature.csv.Precision;
import swlab.feature.data.Dataset;

/**
 * The results that the user computed.
 *
 * @param digits a result as it was written, by its place; null where only the double is known
 * @param isList true for a pasted list, whose length says something; false for a column of the file
 * @param tolerance the relative error that is still right
 */
public record Output(
        DoubleBuffer numbers,
        IntFunction<@Nullable String> digits,
        Precision precision,
        boolean isList,
        double tolerance) {
    public static final double USUAL_TOLERANCE = 1e-9;

    /** Rounding to two digits moves a number by at most this share of it. */
    private static final double TWO_DIGITS = 0.05;

    public static double tolerance(String typed) {
        String text = typed.strip().replace(',', '.');
        double tolerance = text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?") ? Double.parseDouble(text) : 1;
        if (tolerance >= 1) {
            throw new BadInput(Messages.of(Dataset.class).get("badTolerance"));
        }
        return tolerance;
    }

    public static Output ofColumn(Dataset data, Precision precision, double tolerance) {
        return new Output(DoubleBuffer.wrap(data.theirs()), data::theirDigits, precision, false, tolerance);
    }

    public static Output ofList(String typed, double tolerance) {
        NumberList list = NumberList.parse(typed);
        return new Output(DoubleBuffer.wrap(list.values()), list::digits, list.precision(), true, tolerance);
    }

    /**
     * Whether its digits are too few for a rounded result to prove anything, as with 0.0 for 0.025. A typical result
     * must keep two digits. A column of 3.0 and 4.0 may not be rounded at all, for Python prints whole floats so.
     */
    boolean isTooCoarseFor(double[] truth) {
        double[] sizes = Arrays.stream(truth)
                .filter(x -> x != 0 && Double.isFinite(x))
                .map(Math::abs)
                .sorted()
                .toArray();
        double typical = sizes.length == 0 ? 1 : sizes[sizes.length / 2];
        boolean wholeFloats = precision.slack(0) >= TWO_DIGITS
                && IntStream.range(0, length()).noneMatch(i -> Math.abs(get(i) % 1) > 0);
        return wholeFloats || precision.slack(typical) > TWO_DIGITS * typical;
    }

    /** The same results for the same file, whose rows may have been put in another order. */
    Output readFrom(Dataset data) {
        return isList ? this : ofColumn(data, precision, tolerance);
    }

    /** The same results, taken as printed in full. */
    Output unrounded() {
        return new Output(numbers, digits, new Precision(), isList, tolerance);
    }

    /** Whether a result of the user's is the expected one, to the digits that are printed. */
    boolean accepts(double theirs, double expected) {
        return OutputComparison.agree(theirs, expected, tolerance)
                || (Double.isFinite(theirs - expected)
                        && Math.abs(theirs - expected) <= precision.slack(theirs) + tolerance * Math.abs(expected)
                        && (expected != 0 || theirs == 0));
    }

    /** Where a row's result stands if none is left out. */
    int place(Dataset data, int row) {
        return isList ? data.fileRow(row) : row;
    }

    /** Its length without the empty cells at the end of a column. */
    int filledLength() {
        int length = length();
        while (!isList && length > 0 && Gap.is(get(length - 1))) {
            length--;
        }
        return length;
    }

    int length() {
        return numbers.limit();
    }

    /** {@link Gap#VALUE} outside the list. */
    double get(long index) {
        return index >= 0 && index < length() ? numbers.get((int) index) : Gap.VALUE;
    }
}
