package swlab.feature.data.check;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** Runs a cause on the user's input, and tells whether that gives the user's output. */
record OutputMatcher(Dataset data, CheckedSeries series, Rolling rolling, Output output) {
    /** Most causes are ruled out by the first rows, which spares them the whole file. */
    private static final int TRIAL_ROWS = 300;

    /** Its results if it does, and otherwise null. */
    @Nullable
    Results match(Cause cause) {
        Program program = cause.program();
        // Results that come a step late are the same numbers as a list without its last window. The length decides.
        boolean tooShort = output.length() <= series.size() - rolling.span();
        if (program == null || cause.kind() == (tooShort ? Mistake.LAGGED : Mistake.MISSES_LAST)) {
            return null;
        }
        long trial = TRIAL_ROWS + (rolling.isTimed() ? 0 : 2 * rolling.span());
        if (cause.mistake() != null
                && trial < series.size() / 2
                && !gives(program.run(series.head((int) trial), rolling))) {
            return null;
        }
        Results results = program.run(series, rolling);
        if (results == null || !(gives(results) || (cause.kind() == Convention.BLOCKS && givesPacked(results)))) {
            return null;
        }
        return results;
    }

    /** Whether the output may leave out optional rows at its start, and agrees on the rest. */
    boolean gives(@Nullable Results results) {
        return results != null
                && output.length() <= series.size()
                && IntStream.of(0, series.size() - output.filledLength())
                        .filter(offset -> offset == 0 || output.isList() || offset >= rolling.span() - 1)
                        .distinct()
                        .anyMatch(offset -> gives(results, offset));
    }

    private boolean gives(Results results, int offset) {
        boolean any = false;
        for (int row = 0; row < results.numbers().length; row++) {
            double theirs = output.get(output.place(data, row) - offset);
            if (results.untried().get(row)
                    || (Double.isNaN(theirs) && results.optional().get(row))) {
                continue;
            }
            if (!output.accepts(theirs, results.numbers()[row])) {
                return false;
            }
            any = true;
        }
        return any;
    }

    /** Whether the output lists the results without gaps between them, perhaps without an optional last one. */
    private boolean givesPacked(Results results) {
        double[] numbers = results.numbers();
        int[] rows = IntStream.range(0, numbers.length)
                .filter(row -> !Gap.is(numbers[row]))
                .toArray();
        int length = output.filledLength();
        return length > 0
                && (length == rows.length
                        || (length == rows.length - 1 && results.optional().get(rows[length])))
                && IntStream.range(0, length).allMatch(i -> output.accepts(output.get(i), numbers[rows[i]]));
    }
}
