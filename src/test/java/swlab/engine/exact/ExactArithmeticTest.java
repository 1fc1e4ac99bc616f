package swlab.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The oracles are the hardware's own correctly rounded operations, and BigDecimal. */
class ExactArithmeticTest {
    private final Random random = new Random(1);

    /** Any finite double, often near either end of the range or with few bits, which makes ties. */
    private double anyDouble() {
        long exponent = switch (random.nextInt(4)) {
            case 0 -> random.nextInt(3);
            case 1 -> 2046 - random.nextInt(3);
            case 2 -> 1000 + random.nextInt(60);
            default -> random.nextInt(2047);
        };
        long bits = (random.nextLong() >>> 12) & (random.nextBoolean() ? -1L : -1L << random.nextInt(53));
        return Double.longBitsToDouble(exponent << 52 | bits) * (random.nextBoolean() ? 1 : -1);
    }

    private static Fraction exact(double number) {
        ExactSum sum = new ExactSum();
        sum.add(number, 1);
        return sum.fraction();
    }

    @Test
    void roundsAsTheHardwareDoesThroughSubnormalsAndOverflow() {
        for (int i = 0; i < 4_000; i++) {
            double a = anyDouble();
            double b = anyDouble();
            int n = 1 + random.nextInt(9);
            assertSame(exact(a).plus(exact(b)).toDouble(), a + b);
            assertSame(exact(a).minus(exact(b)).toDouble(), a - b);
            assertSame(exact(a).times(exact(b)).toDouble(), a * b);
            assertSame(exact(a).over(n).toDouble(), a / n);
            assertSame(exact(Math.abs(a)).roundRoot(NumberType.DOUBLE).asDouble(), Math.sqrt(Math.abs(a)));
            double nearFloats = Math.scalb(a, random.nextInt(300) - 160 - Math.getExponent(a));
            assertSame(exact(nearFloats).round(NumberType.FLOAT).asDouble(), (float) nearFloats);
        }
    }

    private static void assertSame(double actual, double expected) {
        assertThat(actual + 0.0).isEqualTo(expected + 0.0);
    }

    @Test
    void aRootOnATieRoundsToEven() {
        for (long odd = (1L << 53) + 1; odd < (1L << 53) + 9; odd += 2) {
            Fraction square = Fraction.of(BigInteger.valueOf(odd).pow(2));
            assertSame(square.roundRoot(NumberType.DOUBLE).asDouble(), (double) odd);
        }
    }

    @Test
    void sumsAndSquaresLoseNothing() {
        ExactSum sum = new ExactSum();
        BigDecimal oracle = BigDecimal.ZERO;
        for (int i = 0; i < 200; i++) {
            double number = anyDouble();
            int sign = random.nextBoolean() ? 1 : -1;
            boolean square = random.nextBoolean();
            if (square) {
                sum.addSquare(new Value.Real(number), sign);
            } else {
                sum.add(number, sign);
            }
            oracle = oracle.add(new BigDecimal(number).pow(square ? 2 : 1).multiply(BigDecimal.valueOf(sign)));
            Fraction fraction = sum.fraction();
            assertThat(oracle.multiply(new BigDecimal(fraction.denominator())))
                    .isEqualByComparingTo(new BigDecimal(fraction.numerator()));
        }
    }

    @Test
    void nanAndInfinitiesLeaveAgain() {
        ExactSum sum = new ExactSum();
        sum.add(0.5, 1);
        sum.add(Double.POSITIVE_INFINITY, 1);
        sum.add(Double.NEGATIVE_INFINITY, 1);
        assertThat(sum.round(NumberType.DOUBLE).text()).isEqualTo("NaN");
        sum.add(Double.POSITIVE_INFINITY, -1);
        assertThat(sum.round(NumberType.DOUBLE).text()).isEqualTo("-Infinity");
        sum.add(Double.NEGATIVE_INFINITY, -1);
        assertThat(sum.round(NumberType.DOUBLE).text()).isEqualTo("0.5");
    }

    @Test
    void differentValuesAreNeverNoDistanceApart() {
        BigInteger huge = BigInteger.TEN.pow(30);
        Accuracy wholes = new Accuracy(new Value.Whole(huge.add(BigInteger.TWO)), new Value.Whole(huge));
        assertThat(wholes.absolute()).isEqualTo(2);
        assertThat(wholes.isWrong()).isTrue();
        assertThat(new Accuracy(new Value.Real(1e308), new Value.Real(-1e308)).isWrong())
                .isTrue();
        assertThat(new Accuracy(new Value.Real(Double.NaN), new Value.Real(1)).absolute())
                .isInfinite();
        assertThat(new Accuracy(null, new Value.Real(1)).absolute()).isInfinite();
    }

    @Test
    void theSameNumberIsExactInAnyType() {
        assertThat(new Accuracy(new Value.Real(3), new Value.Whole(3)).isExact())
                .isTrue();
        assertThat(new Accuracy(new Value.Real(0x1p53), new Value.Whole((1L << 53) + 1)).isExact())
                .isFalse();
        assertThat(new Accuracy(new Value.Word("a"), new Value.Word("b")).isExact())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "0.30000000000000004, 0.3, 18",
        "0.3, 0.30000000000000004, 2",
        "0.7000000000003638, 0.7, 14",
        "2.0000000000000004, 2, 17",
        "125, 135, 1",
        "99.99999999999999, 100, 0",
        "-1.1102230246251565e-16, 0, 0",
        "1.0000000000000002e20, 1e20, 17",
        "1e21, 1e20, 0",
        "NaN, 125, 0",
        "-12, 125, 0",
        "NaN, NaN, -1",
        "-0.0, 0, -1"
    })
    void marksTheFirstWrongDigit(double result, double exact, int index) {
        assertThat(new Accuracy(new Value.Real(result), new Value.Real(exact)).firstWrongDigit())
                .isEqualTo(index);
    }
}
