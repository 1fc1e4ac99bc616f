package swlab.feature.bench;

import java.util.List;
import swlab.feature.data.check.Output;

/**
 * How far one contender's results were from the true ones.
 *
 * @param largest the largest relative error; infinite for a wrong word, a missing result or a false NaN
 * @param operation the operation whose result has that error, or at which the contender broke down
 * @param firstWrongRow counted from 1; 0 if no result is wrong
 * @param curve the largest error in each stretch of the run
 * @param failure why it broke down; empty if it did not
 */
public record ResultErrors(
        Kind kind, double largest, int operation, int firstWrongRow, List<Double> curve, String failure) {
    /** From best to worst. */
    public enum Kind implements Identified {
        EXACT,
        ROUNDING,
        /** A sketch is off by design. */
        ESTIMATE,
        WRONG,
        BROKEN
    }

    static ResultErrors broken(int operation, String failure) {
        return new ResultErrors(Kind.BROKEN, Double.POSITIVE_INFINITY, operation, 0, List.of(), failure);
    }

    /** Whether it is off by more than rounding, but by so little that a check of an output would accept it. */
    public boolean drifts() {
        return kind == Kind.WRONG && largest <= Output.USUAL_TOLERANCE;
    }

    public boolean wrong() {
        return kind == Kind.WRONG || kind == Kind.BROKEN;
    }
}
