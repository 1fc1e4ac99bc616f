package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.value.Value;

/** One lane's results and errors after every operation. For drawing, a long run keeps the worst of each stretch. */
public final class ErrorCurve {
    private static final int MOST_POINTS = 1_000;

    /** A run of up to so many operations is kept in full. */
    static final int SHORT_RUN = 400;

    private final Algorithm algorithm;
    private final int stretch;
    private final double[] results;
    private final BitSet missing = new BitSet();
    private final BitSet wrong = new BitSet();
    private final BitSet rounded = new BitSet();
    private final List<Accuracy> all = new ArrayList<>();
    private final BitSet nan = new BitSet();
    private final BitSet infinite = new BitSet();

    /** By unit and stretch; NaN where no error in the stretch is finite. */
    private final double[][] worst;

    /** By stretch: the result minus the true one, and the allowance, at its last operation with a finite error. */
    private final double[] offsets;

    private final double[] allowances;

    private int longestResult = 1;
    private int worstOperation;
    private double worstError;

    ErrorCurve(Algorithm algorithm, int operations) {
        this.algorithm = algorithm;
        this.stretch = Math.max(1, (operations + MOST_POINTS - 1) / MOST_POINTS);
        this.results = new double[operations + 1];
        this.worst = new double[2][(operations + stretch - 1) / stretch];
        this.offsets = new double[worst[0].length];
        this.allowances = new double[worst[0].length];
        Arrays.fill(offsets, Double.NaN);
        Stream.of(worst).forEach(errors -> Arrays.fill(errors, Double.NaN));
    }

    /** The result between a pop and the push that caused it is no output. */
    void add(int operation, Accuracy accuracy, boolean isOutput) {
        Value result = accuracy.result();
        if (result == null) {
            missing.set(operation);
        } else {
            results[operation] = result.asDouble();
            if (!Double.isFinite(result.asDouble()) && !(result instanceof Value.Whole)) {
                (Double.isNaN(result.asDouble()) ? nan : infinite).set(operation);
            }
        }
        if (results.length <= SHORT_RUN + 1) {
            all.add(accuracy);
        }
        if (operation % stretch == 0) {
            longestResult =
                    Math.max(longestResult, AggregateFormatter.result(result).length());
        }
        Accuracy.Verdict verdict = accuracy.verdict();
        wrong.set(operation, verdict == Accuracy.Verdict.WRONG);
        rounded.set(operation, verdict == Accuracy.Verdict.ROUNDING);
        double absolute = accuracy.absolute();
        if (verdict == Accuracy.Verdict.WRONG && absolute > worstError) {
            worstError = absolute;
            worstOperation = operation;
        }
        for (Unit unit : Unit.values()) {
            keep(unit, operation, unit.of(accuracy));
        }
        if (isOutput && Double.isFinite(absolute) && result != null && accuracy.exact() != null) {
            offsets[(operation - 1) / stretch] = Value.compare(result, accuracy.exact()) < 0 ? -absolute : absolute;
            allowances[(operation - 1) / stretch] = accuracy.allowance();
        }
    }

    public Accuracy.Verdict verdict(int operation) {
        return wrong.get(operation)
                ? Accuracy.Verdict.WRONG
                : rounded.get(operation) ? Accuracy.Verdict.ROUNDING : Accuracy.Verdict.RIGHT;
    }

    /** How many results are off by ordinary rounding alone. */
    public int roundedCount() {
        return rounded.cardinality();
    }

    /** How many characters the longest result has. A long run is only sampled. */
    public int longestResult() {
        return longestResult;
    }

    /** Only in a {@link #SHORT_RUN}. */
    Accuracy accuracy(int operation) {
        return all.get(operation - 1);
    }

    double[] offsets() {
        return offsets;
    }

    double[] allowances() {
        return allowances;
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

    /** The first of the wrong results with the largest absolute error; 0 if no result is wrong. */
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
        return worst[unit == Unit.RELATIVE ? 0 : 1];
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
