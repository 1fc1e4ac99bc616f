package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Finds which known mistake explains a wrong output, and the value to blame. */
final class Detective {
    /** A suspect is tried on the rows up to a little past the first wrong one before it is given the whole file. */
    private static final int TRIAL_ROWS = 200;

    /** A few units in the last place of a double, and of a 32-bit float. */
    private static final double DOUBLE_ERROR = 0x1p-50;

    private static final double FLOAT_ERROR = 0x1p-21;

    /** A diagnosis, with the programs that may reproduce it, best first. */
    record Case(OutputDiagnosis diagnosis, List<Suspect> reproducers) {}

    private final Dataset data;
    private final Rolling rolling;
    private final Output output;
    private final OutputComparison comparison;
    private final Suspects suspects;
    private final Dataset trial;
    private final int first;
    private final int start;

    Detective(Dataset data, Rolling rolling, Output output, OutputComparison comparison, Suspects suspects) {
        this.data = data;
        this.rolling = rolling;
        this.output = output;
        this.comparison = comparison;
        this.suspects = suspects;
        first = Math.max(0, comparison.nextWrong(0));
        start = data.windowStart(rolling, first);
        trial = data.head(first + TRIAL_ROWS);
    }

    @Nullable
    Case solve() {
        boolean stuck = comparison.wrongCount() > 0
                && poison() >= 0
                && !Double.isFinite(comparison.theirs(first))
                && comparison.wrongRows().noneMatch(row -> Double.isFinite(comparison.theirs(row)));
        // A window that never lets go would keep a NaN too, but a running total is by far the commoner cause.
        List<Suspect> fitting = suspects.ofLogic(rolling).stream()
                .filter(suspect -> !(stuck && suspect.mistake() == Mistake.NEVER_EXPIRES))
                .filter(this::explains)
                .toList();
        if (!fitting.isEmpty()) {
            return solved(fitting.stream().map(Suspect::mistake).distinct().toList(), true, fitting.subList(0, 1));
        }
        if (comparison.wrongCount() == 0) {
            return null;
        }
        List<Suspect> running = suspects.ofRunning(rolling, stuck ? Mistake.STUCK_NAN : Mistake.DRIFT);
        for (Suspect suspect : start > 0 ? running : List.<Suspect>of()) {
            if (explains(suspect)) {
                // A lane of the playground is the best reproducer, because the user can watch it fail.
                List<Suspect> order = new ArrayList<>(running);
                order.add(0, suspect.lane().isEmpty() ? running.get(0) : suspect);
                return solved(suspect.mistake(), true, order);
            }
        }
        if (stuck) {
            return solved(Mistake.STUCK_NAN, false, running);
        }
        return rolling.is("sum", "sum-kahan", "mean", "variance", "stddev") ? bySizeOfError(running) : null;
    }

    private @Nullable Case bySizeOfError(List<Suspect> running) {
        boolean leftOver = start > 0 && comparison.expected(first) == 0;
        if (!leftOver && errorsAreWithin(DOUBLE_ERROR, false)) {
            return solved(Mistake.CANCELLATION, false, List.of(suspects.lane(Mistake.CANCELLATION, "two-stack")));
        }
        if (start > 0 && errorsAreWithin(DOUBLE_ERROR, true)) {
            return solved(Mistake.DRIFT, false, running);
        }
        boolean single = comparison
                .wrongRows()
                .allMatch(row ->
                        OutputComparison.agree(comparison.theirs(row), comparison.expected(row), 32 * FLOAT_ERROR));
        return single ? solved(Mistake.SINGLE_PRECISION, false, List.of()) : null;
    }

