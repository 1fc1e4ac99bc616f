package swlab.engine.exact;

import java.math.BigDecimal;
import java.util.Optional;
import swlab.engine.value.Digits;
import swlab.engine.value.Value;

/**
 * What one addition of two floats rounded away.
 *
 * @param amount the true sum minus the stored one
 * @param swallows whether that is a visible part of an operand, as when 1e20 + 5 gives 1e20
 */
public record Loss(double amount, boolean swallows) {
    /** Empty if nothing was rounded away, or a number is not a finite float. */
    public static Optional<Loss> of(Value left, Value right, boolean subtracts) {
        double a = left.asDouble();
        double b = subtracts ? -right.asDouble() : right.asDouble();
        double stored = left instanceof Value.Single ? (float) a + (float) b : a + b;
        if (left instanceof Value.Whole || !Double.isFinite(stored)) {
            return Optional.empty();
        }
        return of(
                new BigDecimal(a)
                        .add(new BigDecimal(b))
                        .subtract(new BigDecimal(stored))
                        .doubleValue(),
                a,
                b);
    }

    /** Makes a loss from an amount that is known already, and from the two operands. */
    public static Optional<Loss> of(double amount, double a, double b) {
        return amount == 0
                ? Optional.empty()
                : Optional.of(
                        new Loss(amount, Math.abs(amount) > Magnitudes.VISIBLE * Math.min(Math.abs(a), Math.abs(b))));
    }

    /** About how many decimal digits a float of this width keeps. */
    public static int digitsKept(Value value) {
        return value instanceof Value.Single ? 7 : 16;
    }

    /** Writes the amount with its sign: +5 or −1. */
    public String text() {
        return (amount < 0 ? "−" : "+") + Digits.measured(Math.abs(amount));
    }
}
