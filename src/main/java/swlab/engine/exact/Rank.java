package swlab.engine.exact;

import java.math.BigDecimal;
import java.math.BigInteger;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/**
 * Where a quantile lies among n sorted values: at position q(n − 1), counted from 0, and on the straight line between
 * two neighbours when that is not whole. NumPy, R and spreadsheets do the same by default.
 */
public record Rank(long billionths) {
    public static final int DECIMALS = 9;
    public static final Rank MEDIAN = new Rank(500_000_000);
    private static final long WHOLE = 1_000_000_000;

    public double fraction() {
        return (double) billionths / WHOLE;
    }

    public String text() {
        return BigDecimal.valueOf(billionths, DECIMALS).stripTrailingZeros().toPlainString();
    }

    /** The position of the lower neighbour. */
    public int below(int count) {
        return (int) (billionths * (count - 1) / WHOLE);
    }

    /** The quantile from its two neighbours, rounded once. */
    public Value between(Value lower, Value upper, int count, NumberType numbers) {
        long part = billionths * (count - 1) % WHOLE;
        if (part == 0 || lower.equals(upper)) {
            return lower;
        }
        if (numbers != NumberType.INTEGER
                && !(Double.isFinite(lower.asDouble()) && Double.isFinite(upper.asDouble()))) {
            return numbers.add(lower, upper);
        }
        Fraction exact =
                share(lower, WHOLE - part).plus(share(upper, part)).fraction().over(WHOLE);
        if (numbers == NumberType.INTEGER
                && exact.numerator().mod(exact.denominator()).signum() == 0) {
            return new Value.Whole(exact.numerator().divide(exact.denominator()));
        }
        return exact.round(numbers);
    }

    private static Dyadic share(Value value, long times) {
        Dyadic exact = Dyadic.of(value);
        return new Dyadic(exact.significand().multiply(BigInteger.valueOf(times)), exact.exponent());
    }
}
