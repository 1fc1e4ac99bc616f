package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.input.WindowSize;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Gap;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;

/** The conventions that can be run. Each computes true results, but of other windows or by another definition. */
final class ConventionPrograms {
    private ConventionPrograms() {}

    static List<Cause> all(Rolling asked, CheckedSeries input) {
        boolean equalTimes = IntStream.range(1, input.size()).anyMatch(i -> input.ticks(i) == input.ticks(i - 1));
        List<Cause> all = new ArrayList<>();
        if (asked.isTimed()) {
            all.add(Cause.of(Convention.CLOSED_EDGE, (series, r) -> Results.right(series, r.withSpan(r.span() + 1))));
        }
        if (asked.is("variance", "stddev")) {
            all.add(Cause.of(Convention.POPULATION, ConventionPrograms::population));
        }
        if (asked.is("mean") && !asked.isTimed()) {
            all.add(Cause.of(Convention.ZERO_PADDED, ConventionPrograms::zeroPadded));
        }
        all.add(reading(Convention.MISSING_AS_ZERO, x -> Gap.is(x) ? 0 : x));
        all.add(reading(Convention.NAN_SKIPPED, x -> Double.isNaN(x) ? Gap.VALUE : x));
        for (int edge = 0; edge <= 1; edge++) {
            int extra = edge;
            if (asked.isTimed() && equalTimes) {
                all.add(Cause.of(Convention.SQL_RANGE, (series, r) -> range(series, r.withSpan(r.span() + extra))));
            }
            // A window of even length has two middles, and libraries differ on which they take.
            all.add(Cause.of(Convention.CENTRED, (series, r) -> centred(series, r, extra)));
        }
        for (BlockOutput form : BlockOutput.values()) {
            all.add(Cause.of(Convention.BLOCKS, (series, r) -> blocks(series, r, form)));
        }
        return all;
    }

    /** The true results of the same windows under another aggregation. */
    static double[] as(String aggregation, CheckedSeries series, Rolling rolling) {
        return series.truth(new Rolling(AggregationCatalogue.find(aggregation, NumberType.DOUBLE), rolling.window()));
    }

    private static Cause reading(Convention convention, DoubleUnaryOperator change) {
        return Cause.of(
                convention, (series, r) -> new Results(series.map(change).truth(r), series.notFull(r)));
    }

    private static Results population(CheckedSeries series, Rolling rolling) {
        double[] results = series.truth(rolling);
        double[] counts = as("count", series, rolling);
        for (int row = 0; row < results.length; row++) {
            double share = (counts[row] - 1) / counts[row];
            results[row] = counts[row] == 1 ? 0 : results[row] * (rolling.is("stddev") ? Math.sqrt(share) : share);
        }
        return new Results(results, series.notFull(rolling));
    }

    private static Results zeroPadded(CheckedSeries series, Rolling rolling) {
        double[] results = as("sum", series, rolling);
        for (int row = 0; row < results.length; row++) {
            results[row] = Gap.is(results[row]) ? Gap.VALUE : results[row] / (double) rolling.span();
        }
        return new Results(results, new BitSet());
    }

    private static Results range(CheckedSeries series, Rolling rolling) {
        return new Results(reaching(series, rolling, series::ticks, rolling.span(), 0), series.notFull(rolling));
    }

    private static Results centred(CheckedSeries series, Rolling rolling, int extra) {
        IntToLongFunction place = rolling.isTimed() ? series::ticks : row -> row;
        long span = rolling.span() + (rolling.isTimed() ? extra : 0);
        long ahead = (rolling.span() - (rolling.isTimed() ? 0 : extra)) / 2;
        BitSet optional = new BitSet();
        int start = 0;
        for (int end = 1; end <= series.size(); end++) {
            if (end == series.size() || series.startsKey(end)) {
                for (int row = start; row < end; row++) {
                    long last = place.applyAsLong(row) + ahead;
                    optional.set(row, last > place.applyAsLong(end - 1) || last - span + 1 < place.applyAsLong(start));
                }
                start = end;
            }
        }
        return new Results(reaching(series, rolling, place, span, ahead), optional);
    }

    /** Where a program that works block by block writes its results. */
    private enum BlockOutput {
        ONCE,
        ON_EVERY_ROW,
        SO_FAR
    }

    private static Results blocks(CheckedSeries series, Rolling rolling, BlockOutput form) {
        int size = series.size();
        long[] block = new long[size];
        int start = 0;
        for (int row = 0; row < size; row++) {
            start = series.startsKey(row) ? row : start;
            block[row] = rolling.isTimed()
                    ? (long) Math.floor(series.seconds(row) / ((double) rolling.span() / 1e9))
                    : (row - start) / rolling.span();
        }
        if (form == BlockOutput.SO_FAR) {
            return new Results(series.withTicks(block).truth(overTicks(rolling, 1)), new BitSet());
        }
        double[] results = reaching(series, rolling, row -> block[row], 1, 0);
        BitSet optional = new BitSet();
        for (int row = 0; row < size; row++) {
            boolean ends = row + 1 == size || series.startsKey(row + 1) || block[row + 1] != block[row];
            if (form == BlockOutput.ONCE && !ends) {
                results[row] = Gap.VALUE;
            }
        }
        // Programs differ on whether the last block counts when it is incomplete.
        IntStream.range(start, size)
                .filter(row -> block[row] == block[size - 1])
                .forEach(optional::set);
        if (!rolling.isTimed() && (size - start) % rolling.span() == 0) {
            optional.clear();
        }
        return new Results(results, optional);
    }

    /** For each row, the true result of the rows whose place lies in the span that ends some way ahead of its own. */
    private static double[] reaching(
            CheckedSeries series, Rolling rolling, IntToLongFunction place, long span, long ahead) {
        double[] results = new double[series.size()];
        Rolling timed = overTicks(rolling, span);
        Roller roller = Roller.careful(timed);
        int next = 0;
        for (int row = 0; row < results.length; row++) {
            roller = row > 0 && series.startsKey(row) ? Roller.careful(timed) : roller;
            long end = place.applyAsLong(row) + ahead;
            for (; next < results.length && (next <= row || !series.startsKey(next)); next++) {
                if (place.applyAsLong(next) > end) {
                    break;
                }
                roller.next(place.applyAsLong(next), series.value(next), series.word(next));
            }
            results[row] = roller.next(end, Gap.VALUE, null);
        }
        return results;
    }

    private static Rolling overTicks(Rolling rolling, long span) {
        return new Rolling(rolling.aggregation(), new WindowSize.Time(span));
    }
}
