package swlab.feature.data.check;

import java.nio.DoubleBuffer;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Gap;
import swlab.feature.csv.NumberList;
import swlab.feature.csv.Precision;
import swlab.feature.data.Dataset;

/**
 * The results that the user computed.
 *
 * @param isList true for a pasted list, whose length says something; false for a column of the file
 * @param tolerance the relative error that is still right
 */
public record Output(DoubleBuffer numbers, Precision precision, boolean isList, double tolerance) {
    public static final double USUAL_TOLERANCE = 1e-9;

    public static double tolerance(String typed) {
        String text = typed.strip().replace(',', '.');
        double tolerance = text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?") ? Double.parseDouble(text) : 1;
        if (tolerance >= 1) {
            throw new BadInput(Messages.of(Dataset.class).get("badTolerance"));
        }
        return tolerance;
    }

    public static Output ofColumn(Dataset data, Precision precision, double tolerance) {
        return new Output(DoubleBuffer.wrap(data.theirs()), precision, false, tolerance);
    }

    public static Output ofList(String typed, double tolerance) {
        NumberList list = NumberList.parse(typed);
        return new Output(DoubleBuffer.wrap(list.values()), list.precision(), true, tolerance);
    }

    /** Results of our own, one for each row and in full. */
    static Output exact(double[] numbers, double tolerance) {
        return new Output(DoubleBuffer.wrap(numbers), new Precision(), false, tolerance);
    }

    int length() {
        return numbers.limit();
    }

    /** {@link Gap#VALUE} outside the list. */
    double get(long index) {
        return index >= 0 && index < length() ? numbers.get((int) index) : Gap.VALUE;
    }
}
