package swlab.engine.playback.floats;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.input.InputShape;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;

class BlameTest {
    private static Optional<Blame> atEnd(String script) {
        Playback playback = Runs.open(script);
        return Blame.find(
                playback,
                playback.runs().get(0).algorithm(),
                playback.operations().count());
    }

    @Property(tries = 25, seed = "1")
    void findsSpikesPlantedAmongPrices(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> values = DoubleStream.of(InputShape.PRICES.generate(300, seed))
                .mapToObj(Digits::of)
                .collect(Collectors.toList());
        int planted = random.nextInt(280);
        values.set(planted, List.of("1e20", "-3e25", "NaN", "Infinity").get(random.nextInt(4)));
        String aggregation = List.of("sum", "mean", "variance").get(random.nextInt(3));

        Blame blame = atEnd("algorithms running\nwindow 10\naggregation " + aggregation + "\npush "
                        + String.join(" ", values))
                .orElseThrow();

        assertThat(blame.culprits()).extracting(Element::arrival).containsExactly(planted);
        assertThat(blame.explanation()).contains("has left the window");
    }

    @Property(tries = 60, seed = "2")
    void whatItSaysOfARunWithoutTheCulpritsIsTrueOfAPlainLoop(@ForAll long seed) {
        Random random = new Random(seed);
        double[] values =
                random.doubles(12).map(x -> Math.scalb(x, random.nextInt(40))).toArray();
        String script = DoubleStream.of(values).mapToObj(Digits::of).collect(Collectors.joining(" "));
        atEnd("algorithms running\nwindow 3\npush " + script).ifPresent(blame -> {
            blame.culprits().stream()
                    .limit(blame.anyOne() ? 1 : values.length)
                    .forEach(culprit -> values[culprit.arrival()] = 0);
            double sum = 0;
            for (int i = 0; i < values.length; i++) {
                sum = (sum - (i < 3 ? 0 : values[i - 3])) + values[i];
            }
            BigDecimal exact =
                    Arrays.stream(values, 9, 12).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
            assertThat(blame.withoutCulprits().absolute())
                    .isEqualTo(Math.abs(sum - Double.parseDouble(exact.toString())));
        });
    }

    @Property(tries = 60, seed = "3")
    void twoStackNeverBlamesAValueThatHasLeft(@ForAll long seed) {
        Random random = new Random(seed);
        String script = random.doubles(20, -1, 1)
                .mapToObj(x -> Digits.of(Math.scalb(x, random.nextInt(8))))
                .collect(Collectors.joining(" "));
        atEnd("window 6\npush " + script).ifPresent(blame -> {
            assertThat(blame.pastMatters()).isFalse();
            assertThat(blame.culprits()).allMatch(blame::isInWindow);
        });
    }

    @Property(tries = 150, seed = "4")
    void anyLaneAndAggregationGetsBlameExactlyWhereItsCurveIsWrong(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pool =
                List.of("0", "-0.0", "1", "0.1", "0.7", "1e20", "-1e20", "1e308", "5e-324", "NaN", "-Infinity");
        String values = random.ints(7, 0, pool.size()).mapToObj(pool::get).collect(Collectors.joining(" "));
        String name = List.of("sum", "mean", "sum-kahan", "variance", "stddev", "product", "median", "max-subarray")
                .get(random.nextInt(8));
        LabAggregation<?> aggregation = AggregationCatalogue.find(name, NumberType.DOUBLE);
        List<Algorithm> fitting = Runs.algorithms()
                .filter(each -> each.refusal(aggregation) == null)
                .toList();
        Algorithm algorithm = fitting.get(random.nextInt(fitting.size()));
        Playback playback = Runs.open(
                "algorithms " + algorithm.id() + "\naggregation " + name + "\nwindow 3\npush " + values + "\npop all");
        ErrorCurve curve = Errors.measure(playback, share -> {}).curves().get(0);
        for (int operation = 1; operation <= playback.operations().count(); operation++) {
            Optional<Blame> blame = Blame.find(playback, algorithm, operation);
            assertThat(blame.isPresent()).isEqualTo(curve.isWrong(operation));
            blame.ifPresent(found -> assertThat(found.culprits())
                    .as("%s %s %s at %d", algorithm.id(), name, values, found.operation())
                    .isNotEmpty());
        }
    }

    @Test
    void namesEveryNaNHoweverMany() {
        Blame blame = atEnd("algorithms running\nwindow 2\npush" + " NaN 1".repeat(100) + " 2 3")
                .orElseThrow();

        assertThat(blame.culprits()).hasSize(100).allMatch(culprit -> Double.isNaN(culprit.number()));
    }

    @Test
    void blamesNoOneForSlowDrift() {
        Blame blame = atEnd("algorithms running\nwindow 20\ngenerate prices 20000 seed 1")
                .orElseThrow();

        assertThat(blame.culprits()).isEmpty();
        assertThat(blame.explanation()).contains("many small roundings", "19,980 values");
    }

    @Test
    void exactResultsAndEstimatesGetNoBlame() {
        assertThat(atEnd("algorithms running\nwindow 2\npush 1..9")).isEmpty();
        assertThat(atEnd("aggregation distinct\npush 1..900")).isEmpty();
    }
}
