package swlab.feature.data.check;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;
import swlab.feature.data.Rolling;

/**
 * What a program gives for each row.
 *
 * @param optional the rows for which it might as well give nothing, such as those whose window is not full
 * @param untried the rows that were skipped because computing all of them would take too long
 */
@SuppressWarnings("ArrayRecordComponent") // Results are never compared with equals, and a copy would be large.
record Results(double[] numbers, BitSet optional, BitSet untried) {
    /** Enough to show any real difference, and few enough to hide the last digit's rounding. */
    private static final MathContext SHOWN = new MathContext(12);

    Results(double[] numbers, BitSet optional) {
        this(numbers, optional, new BitSet());
    }

    static Results right(CheckedSeries series, Rolling rolling) {
        return new Results(series.truth(rolling), series.notFull(rolling));
    }

    boolean isSameAs(Results other) {
        return optional.equals(other.optional)
                && IntStream.range(0, numbers.length)
                        .allMatch(i -> untried.get(i) || OutputComparison.agree(numbers[i], other.numbers[i], 1e-13));
    }

    /** As a list: either one entry for each row, or only the results that no program leaves out. */
    String text(boolean everyRow) {
        DoubleStream all =
                IntStream.range(0, numbers.length).mapToDouble(i -> optional.get(i) ? Gap.VALUE : numbers[i]);
        return list(all.filter(x -> everyRow || !Gap.is(x))
                .map(x -> Double.isFinite(x) ? new BigDecimal(x).round(SHOWN).doubleValue() : x));
    }

    static String list(DoubleStream numbers) {
        return numbers.mapToObj(x -> Gap.is(x) ? "_" : Digits.of(x)).collect(Collectors.joining(", ", "[", "]"));
    }
}
