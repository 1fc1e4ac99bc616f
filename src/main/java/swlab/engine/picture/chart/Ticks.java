package swlab.engine.picture.chart;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/** Chooses an axis's range, its round tick values and their labels. */
final class Ticks {
    private static final double SMALLEST_SPAN = 1e-300;

    private Ticks() {}

    /** The axis's own ends, or else the data's, widened by a share of the span. */
    static Scale fit(Axis axis, DoubleSummaryStatistics data, double margin, boolean restsOnZero) {
        double fallback = axis.log ? 1 : 0;
        boolean freeLow = !usable(axis, axis.low);
        boolean freeHigh = !usable(axis, axis.high);
        double low = freeLow ? (data.getCount() == 0 ? fallback : data.getMin()) : axis.low;
        double high = freeHigh ? (data.getCount() == 0 ? low : data.getMax()) : axis.high;
        if (axis.log) {
            double factor = high > low ? Math.pow(10, margin * (Math.log10(high) - Math.log10(low))) : 3;
            low = freeLow ? Math.max(Double.MIN_VALUE, low / factor) : low;
            high = freeHigh || high <= low ? Math.min(Double.MAX_VALUE, Math.max(low, high) * factor) : high;
            return new Scale(Math.min(low, high / 1.01), high, true, 0, 1);
        }
        boolean flat = !(high - low > SMALLEST_SPAN);
        double pad = flat
                ? Math.max(axis.whole || Math.abs(low) < SMALLEST_SPAN ? 1 : 0, Math.abs(low) / 10)
                : margin * high - margin * low;
        high = freeHigh || flat ? Math.min(Double.MAX_VALUE, Math.max(low, high) + pad) : high;
        low = freeLow && !(restsOnZero && low == 0) ? Math.max(-Double.MAX_VALUE, low - pad) : low;
        return new Scale(low < high ? low : high - pad, high, false, 0, 1);
    }

    static boolean usable(Axis axis, double value) {
        return Double.isFinite(value) && (!axis.log || value > 0);
    }

    /** About {@code most} values or fewer, ascending. */
    static List<Double> values(Axis axis, Scale scale, int most) {
        if (!axis.fixedTicks.isEmpty()) {
            return thinned(axis.fixedTicks.stream().filter(scale::contains).toList(), most);
        }
        List<Double> decades = axis.log ? logarithmic(axis, scale, most) : List.of();
        return decades.size() >= 2 ? decades : linear(axis, scale, most);
    }

    static String label(Axis axis, double value) {
        if (axis.labels != null) {
            return axis.labels.apply(value);
        }
        String brief = Digits.rounded(value, 17);
        String shortest = Digits.of(value);
        if (axis.whole && value == (long) value && Math.abs(value) < 1e9) {
            return Messages.count((long) value);
        }
        return brief.length() < shortest.length() ? brief : shortest;
    }

    private static List<Double> thinned(List<Double> values, int most) {
        int every = Math.max(1, (values.size() + most - 1) / most);
        return IntStream.range(0, values.size())
                .filter(i -> i % every == 0)
                .mapToObj(values::get)
                .toList();
    }

    private static List<Double> logarithmic(Axis axis, Scale scale, int most) {
        int first = (int) Math.floor(Math.log10(scale.low()));
        int last = (int) Math.ceil(Math.log10(scale.high()));
        double span = Math.log10(scale.high()) - Math.log10(scale.low());
        int every = roundStep(Math.max(1, span / most)).intValue();
        List<Integer> digits = span * 3 <= most && span < 2.5 ? List.of(1, 2, 5) : List.of(1);
        return IntStream.rangeClosed(first, last)
                .filter(exponent -> exponent % every == 0)
                .boxed()
                .flatMap(exponent -> digits.stream().map(digit -> Double.parseDouble(digit + "e" + exponent)))
                .filter(value -> scale.contains(value) && (!axis.whole || value >= 1))
                .toList();
    }

    private static List<Double> linear(Axis axis, Scale scale, int most) {
        double least = Math.max(
                axis.whole ? 1 : SMALLEST_SPAN, (scale.high() / 2 - scale.low() / 2) / Math.max(1, most / 2.0));
        BigDecimal step = axis.steps.stream()
                .filter(each -> each >= least)
                .findFirst()
                .map(BigDecimal::valueOf)
                .orElseGet(() -> roundStep(least));
        // Decimal arithmetic, so that the tick after 0.2 is 0.3.
        BigDecimal first = BigDecimal.valueOf(scale.low()).divide(step, 0, RoundingMode.CEILING);
        return IntStream.rangeClosed(0, 2 * most + 1)
                .mapToObj(i -> first.add(BigDecimal.valueOf(i)).multiply(step).doubleValue())
                .filter(scale::contains)
                .distinct()
                .toList();
    }

    private static BigDecimal roundStep(double least) {
        int exponent = (int) Math.floor(Math.log10(least));
        double leading = least / Math.pow(10, exponent);
        return BigDecimal.valueOf(leading <= 1.1 ? 1 : leading <= 2.3 ? 2 : leading <= 5.8 ? 5 : 10, -exponent);
    }
}
