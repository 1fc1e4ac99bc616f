package swlab.engine.playback.floats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.Algorithm;
import swlab.engine.value.Value;

/** One lane's results and errors after every operation. For drawing, a long run keeps the worst of each stretch. */
public final class ErrorCurve {
    private static final int MOST_POINTS = 1_000;

    private final Algorithm algorithm;
    private final int stretch;
    private final double[] results;
    private final BitSet missing = new BitSet();
    private final BitSet wrong = new BitSet();
    private final BitSet nan = new BitSet();
    private final BitSet infinite = new BitSet();

    /** By unit and stretch; NaN where no error in the stretch is finite. */
    private final double[][] worst;

    private int worstOperation;
    private double worstError;

    ErrorCurve(Algorithm algorithm, int operations) {
        this.algorithm = algorithm;
        this.stretch = Math.max(1, (operations + MOST_POINTS - 1) / MOST_POINTS);
        this.results = new double[operations + 1];
        this.worst = new double[2][(operations + stretch - 1) / stretch];
        Stream.of(worst).forEach(errors -> Arrays.fill(errors, Double.NaN));
    }

    void add(int operation, Accuracy accuracy) {
        Value result = accuracy.result();
        if (result == null) {
            missing.set(operation);
        } else {
            results[operation] = result.asDouble();
            if (!Double.isFinite(result.asDouble()) && !(result instanceof Value.Whole)) {
                (Double.isNaN(result.asDouble()) ? nan : infinite).set(operation);
            }
        }
        double absolute = accuracy.absolute();
        if (absolute > 0) {
            wrong.set(operation);
        }
        if (absolute > worstError) {
            worstError = absolute;
            worstOperation = operation;
        }
        keep(Unit.ABSOLUTE, operation, absolute);
        keep(Unit.ULPS, operation, absolute == 0 ? 0 : accuracy.ulps());
    }

    public Algorithm algorithm() {
        return algorithm;
    }

    public boolean isWrong(int operation) {
        return wrong.get(operation);
    }

    public int wrongCount() {
        return wrong.cardinality();
    }

    /** 0 if no result is wrong. */
    public int firstWrong() {
        return Math.max(0, wrong.nextSetBit(0));
    }

    /** The first operation with the largest absolute error; 0 if no result is wrong. */
    public int worstOperation() {
        return worstOperation;
    }

    /** The result after an operation as the nearest double, if there is one. */
    public OptionalDouble result(int operation) {
        return missing.get(operation) ? OptionalDouble.empty() : OptionalDouble.of(results[operation]);
    }

    /** How many operations one point stands for. */
    int stretch() {
        return stretch;
    }

    double[] points(Unit unit) {
        return worst[unit == Unit.ULPS ? 1 : 0];
    }

    /** The operations whose result is NaN, or else infinite, and wrongly or rightly so. */
    BitSet notFinite(boolean isNaN, boolean wrongly) {
        BitSet found = (BitSet) (isNaN ? nan : infinite).clone();
        if (wrongly) {
            found.and(wrong);
        } else {
            found.andNot(wrong);
        }
        return found;
    }

    boolean isAlwaysFinite() {
        return nan.isEmpty() && infinite.isEmpty();
    }

    private void keep(Unit unit, int operation, double error) {
        double[] points = points(unit);
        int point = (operation - 1) / stretch;
        if (Double.isFinite(error) && (Double.isNaN(points[point]) || error > points[point])) {
            points[point] = error;
        }
    }
}
