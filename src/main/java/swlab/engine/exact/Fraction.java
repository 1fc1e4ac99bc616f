package swlab.engine.exact;

import java.math.BigInteger;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** An exact ratio with a positive denominator. It is not kept in lowest terms, so compare by subtracting. */
public record Fraction(BigInteger numerator, BigInteger denominator) {
    public static Fraction of(BigInteger whole) {
        return new Fraction(whole, BigInteger.ONE);
    }

    /** {@code significand × 2^exponent}. */
    public static Fraction scaled(BigInteger significand, int exponent) {
        return exponent >= 0
                ? of(significand.shiftLeft(exponent))
                : new Fraction(significand, BigInteger.ONE.shiftLeft(-exponent));
    }

    public Fraction plus(Fraction other) {
        return new Fraction(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    public Fraction times(Fraction other) {
        return new Fraction(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    public Fraction over(long positive) {
        return new Fraction(numerator, denominator.multiply(BigInteger.valueOf(positive)));
    }

    /** Rounds to the nearest float or double, with ties to even. In a scenario of integers it gives a double. */
    public Value round(NumberType numbers) {
        return numbers == NumberType.FLOAT ? new Value.Single((float) round(24, -149)) : new Value.Real(toDouble());
    }

    /** The square root of a ratio that is not negative, rounded once. */
    public Value roundRoot(NumberType numbers) {
        if (numerator.signum() == 0) {
            return round(numbers);
        }
        // A whole root of about 58 bits, and one more bit that is set if anything is left over.
        int halfShift = (116 - numerator.bitLength() + denominator.bitLength()) / 2;
        BigInteger[] division = numerator
                .shiftLeft(Math.max(0, 2 * halfShift))
                .divideAndRemainder(denominator.shiftLeft(Math.max(0, -2 * halfShift)));
        BigInteger square = division[0];
        // BigInteger.sqrt is slow before JDK 22. One Newton step from the double's root is at most one too high.
        long guess = (long) Math.sqrt(square.doubleValue());
        long root = (guess + square.divide(BigInteger.valueOf(guess)).longValueExact()) / 2;
        int excess = BigInteger.valueOf(root).multiply(BigInteger.valueOf(root)).compareTo(square);
        long doubled = excess > 0 ? 2 * root - 1 : excess < 0 || division[1].signum() != 0 ? 2 * root + 1 : 2 * root;
        return scaled(BigInteger.valueOf(doubled), -halfShift - 1).round(numbers);
    }

    public double toDouble() {
        return round(53, -1074);
    }

    private double round(int precision, int leastExponent) {
        if (numerator.signum() == 0) {
            return 0;
        }
        // Divide to a few bits more than are kept; the remainder only says whether a tie is a true one.
        int exponent = numerator.abs().bitLength() - denominator.bitLength() - precision - 2;
        BigInteger[] division = numerator
                .abs()
                .shiftLeft(Math.max(0, -exponent))
                .divideAndRemainder(denominator.shiftLeft(Math.max(0, exponent)));
        long bits = division[0].longValueExact();
        int surplus = Math.max(division[0].bitLength() - precision, leastExponent - exponent);
        if (surplus > 62) {
            return numerator.signum() * 0.0;
        }
        long kept = bits >> surplus;
        long dropped = bits - (kept << surplus);
        long half = 1L << (surplus - 1);
        if (dropped > half || (dropped == half && (division[1].signum() != 0 || (kept & 1) == 1))) {
            kept++;
        }
        return numerator.signum() * Math.scalb((double) kept, exponent + surplus);
    }
}
