package swlab.feature.data.check;

import java.util.BitSet;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.Rolling;
import swlab.window.Window;

/**
 * The loop that slides one of the playground's algorithms, right or faulty, over the rows.
 *
 * @param pushesFirst whether it adds the new value before it removes the old ones
 * @param evaluated the rows whose result is computed
 */
record WindowProgram(
        Function<LabAggregation<?>, Window<Element, Value>> algorithm, boolean pushesFirst, IntPredicate evaluated)
        implements Program {
    static WindowProgram of(String algorithm) {
        return new WindowProgram(AlgorithmCatalogue.find(algorithm)::open, false, row -> true);
    }

    /** Whether an algorithm can give the true results on any amount of data. */
    static boolean suits(String algorithm, Rolling rolling) {
        LabAggregation<?> aggregation = rolling.aggregation();
        return AlgorithmCatalogue.find(algorithm).refusal(aggregation) == null
                && aggregation.windowLimit() == Integer.MAX_VALUE
                && !aggregation.is(Trait.APPROXIMATE);
    }

    @Override
    public @Nullable Results run(CheckedSeries series, Rolling rolling) {
        try {
            return slide(series, rolling);
        } catch (NoSuchElementException brokeDown) {
            return null;
        }
    }

    private Results slide(CheckedSeries series, Rolling rolling) {
        double[] results = new double[series.size()];
        BitSet untried = new BitSet();
        Window<Element, Value> window = algorithm.apply(rolling.aggregation());
        int oldest = 0;
        for (int row = 0; row < results.length; row++) {
            Cancellation.check();
            if (row > 0 && series.startsKey(row)) {
                window = algorithm.apply(rolling.aggregation());
                oldest = row;
            }
            if (pushesFirst) {
                push(window, series, row);
            }
            for (; !series.holds(rolling, oldest, row); oldest++) {
                if (!Gap.is(series.value(oldest))) {
                    window.pop();
                }
            }
            if (!pushesFirst) {
                push(window, series, row);
            }
            boolean wanted = evaluated.test(row);
            Value result = wanted && window.size() > 0 ? window.eval() : null;
            results[row] = result == null ? Gap.VALUE : result.asDouble();
            if (!wanted) {
                untried.set(row);
            }
        }
        return new Results(results, series.notFull(rolling), untried);
    }

    private static void push(Window<Element, Value> window, CheckedSeries series, int row) {
        String word = series.word(row);
        if (!Gap.is(series.value(row))) {
            window.push(new Element(row, word == null ? new Value.Real(series.value(row)) : new Value.Word(word)));
        }
    }
}
