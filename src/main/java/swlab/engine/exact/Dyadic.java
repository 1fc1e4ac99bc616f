package swlab.engine.exact;

import java.math.BigInteger;
import swlab.engine.value.Value;

/**
 * An exact number of the form {@code significand × 2^exponent}. Every finite float has this form, and so has every sum
 * of floats.
 */
record Dyadic(BigInteger significand, int exponent) implements Comparable<Dyadic> {
    /** The value must be finite. A float's significand comes out odd, or zero. */
    static Dyadic of(Value value) {
        if (value instanceof Value.Whole whole) {
            return new Dyadic(whole.number(), 0);
        }
        double number = value.asDouble();
        if (number == 0) {
            return new Dyadic(BigInteger.ZERO, 0);
        }
        long bits = ExactSum.significand(number);
        int zeros = Long.numberOfTrailingZeros(bits);
        return new Dyadic(BigInteger.valueOf((number < 0 ? -bits : bits) >> zeros), ExactSum.exponent(number) + zeros);
    }

    Dyadic plus(Dyadic other) {
        int least = Math.min(exponent, other.exponent);
        return new Dyadic(at(least).add(other.at(least)), least);
    }

    @Override
    public int compareTo(Dyadic other) {
        int least = Math.min(exponent, other.exponent);
        return at(least).compareTo(other.at(least));
    }

    Fraction fraction() {
        return Fraction.scaled(significand, exponent);
    }

    /** Returns the significand that this number has at a lower or equal exponent. */
    BigInteger at(int lowerExponent) {
        return significand.shiftLeft(exponent - lowerExponent);
    }
}
