package swlab.engine.aggregation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Values that an aggregation accepts, for the tests that every catalogue entry must pass. */
final class Samples {
    private static final double[] AWKWARD = {
        0, -0.0, 0.1, 0.3, 1, -1, 1e20, -1e20, 1e15 + 1, 1e308, -1e308, 3e38, Double.MIN_VALUE, Float.MIN_VALUE, 1e-200
    };
    private static final double[] NOT_FINITE = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

    private Samples() {}

    static Stream<LabAggregation<?>> catalogue(NumberType numbers) {
        return AggregationCatalogue.all(numbers).stream();
    }

    static List<Element> elements(NumberType numbers, double... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> new Element(i, numbers.of(values[i])))
                .toList();
    }

    static List<Element> smallWholes(Random random, NumberType numbers, int count) {
        return elements(numbers, random.ints(count, -6, 7).asDoubleStream().toArray());
    }

    /** Floats of every size, now and then not finite; for integers, some beyond a long. */
    static List<Element> awkward(Random random, LabAggregation<?> aggregation, NumberType numbers, int count) {
        List<Element> elements = new ArrayList<>();
        int rarity = 2 + random.nextInt(40);
        while (elements.size() < count) {
            Value value = numbers == NumberType.INTEGER
                    ? new Value.Whole(new BigInteger(1 + random.nextInt(66), random).subtract(BigInteger.TEN))
                    : numbers.of(awkwardFloat(random, rarity));
            if (accepts(aggregation, value)) {
                elements.add(new Element(elements.size(), value));
            }
        }
        return elements;
    }

    private static double awkwardFloat(Random random, int rarity) {
        if (random.nextInt(rarity) == 0) {
            double[] pool = random.nextInt(4) == 0 ? NOT_FINITE : AWKWARD;
            return pool[random.nextInt(pool.length)];
        }
        return random.nextBoolean() ? random.nextInt(20) - 8 : random.nextGaussian() * 10;
    }

    private static boolean accepts(LabAggregation<?> aggregation, Value value) {
        try {
            aggregation.check(value);
            return true;
        } catch (BadInput refused) {
            return false;
        }
    }

    static <A> A fold(LabAggregation<A> aggregation, List<Element> elements) {
        return elements.stream().map(aggregation::unit).reduce(aggregation.empty(), aggregation::combine);
    }

    static <A> @Nullable Value result(LabAggregation<A> aggregation, List<Element> elements) {
        return aggregation.finalize(fold(aggregation, elements));
    }
}
