package swlab.feature.data;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.exact.Reference;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.fast.DoubleWindow;
import swlab.feature.data.fast.FastWindows;
import swlab.window.Recompute;
import swlab.window.TwoStack;
import swlab.window.Window;

/** Slides a window over rows, one at a time. Its memory is set by the window, not by the file. */
public final class Roller {
    /** A good number of rows for {@link #nextBlock}: they and their results fit the fastest cache. */
    public static final int BLOCK = 1024;

    private final boolean timed;
    private final long span;
    private final DoubleWindow window;
    private final @Nullable LabWindow lab;
    private final int fewest;

    /** The row number or the time of each value in the window. It is a ring whose length is a power of two. */
    private long[] keys = new long[16];

    private int oldest;
    private long row;

    /** Whether the window holds exactly the last {@code span} rows. While it does, the keys are not updated. */
    private boolean gapless;

    private Roller(Rolling rolling, DoubleWindow window) {
        this.window = window;
        timed = rolling.isTimed();
        span = rolling.span();
        lab = window instanceof LabWindow boxed ? boxed : null;
        fewest = rolling.is("variance", "stddev") ? 2 : 1;
    }

    /**
     * Uses the fastest method whose result depends only on the window's contents. An estimate is replaced by the true
     * value.
     */
    public static Roller careful(Rolling rolling) {
        DoubleWindow fast = FastWindows.create(rolling.aggregation().id());
        return fast != null ? new Roller(rolling, fast) : boxed(rolling);
    }

    /**
     * Makes a roller for each key of a file.
     *
     * @param exact whether the values are whole numbers that must not be rounded
     * @param algorithm empty for the careful method
     */
    public static Supplier<Roller> supplier(Rolling rolling, boolean exact, String algorithm) {
        Rolling typed = exact
                ? new Rolling(
                        AggregationCatalogue.find(rolling.aggregation().id(), NumberType.INTEGER), rolling.window())
                : rolling;
        if (!algorithm.isEmpty()) {
            return () -> of(typed, AlgorithmCatalogue.find(algorithm).open(typed.aggregation()));
        }
        return () -> exact ? boxed(typed) : careful(typed);
    }

    private static Roller boxed(Rolling rolling) {
        LabAggregation<?> aggregation = rolling.aggregation();
        Reference reference = aggregation.reference();
        if (reference != null) {
            return new Roller(rolling, new LabWindow(new ReferenceWindow(reference), aggregation, Integer.MAX_VALUE));
        }
        // A formula that breaks the laws has one meaning only: combining from the oldest value to the newest.
        boolean lawless = aggregation instanceof FormulaAggregation && aggregation.needsBrackets();
        return of(rolling, lawless ? new Recompute<>(aggregation) : new TwoStack<>(aggregation));
    }

    /** Uses one of the playground's algorithms, with any errors that it makes. */
    public static Roller of(Rolling rolling, Window<Element, Value> algorithm) {
        LabAggregation<?> aggregation = rolling.aggregation();
        return new Roller(rolling, new LabWindow(algorithm, aggregation, aggregation.windowLimit()));
    }

    /** Takes a row and returns its result. {@link Gap#VALUE} stands both for a missing value and for no result. */
    public double next(long ticks, double value, @Nullable String word) {
        if (gapless && !Gap.is(value)) {
            window.pop();
            window.push(value);
            row++;
            return window.eval();
        }
        if (gapless) {
            restoreKeys();
        }
        long key = timed ? ticks : row;
        int size = window.size();
        for (; size > 0 && key - keys[oldest & (keys.length - 1)] >= span; size--) {
            window.pop();
            oldest++;
        }
        if (!Gap.is(value)) {
            if (size == keys.length) {
                grow();
            }
            keys[(oldest + size++) & (keys.length - 1)] = key;
            if (lab != null) {
                lab.describeNext((int) row, word);
            }
            window.push(value);
        }
        row++;
        gapless = takesBlocks() && size == span && size >= fewest;
        return size < fewest ? Gap.VALUE : window.eval();
    }

    /** Whether results follow from the values alone, without times or words. */
    public boolean takesBlocks() {
        return !timed && lab == null;
    }

    /**
     * Does what {@link #next} does for a range of rows, several times as fast. Call it only if it {@link #takesBlocks}.
     */
    public void nextBlock(double[] values, int from, int to, double[] results) {
        int i = from;
        while (i < to) {
            if (gapless && !Double.isNaN(values[i])) {
                int end = window.slide(values, i, to, results);
                row += end - i;
                i = end;
            } else {
                results[i] = next(0, values[i], null);
                i++;
            }
        }
    }

    /** The last result in full if a double cannot hold it: a word, or a long integer. */
    public @Nullable String text() {
        return lab == null || window.size() < fewest ? null : lab.text();
    }

    private void restoreKeys() {
        oldest = 0;
        for (int i = 0; i < span; i++) {
            keys[i] = row - span + i;
        }
    }

    private void grow() {
        long[] larger = new long[2 * keys.length];
        for (int i = 0; i < keys.length; i++) {
            larger[i] = keys[(oldest + i) & (keys.length - 1)];
        }
        keys = larger;
        oldest = 0;
    }
}
