package swlab.feature.data.fast;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import swlab.feature.csv.Gap;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;

/** Rolling a block at a time must give, to the last bit, what rolling row by row gives. */
class BlockTest {
    private static final double[] ODD = {
        Gap.VALUE,
        Double.NaN,
        0,
        -0.0,
        1e20,
        -1e300,
        1e-30,
        Double.MIN_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    @Property(seed = "2", tries = 400)
    void blocksAgreeWithSingleRows(@ForAll long seed) {
        Random random = new Random(seed);
        String id = List.of("sum", "sum", "mean", "min", "max", "variance").get(random.nextInt(6));
        int span = List.of(1, 2, 5, 16, 33, 700).get(random.nextInt(6));
        int spread = 1 + random.nextInt(45);
        int oddOneIn = List.of(3, 300, 1_000_000).get(random.nextInt(3));
        IntToDoubleFunction source = List.<IntToDoubleFunction>of(
                        i -> random.nextGaussian(),
                        i -> 1e15 + random.nextInt(3),
                        i -> 0.1 * random.nextInt(4),
                        i -> Math.scalb(random.nextGaussian(), random.nextInt(spread) - spread),
                        i -> (i % 2 == 0 ? 1e6 : -1e6) + random.nextDouble() * 1e-9,
                        i -> Math.pow(1.01, i % 900),
                        i -> -0.3 * i,
                        i -> (id.equals("min") ? 1 : -1) * (i % 57 + random.nextInt(12) / 10 * random.nextInt(-9, 9)))
                .get(random.nextInt(8));
        double[] values = IntStream.range(0, 2500)
                .mapToDouble(
                        i -> random.nextInt(oddOneIn) == 0 ? ODD[random.nextInt(ODD.length)] : source.applyAsDouble(i))
                .toArray();

        Roller roller = Roller.careful(Rolling.of(id, String.valueOf(span)));
        double[] results = new double[values.length];
        for (int from = 0, to; from < values.length; from = to) {
            to = Math.min(values.length, from + 1 + random.nextInt(1500));
            roller.nextBlock(values, from, to, results);
        }

        DoubleWindow single = FastWindows.create(id);
        for (int i = 0; i < values.length; i++) {
            if (i >= span && !Gap.is(values[i - span])) {
                single.pop();
            }
            if (!Gap.is(values[i])) {
                single.push(values[i]);
            }
            double expected = single.size() < (id.equals("variance") ? 2 : 1) ? Gap.VALUE : single.eval();
            if (Double.compare(results[i], expected) != 0 || Gap.is(results[i]) != Gap.is(expected)) {
                throw new AssertionError(
                        id + " at window " + span + ", row " + i + ": " + results[i] + " for " + expected);
            }
        }
    }
}
