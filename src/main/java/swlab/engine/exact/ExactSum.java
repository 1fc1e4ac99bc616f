package swlab.engine.exact;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/**
 * A sum that never rounds: one fixed-point number wide enough for any double, or the square of one. NaN and the
 * infinities are counted apart, so they too can be taken out again. A sign is 1 to add and -1 to remove.
 */
public final class ExactSum {
    private static final int LEAST_EXPONENT = -2176;
    private static final long DIGIT_MASK = 0xFFFF_FFFFL;

    /** Base 2^32, lowest first. Each has 31 spare bits, so carries wait until the sum is read. */
    private final long[] digits = new long[136];

    private int lowest = digits.length;
    private int highest = -1;
    private BigInteger wholes = BigInteger.ZERO;
    private int nans;
    private int positiveInfinities;
    private int negativeInfinities;

    public void add(Value value, int sign) {
        if (value instanceof Value.Whole whole) {
            wholes = sign > 0 ? wholes.add(whole.number()) : wholes.subtract(whole.number());
        } else {
            add(value.asDouble(), sign);
        }
    }

    public void add(double number, int sign) {
        if (Double.isNaN(number)) {
            nans += sign;
        } else if (number == Double.POSITIVE_INFINITY) {
            positiveInfinities += sign;
        } else if (number == Double.NEGATIVE_INFINITY) {
            negativeInfinities += sign;
        } else if (number != 0) {
            addBits(significand(number), exponent(number), number < 0 ? -sign : sign);
        }
    }

    public void addSquare(Value value, int sign) {
        double number = value.asDouble();
        if (value instanceof Value.Whole whole) {
            add(new Value.Whole(whole.number().pow(2)), sign);
        } else if (!Double.isFinite(number) || number == 0) {
            add(number * number, sign);
        } else {
            long bits = significand(number);
            addBits(bits * bits, 2 * exponent(number), sign);
            addBits(Math.multiplyHigh(bits, bits), 2 * exponent(number) + 64, sign);
        }
    }

    public boolean isFinite() {
        return nans == 0 && positiveInfinities == 0 && negativeInfinities == 0;
    }

    /** The sum of the finite terms. */
    public Fraction fraction() {
        if (highest < 0) {
            return Fraction.of(wholes);
        }
        ByteBuffer bytes = ByteBuffer.allocate(8 + 4 * (highest - lowest + 1));
        long carry = 0;
        for (int i = lowest; i <= highest; i++) {
            carry += digits[i];
            bytes.putInt(8 + 4 * (highest - i), (int) carry);
            carry >>= 32;
        }
        Fraction floats =
                Fraction.scaled(new BigInteger(bytes.putLong(0, carry).array()), LEAST_EXPONENT + 32 * lowest);
        return wholes.signum() == 0 ? floats : floats.plus(Fraction.of(wholes));
    }

    /** The sum, rounded once. */
    public Value round(NumberType numbers) {
        if (numbers == NumberType.INTEGER) {
            return new Value.Whole(wholes);
        }
        if (nans > 0 || (positiveInfinities > 0 && negativeInfinities > 0)) {
            return numbers.of(Double.NaN);
        }
        if (!isFinite()) {
            return numbers.of(positiveInfinities > 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        }
        return fraction().round(numbers);
    }

    /** Adds 64 unsigned bits, scaled by a power of two. */
    private void addBits(long bits, int exponent, int sign) {
        int digit = (exponent - LEAST_EXPONENT) >> 5;
        int shift = (exponent - LEAST_EXPONENT) & 31;
        long upper = bits >>> (32 - shift);
        digits[digit] += sign * ((bits << shift) & DIGIT_MASK);
        digits[digit + 1] += sign * (upper & DIGIT_MASK);
        digits[digit + 2] += sign * (upper >>> 32);
        lowest = Math.min(lowest, digit);
        highest = Math.max(highest, digit + 2);
    }

    static long significand(double number) {
        long stored = Double.doubleToRawLongBits(number) & ((1L << 52) - 1);
        return Math.getExponent(number) < Double.MIN_EXPONENT ? stored : stored | (1L << 52);
    }

    static int exponent(double number) {
        return Math.max(Math.getExponent(number), Double.MIN_EXPONENT) - 52;
    }
}