    private boolean explains(Suspect suspect) {
        try {
            Rolling waited = rolling.withSpan(rolling.span() + suspect.extraRows());
            if (trial != data) {
                double[] begun = suspect.run().apply(trial, rolling);
                if (comparison.index(first) == first
                        && !Double.isNaN(comparison.theirs(first))
                        && OutputComparison.agree(begun[first], comparison.expected(first), output.tolerance())) {
                    return false;
                }
            }
            double[] results = suspect.run().apply(data, rolling);
            return Stream.of(rolling, waited)
                    .distinct()
                    .map(window -> OutputComparison.of(output, results, data, window))
                    .anyMatch(match -> match.isRight() && match.compared() > 0);
        } catch (BadInput beyondItsLimits) {
            return false;
        }
    }

    /** Whether rounding alone could have made every error, working on the window or on all the rows so far. */
    private boolean errorsAreWithin(double unit, boolean withHistory) {
        boolean squared = rolling.is("variance", "stddev");
        Rolling reach = new Rolling(
                AggregationCatalogue.find("sum", NumberType.DOUBLE),
                withHistory ? new WindowSize.Count(data.size()) : rolling.window());
        double[] mass = suspects.truth(data.map(x -> !Double.isFinite(x) ? 0 : squared ? x * x : Math.abs(x)), reach);
        double[] steps = suspects.truth(data.map(x -> 1), new Rolling(reach.aggregation(), rolling.window()));
        boolean root = rolling.is("stddev");
        return comparison.wrongRows().allMatch(row -> {
            double theirs = comparison.theirs(row);
            double truth = comparison.expected(row);
            // The root of a variance that drifted below zero is NaN.
            double error = root ? (Double.isNaN(theirs) ? 0 : theirs * theirs) - truth * truth : theirs - truth;
            return Math.abs(error) <= unit * mass[row] * steps[row];
        });
    }

    private Case solved(Mistake mistake, boolean proven, List<Suspect> reproducers) {
        return solved(List.of(mistake), proven, reproducers);
    }

    private Case solved(List<Mistake> fitting, boolean proven, List<Suspect> reproducers) {
        int culprit = comparison.wrongCount() == 0 ? -1 : culprit(fitting.get(0));
        return new Case(
                new OutputDiagnosis(fitting.get(0), proven, culprit, fitting.subList(1, fitting.size())), reproducers);
    }

    private int culprit(Mistake mistake) {
        return switch (mistake) {
            case DRIFT -> largest(lastClean(), start);
            case CANCELLATION -> largest(start, first + 1);
            case STUCK_NAN -> poison();
            case WINDOW_LONGER, CLOSED_EDGE -> start - 1;
            case NEVER_EXPIRES -> rolling.is("min", "max") ? find(0, start, comparison.theirs(first)) : start - 1;
            case DROPS_TIES -> find(start, first + 1, comparison.expected(first));
            case WINDOW_SHORTER -> start;
            case MISSES_NEWEST -> first;
            case MISSING_AS_ZERO, NAN_SKIPPED -> find(start, first + 1, Double.NaN);
            default -> -1;
        };
    }

    /** The oldest row of the last window that came out exact: errors from before it had cancelled. */
    private int lastClean() {
        for (int row = first - 1; row >= 0; row--) {
            if (comparison.theirs(row) == comparison.expected(row)) {
                return Math.min(start - 1, data.windowStart(rolling, row));
            }
        }
        return 0;
    }

    /** The last value before the first wrong window that is not a finite number, or -1. */
    private int poison() {
        IntPredicate before = row -> !Double.isFinite(data.value(row));
        return IntStream.range(0, start)
                .filter(before.and(row -> !Gap.is(data.value(row))))
                .findFirst()
                .orElseGet(() -> IntStream.rangeClosed(0, first)
                        .filter(before)
                        .findFirst()
                        .orElse(-1));
    }

    private int largest(int from, int to) {
        return IntStream.range(from, to)
                .filter(row -> Double.isFinite(data.value(row)))
                .reduce((a, b) -> Math.abs(data.value(a)) >= Math.abs(data.value(b)) ? a : b)
                .orElse(-1);
    }

    private int find(int from, int to, double value) {
        return IntStream.range(from, to)
                .filter(row -> Double.compare(data.value(row), value) == 0)
                .findFirst()
                .orElse(-1);
    }
}
