package swlab.engine.aggregation;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.exact.Accuracy;
import swlab.engine.exact.ProductReference;
import swlab.engine.exact.Reference;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

class ReferencesTest {
    static Stream<Arguments> withReference() {
        return Stream.of(NumberType.values())
                .flatMap(numbers -> Samples.catalogue(numbers)
                        .filter(op -> op.reference() != null)
                        .map(op -> Arguments.of(op.id(), numbers)));
    }

    @ParameterizedTest
    @MethodSource("withReference")
    void agreesWithTheOracleWhateverCameBefore(String id, NumberType numbers) {
        Random random = new Random(1);
        LabAggregation<?> op = AggregationCatalogue.find(id, numbers);
        for (int run = 0; run < 16; run++) {
            Reference reference = Objects.requireNonNull(op.reference());
            List<Element> stream = Samples.awkward(random, op, numbers, 30);
            int first = 0;
            int end = 0;
            while (first < stream.size()) {
                if (end < stream.size() && random.nextInt(2 + run) >= end - first) {
                    reference.add(stream.get(end++));
                } else {
                    reference.remove(stream.get(first++));
                }
                // Every other run asks only now and then, as after a seek.
                if (run % 2 == 1 && random.nextInt(4) > 0) {
                    continue;
                }
                List<Element> window = stream.subList(first, end);
                Accuracy accuracy = new Accuracy(reference.result(), new Oracle(numbers, window).result(id));
                assertThat(accuracy.isExact()).as("%s of %s", accuracy, window).isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"distinct", "median", "approx-quantile 0.9", "max-subarray"})
    void agreesWithTheOracleInAWindowOfThousands(String id) {
        Random random = new Random(1);
        List<Element> stream = Samples.elements(
                NumberType.DOUBLE,
                random.ints(12_000, -3_000, 3_000)
                        .mapToDouble(cents -> cents / 100.0)
                        .toArray());
        Reference reference = Objects.requireNonNull(
                AggregationCatalogue.find(id, NumberType.DOUBLE).reference());
        int first = 0;
        int end = 0;
        while (first < stream.size()) {
            for (int pushes = random.nextInt(2_500); pushes > 0 && end < stream.size(); pushes--) {
                reference.add(stream.get(end++));
            }
            for (int pops = random.nextInt(1_200); pops > 0 && first < end; pops--) {
                reference.remove(stream.get(first++));
            }
            List<Element> window = stream.subList(first, end);
            assertThat(reference.result())
                    .isEqualTo(
                            id.equals("max-subarray")
                                    ? kadane(window)
                                    : new Oracle(NumberType.DOUBLE, window).result(id));
        }
    }

    /** The oracle tries every run, which is too slow for thousands. */
    private static Value kadane(List<Element> window) {
        List<BigDecimal> endingHere = new ArrayList<>(List.of(BigDecimal.ZERO));
        window.forEach(element -> endingHere.add(
                endingHere.get(endingHere.size() - 1).max(BigDecimal.ZERO).add(new BigDecimal(element.number()))));
        return endingHere.stream()
                .skip(1)
                .max(BigDecimal::compareTo)
                .map(best -> new Value.Real(Double.parseDouble(best.toString())))
                .orElse(null);
    }

    @Test
    void aProductOnATieRoundsToEvenAfterALongHistory() {
        Reference reference = new ProductReference(NumberType.DOUBLE);
        List<Element> history = Samples.elements(
                NumberType.DOUBLE, new Random(1).doubles(5_000, 0.5, 2).toArray());
        history.forEach(reference::add);
        history.forEach(reference::remove);
        for (long odd = (1L << 52) + 1; odd < (1L << 52) + 9; odd += 2) {
            List<Element> tie = Samples.elements(NumberType.DOUBLE, 3, (double) odd);
            tie.forEach(reference::add);
            assertThat(reference.result()).isEqualTo(new Value.Real(3.0 * odd));
            tie.forEach(reference::remove);
        }
    }
}
