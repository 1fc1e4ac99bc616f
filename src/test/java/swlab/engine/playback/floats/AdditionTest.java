package swlab.engine.playback.floats;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.PictureAssert;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.value.Digits;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

class AdditionTest {
    private static Addition of(double a, double b, boolean subtracts) {
        return new Addition(new Value.Real(a), new Value.Real(b), subtracts);
    }

    /** Near each other in size half of the time, and anywhere in the type's range otherwise. */
    private static Addition random(long seed) {
        Random random = new Random(seed);
        boolean single = random.nextBoolean();
        int range = single ? 150 : 1075;
        int exponent = random.nextInt(2 * range - (single ? 23 : 52)) - range;
        int other = random.nextBoolean() ? exponent - random.nextInt(60) : random.nextInt(range) - range / 2;
        NumberType type = single ? NumberType.FLOAT : NumberType.DOUBLE;
        Value a = type.of(Math.scalb(random.nextDouble() * 2 - 1, exponent));
        Value b = type.of(Math.scalb(random.nextBoolean() ? random.nextDouble() * 2 - 1 : 1, other));
        return random.nextBoolean()
                ? new Addition(a, b, random.nextBoolean())
                : new Addition(b, a, random.nextBoolean());
    }

    @Property(tries = 300, seed = "1")
    void bitsFallOffExactlyWhenTwoSumFindsAnError(@ForAll long seed) {
        Addition addition = random(seed);
        double a = addition.left().asDouble();
        double b = addition.right().asDouble() * (addition.subtracts() ? -1 : 1);
        double sum = addition.result().asDouble();
        double lost = Math.abs(a) >= Math.abs(b) ? (a - sum) + b : (b - sum) + a;

        assertThat(addition.rounds()).isEqualTo(lost != 0);
        assertThat(new Bits(addition).fallen() > 0).isEqualTo(lost != 0);
        assertThat(new BigDecimal(addition.decimals().get("error"))).isEqualByComparingTo(new BigDecimal(-lost));
    }

    @Property(tries = 300, seed = "2")
    void theColumnsShownSpellEachFloat(@ForAll long seed) {
        Addition addition = random(seed);
        Bits bits = new Bits(addition);
        Map<Integer, Value> floats = Map.of(0, addition.left(), 1, addition.right(), 3, addition.result());
        floats.forEach((index, value) -> {
            Bits.Row row = bits.rows().get(index);
            double spelled = 0;
            for (int power : bits.columns()) {
                spelled += power != Bits.GAP && row.covers(power) && row.isSet(power) ? Math.scalb(1.0, power) : 0;
            }
            assertThat(spelled).isEqualTo(Math.abs(value.asDouble()));
        });
        assertThat(bits.columns()).hasSizeLessThan(130);
    }

    @Property(tries = 40, seed = "3")
    void thePictureIsTidyAtAnySize(@ForAll long seed) {
        Addition addition = random(seed);
        PictureAssert.assertTidy(BitPicture.draw(addition, 300, 110, 1), addition.text());
        PictureAssert.assertTidy(BitPicture.draw(addition, 940, 200, 2), addition.text());
    }

    @Test
    void explainsTheClassicCases() {
        assertThat(of(0.1, 0.2, false).text()).isEqualTo("0.1 + 0.2 = 0.30000000000000004");
        assertThat(of(0.1, 0.2, false).decimals())
                .containsEntry("a", "0.1000000000000000055511151231257827021181583404541015625");
        assertThat(of(0.1, 0.2, false).explanation()).contains("1 bit falls off", "too high by ≈2.78e-17");
        assertThat(of(1e20, 1, false).explanation()).contains("14 bits fall off", "too low by 1.", "1 leaves no trace");
        assertThat(of(1e15 + 1, 1e15, true).explanation()).contains("49 leading bits cancel");
        assertThat(of(3, 4, false).explanation()).contains("rounds nothing");
        assertThat(new Addition(new Value.Single(16_777_216), new Value.Single(1), false).explanation())
                .contains("24 bits fit");
    }

    @Test
    void survivesZerosOverflowAndNaN() {
        double infinity = Double.POSITIVE_INFINITY;
        assertThat(of(1e308, 1e308, false).explanation()).contains("too large");
        assertThat(of(infinity, infinity, true).explanation()).contains("Infinity minus infinity");
        double[] edges = {0, -0.0, 1, Double.MIN_VALUE, Double.MAX_VALUE, 1e308, infinity, Double.NaN};
        for (double a : edges) {
            for (double b : edges) {
                assertThat(of(a, b, false).decimals()).containsKey("stored");
                PictureAssert.assertTidy(BitPicture.draw(of(a, b, false), 300, 110, 1), a + " + " + b);
            }
        }
    }

    @Test
    void findsEveryAdditionOfAFlip() {
        Playback playback = Runs.open("window 3\npush 0.1 0.2 0.3 4");
        List<Addition> additions =
                Additions.of(playback.frame(Position.after(4)).lanes().get(0), 10);

        assertThat(additions)
                .extracting(Addition::text)
                .containsExactly("0.3 + 0 = 0.3", "0.2 + 0.3 = 0.5", "0.1 + 0.5 = 0.6", "0.5 + 0 = 0.5");
        assertThat(Additions.telling(additions)).contains(additions.get(2));
    }

    @Property(tries = 10, seed = "4")
    void inEveryLaneTheLastAdditionGivesTheSum(@ForAll long seed) {
        Random random = new Random(seed);
        String values = random.doubles(12, -1, 1)
                .mapToObj(x -> Digits.of(Math.scalb(x, random.nextInt(80))))
                .collect(Collectors.joining(" "));
        for (String numbers : List.of("double", "float")) {
            Playback playback = Runs.open(
                    "algorithms running running-kahan running-neumaier two-stack daba-lite recompute\nwindow 3\nnumbers "
                            + numbers + "\npush " + values);
            for (int operation = 1; operation <= playback.operations().count(); operation++) {
                for (LaneFrame<?> lane :
                        playback.frame(Position.after(operation)).lanes()) {
                    List<Addition> additions = Additions.of(lane, 10);
                    assertThat(additions.get(additions.size() - 1).result())
                            .as(lane.algorithm().id())
                            .isEqualTo(lane.result());
                }
            }
        }
    }

    @Test
    void theAdditionOfAVarianceGivesItsM2() {
        Playback playback = Runs.open("algorithms running\naggregation variance\nwindow 3\ngenerate prices 20 seed 2");
        for (int operation = 3; operation <= playback.operations().count(); operation++) {
            LaneFrame<?> lane =
                    playback.frame(Position.after(operation)).lanes().get(0);
            double m2 = Additions.of(lane, 1).get(0).result().asDouble();
            assertThat(new Value.Real(m2 / (lane.step().size() - 1))).isEqualTo(lane.result());
        }
    }

    @Test
    void integersAndMaximaHaveNoAdditionsToShow() {
        for (String setting : List.of("numbers integer", "aggregation max")) {
            Playback playback = Runs.open(setting + "\npush 1 2");
            assertThat(Additions.of(playback.frame(playback.end()).lanes().get(0), 10))
                    .isEmpty();
        }
    }
}
