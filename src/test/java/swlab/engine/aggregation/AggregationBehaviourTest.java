package swlab.engine.aggregation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dynatrace.hash4j.distinctcount.HyperLogLog;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.exact.Rank;
import swlab.engine.text.BadInput;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** What the manual says about single aggregations. */
class AggregationBehaviourTest {
    private static LabAggregation<?> of(String id) {
        return AggregationCatalogue.find(id, NumberType.DOUBLE);
    }

    private static List<Element> doubles(double... values) {
        return Samples.elements(NumberType.DOUBLE, values);
    }

    private static double result(String id, List<Element> elements) {
        return Objects.requireNonNull(Samples.result(of(id), elements)).asDouble();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sum-kahan           | 1e20 1 -1e20              | 1
            sum-kahan           | 1 Infinity 2              | Infinity
            sum-kahan           | 1e308 1e308               | Infinity
            sum-kahan           | Infinity 1 -Infinity      | NaN
            variance            | 1000000000000001 1000000000000002 1000000000000003 | 1
            variance            | 1e308 -1e308 1e308 5      | Infinity
            variance            | 1 Infinity                | NaN
            stddev              | 1 3 5                     | 2
            gcd                 | -12 18 0                  | 6
            gcd                 | 1e20 15                   | 5
            or                  | 1 4 5                     | 5
            or                  | -8 1                      | -7
            argmax              | 3 5 5 1                   | 2
            argmax              | 3 NaN 5                   | 1
            first               | 3 5 1                     | 3
            last                | 3 5 1                     | 1
            median              | 4 1 3 2                   | 2.5
            median              | 1e308 1.5e308             | 1.25e308
            median              | 1 NaN 3                   | NaN
            quantile 0.25       | 5 1 3 2                   | 1.75
            quantile 1          | 5 1 3                     | 5
            approx-quantile 0.5 | 5 1 3                     | 3
            approx-quantile 1   | 5 Infinity 3              | Infinity
            approx-quantile 0   | 5 -Infinity 3             | -Infinity
            distinct            | 1 2 1 0 -0                | 3
            max-subarray        | -2 1 -3 4 -1 2 1 -5 4     | 6
            max-subarray        | -3 -1 -2                  | -1
            max-subarray        | 2 -Infinity 3             | 3
            """)
    void gives(String id, String values, String expected) {
        List<Element> window = doubles(
                Stream.of(values.split(" ")).mapToDouble(Double::parseDouble).toArray());
        assertThat(Digits.of(result(id, window))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"avg, mean", "p99, quantile:0.99", "P99.9, quantile:0.999"})
    void aNameFromAnotherToolIsAnsweredWithOneThatWorks(String typed, String ours) {
        assertThatThrownBy(() -> AggregationCatalogue.find(typed, NumberType.DOUBLE))
                .hasMessageEndingWith("Did you mean " + ours + "?");
        assertThat(AggregationCatalogue.find(ours, NumberType.DOUBLE).id()).isEqualTo(ours.replace(':', ' '));
    }

    @Test
    void aRunningVarianceGoesNegative() {
        assertThat(running(of("variance"), doubles(0.1, 0.2, 0.4, 0, 0, 0), 3)).isNegative();
    }

    private static <A> double running(LabAggregation<A> op, List<Element> stream, int size) {
        A total = op.empty();
        for (int i = 0; i < stream.size(); i++) {
            total = i < size ? total : op.subtract(total, op.unit(stream.get(i - size)));
            total = op.combine(total, op.unit(stream.get(i)));
        }
        return Objects.requireNonNull(op.finalize(total)).asDouble();
    }

    @Test
    void varianceSurvivesALargeOffset() {
        double[] small = new Random(1).ints(1_000, 0, 10).asDoubleStream().toArray();
        double[] shifted = Arrays.stream(small).map(x -> x + 1e15).toArray();
        assertThat(result("variance", doubles(shifted))).isEqualTo(result("variance", doubles(small)));
    }

    @Test
    void theDigestStaysSmallAndWithinTwoPercentOfTheRank() {
        List<Element> uniform = doubles(new Random(1).doubles(50_000).toArray());
        for (double fraction : new double[] {0.01, 0.5, 0.9, 0.99}) {
            assertThat(Math.abs(result("approx-quantile " + fraction, uniform) - fraction))
                    .isLessThan(0.02);
        }
        ApproxQuantile op = new ApproxQuantile(Rank.MEDIAN, NumberType.DOUBLE);
        assertThat(((Digest) Samples.fold(op, uniform)).clusters()).isLessThanOrEqualTo(2 * Digest.MOST_CLUSTERS);
    }

    @Test
    void theDigestTakesTies() {
        assertThat(result(
                        "approx-quantile 0.9",
                        doubles(new Random(1).ints(5_000, 6, 8).asDoubleStream().toArray())))
                .isEqualTo(7);
    }

    @Test
    void sharedRegistersMatchTheLibraryFedDirectly() {
        HyperLogLog direct = HyperLogLog.create(6);
        Registers shared = Registers.EMPTY;
        int[] levels = new int[Registers.COUNT];
        for (long hash : new Random(1).longs(3_000).toArray()) {
            direct.add(hash);
            shared = shared.union(Registers.of(hash));
            assertThat(shared.estimate()).isEqualTo(Math.round(direct.getDistinctCountEstimate()));
            assertThat(shared.union(Registers.of(hash))).isSameAs(shared);
            int index = (int) (hash >>> 58);
            levels[index] = Math.max(levels[index], Long.numberOfLeadingZeros(hash << 6) + 1);
        }
        assertThat(IntStream.range(0, Registers.COUNT).map(shared::level).toArray())
                .isEqualTo(levels);
    }

    @ParameterizedTest
    @CsvSource({"quantile,quantile 0.9", "Quantile .250,quantile 0.25", "approx-quantile 1.0,approx-quantile 1"})
    void readsAParameter(String typed, String id) {
        assertThat(of(typed).id()).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({"quantile 90,from 0 to 1", "median 0.5,takes nothing", "varience,variance"})
    void explainsABadName(String typed, String advice) {
        assertThatThrownBy(() -> of(typed)).isInstanceOf(BadInput.class).hasMessageContaining(advice);
    }

    @Test
    void refusesValuesThatItCannotTake() {
        assertThatThrownBy(() -> of("gcd").check(new Value.Real(0.5))).hasMessageContaining("not a whole number");
        assertThatThrownBy(() -> of("or").check(new Value.Real(Double.NaN))).hasMessageContaining("not a whole number");
        assertThatThrownBy(() -> new Product(NumberType.INTEGER).check(new Value.Whole(BigInteger.TEN.pow(20))))
                .hasMessageContaining("20 digits");
    }
}
