package swlab.engine.exact;

import java.math.BigInteger;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/**
 * The product of floats. Signs, zeros, infinities and powers of two are counted exactly; the odd factors are multiplied
 * to 192 bits. While their product is short enough to fall on a rounding tie it is recovered exactly, and beyond that
 * the error is below 2^-100 of a last place.
 */
public final class ProductReference implements Reference {
    private static final int BITS = 192;
    private static final int EXACT_BITS = 100;
    private static final int BEYOND_ANY_FLOAT = 2_000;

    private final NumberType numbers;
    private BigInteger odd = BigInteger.ONE.shiftLeft(BITS);
    private long oddScale = -BITS;
    private long twos;
    private boolean negative;
    private int zeros;
    private int infinities;
    private int nans;

    public ProductReference(NumberType numbers) {
        this.numbers = numbers;
    }

    @Override
    public void add(Element newest) {
        change(newest.value(), 1);
    }

    @Override
    public void remove(Element oldest) {
        change(oldest.value(), -1);
    }

    @Override
    public Value result() {
        if (nans > 0 || (zeros > 0 && infinities > 0)) {
            return numbers.of(Double.NaN);
        }
        double size = zeros > 0 ? 0 : infinities > 0 ? Double.POSITIVE_INFINITY : size();
        return numbers.of(negative ? -size : size);
    }

    private void setOdd(BigInteger wide) {
        int surplus = wide.bitLength() - BITS;
        odd = wide.shiftRight(surplus);
        oddScale += surplus;
    }

    private double size() {
        BigInteger significand = odd;
        long exponent = twos + oddScale;
        if (odd.bitLength() + oddScale <= EXACT_BITS) {
            significand =
                    odd.shiftRight((int) -oddScale - 1).add(BigInteger.ONE).shiftRight(1);
            exponent = twos;
        }
        return Fraction.scaled(significand, (int) Math.max(-BEYOND_ANY_FLOAT, Math.min(BEYOND_ANY_FLOAT, exponent)))
                .round(numbers)
                .asDouble();
    }

    private void change(Value value, int sign) {
        double number = value.asDouble();
        if (Double.isNaN(number)) {
            nans += sign;
            return;
        }
        negative ^= Math.copySign(1, number) < 0;
        if (number == 0) {
            zeros += sign;
        } else if (Double.isInfinite(number)) {
            infinities += sign;
        } else {
            Dyadic factor = Dyadic.of(value);
            BigInteger size = factor.significand().abs();
            setOdd(sign > 0 ? odd.multiply(size) : odd.shiftLeft(Long.SIZE).divide(size));
            oddScale -= sign > 0 ? 0 : Long.SIZE;
            twos += sign * (long) factor.exponent();
        }
    }
}
