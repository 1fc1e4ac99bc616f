package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Gap;
import swlab.feature.data.Algorithms;
import swlab.feature.data.Dataset;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.RollingResults;

/** The wrong programs that people write, each as code that runs. */
final class Suspects {
    private static final List<String> RUNNING_LANES = List.of("running", "running-kahan", "running-neumaier");

    private final Algorithms algorithms;
    private final RollingProgress progress;

    Suspects(Algorithms algorithms, RollingProgress progress) {
        this.algorithms = algorithms;
        this.progress = progress;
    }

    /** Mistakes about which rows count and what is computed. */
    List<Suspect> ofLogic(Rolling rolling) {
        List<Suspect> all = new ArrayList<>();
        if (rolling.is("variance", "stddev")) {
            all.add(new Suspect(Mistake.POPULATION, this::population));
        }
        if (rolling.isTimed()) {
            all.add(new Suspect(Mistake.CLOSED_EDGE, (data, r) -> truth(data, r.withSpan(r.span() + 1))));
        } else {
            all.add(new Suspect(Mistake.WINDOW_LONGER, "", 1, (data, r) -> truth(data, r.withSpan(r.span() + 1))));
            if (rolling.span() > 1) {
                all.add(new Suspect(
                        Mistake.WINDOW_SHORTER, "", -1, (data, r) -> truth(data, r.withSpan(r.span() - 1))));
                all.add(new Suspect(Mistake.MISSES_NEWEST, (data, r) -> lagged(truth(data, r.withSpan(r.span() - 1)))));
            }
            all.add(new Suspect(Mistake.LAGGED, "", 1, (data, r) -> lagged(truth(data, r))));
            all.add(0, new Suspect(Mistake.MISSES_FIRST, "", 1, (data, r) -> without(truth(data, r), r.span() - 1)));
            all.add(0, new Suspect(Mistake.MISSES_LAST, (data, r) -> without(truth(data, r), data.size() - 1)));
        }
        all.add(new Suspect(
                Mistake.NEVER_EXPIRES,
                (data, r) -> truth(data, new Rolling(r.aggregation(), new WindowSize.Count(data.size())))));
        all.add(new Suspect(Mistake.MISSING_AS_ZERO, (data, r) -> truth(data.map(x -> Gap.is(x) ? 0 : x), r)));
        all.add(new Suspect(
                Mistake.NAN_SKIPPED, (data, r) -> truth(data.map(x -> Double.isNaN(x) ? Gap.VALUE : x), r)));
        if (rolling.is("mean")) {
            all.add(new Suspect(Mistake.WHOLE_DIVISION, (data, r) -> map(truth(data, r), Math::floor)));
            all.add(new Suspect(Mistake.WHOLE_DIVISION, (data, r) -> map(truth(data, r), x -> x - x % 1)));
            all.add(new Suspect(
                    Mistake.DIVIDES_BY_WINDOW, (data, r) -> map(as("sum", data, r), x -> x / (double) r.span())));
        }
        if (rolling.is("min", "max")) {
            addExtremes(all, rolling.is("max"));
        }
        return all;
    }

    /** Totals that are kept by adding and subtracting, in the orders that people write them. */
    List<Suspect> ofRunning(Rolling rolling, Mistake mistake) {
        List<Suspect> all = new ArrayList<>();
        RUNNING_LANES.stream().filter(id -> runs(id, rolling)).forEach(id -> all.add(lane(mistake, id)));
        if (rolling.is("sum", "sum-kahan", "mean")) {
            for (WrongLoops.Total total : WrongLoops.Total.values()) {
                all.add(new Suspect(mistake, (data, r) -> WrongLoops.total(data, r, total)));
            }
        }
        return all;
    }

    Suspect lane(Mistake mistake, String id) {
        return new Suspect(mistake, id, 0, (data, rolling) -> run(id, data, rolling));
    }

    boolean runs(String id, Rolling rolling) {
        try {
            algorithms.open(id, rolling.aggregation());
            return rolling.aggregation().windowLimit() == Integer.MAX_VALUE;
        } catch (BadInput unsuited) {
            return false;
        }
    }

    double[] run(String id, Dataset data, Rolling rolling) {
        return new RollingResults(data, Roller.of(rolling, algorithms.open(id, rolling.aggregation())), progress)
                .numbers();
    }

    double[] truth(Dataset data, Rolling rolling) {
        return new RollingResults(data, Roller.careful(rolling), progress).numbers();
    }

    private void addExtremes(List<Suspect> all, boolean max) {
        all.add(new Suspect(
                Mistake.STARTS_AT_ZERO, (data, r) -> map(truth(data, r), x -> max ? Math.max(0, x) : Math.min(0, x))));
        all.add(new Suspect(Mistake.OPPOSITE, (data, r) -> as(max ? "min" : "max", data, r)));
        all.add(new Suspect(
                Mistake.INDICES, (data, r) -> as("argmax", max ? data : data.map(x -> Gap.is(x) ? x : -x), r)));
        // First, because it fits only when the error falls exactly on a tie, which is seldom chance.
        all.add(0, new Suspect(Mistake.DROPS_TIES, (data, r) -> WrongLoops.dequeOfValues(data, r, false)));
        all.add(1, new Suspect(Mistake.DROPS_TIES, (data, r) -> WrongLoops.dequeOfValues(data, r, true)));
    }

    private double[] population(Dataset data, Rolling rolling) {
        double[] results = truth(data, rolling);
        double[] counts = as("count", data, rolling);
        for (int row = 0; row < results.length; row++) {
            double share = (counts[row] - 1) / counts[row];
            results[row] = counts[row] == 1 ? 0 : results[row] * (rolling.is("stddev") ? Math.sqrt(share) : share);
        }
        return results;
    }

    private double[] as(String aggregation, Dataset data, Rolling rolling) {
        return truth(data, new Rolling(AggregationCatalogue.find(aggregation, NumberType.DOUBLE), rolling.window()));
    }

    private static double[] lagged(double[] results) {
        System.arraycopy(results, 0, results, 1, results.length - 1);
        results[0] = Gap.VALUE;
        return results;
    }

    private static double[] without(double[] results, long row) {
        if (row < results.length) {
            results[(int) row] = Gap.VALUE;
        }
        return results;
    }

    private static double[] map(double[] results, DoubleUnaryOperator change) {
        return Arrays.stream(results)
                .map(x -> Gap.is(x) ? x : change.applyAsDouble(x))
                .toArray();
    }
}
