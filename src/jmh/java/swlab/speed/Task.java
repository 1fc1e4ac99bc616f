package swlab.speed;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import swlab.engine.exact.ExactSum;
import swlab.engine.exact.Fraction;
import swlab.engine.value.Value;
import swlab.feature.data.Rolling;

/** An aggregation with its two inputs and its exact answer. */
public enum Task {
    SUM,
    MAX,
    VARIANCE;

    Rolling rolling(int window) {
        return Rolling.of(name().toLowerCase(Locale.ROOT), String.valueOf(window));
    }

    /** Uniform in [0, 100), or what hurts most: rare spikes for sum, a descent for max, a large offset for variance. */
    double[] input(boolean adversarial, int length) {
        Random random = new Random(1);
        return IntStream.range(0, length)
                .mapToDouble(i -> {
                    double x = 100 * random.nextDouble();
                    if (!adversarial) {
                        return x;
                    }
                    return switch (this) {
                        case SUM -> random.nextInt(5000) == 0 ? 1e20 * x : x;
                        case MAX -> length - i + x / 100;
                        case VARIANCE -> 1e9 + x;
                    };
                })
                .toArray();
    }

    /** The result for each full window, at the index of its newest value, rounded once. */
    double[] exact(double[] in, int window) {
        ExactSum sum = new ExactSum();
        ExactSum squares = new ExactSum();
        double[] out = new double[in.length];
        for (int i = 0; i < in.length; i++) {
            sum.add(in[i], 1);
            squares.addSquare(new Value.Real(in[i]), 1);
            if (i >= window) {
                sum.add(in[i - window], -1);
                squares.addSquare(new Value.Real(in[i - window]), -1);
                Fraction total = sum.fraction();
                out[i] = switch (this) {
                    case SUM -> total.toDouble();
                    case MAX -> Arrays.stream(in, i - window + 1, i + 1).max().orElseThrow();
                    case VARIANCE ->
                        squares.fraction()
                                .minus(total.times(total).over(window))
                                .over(window - 1)
                                .toDouble();
                };
            }
        }
        return out;
    }
}
