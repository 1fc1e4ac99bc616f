package swlab.engine.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number computed to 80 digits, which shows whether a difference between floats is more than their rounding.
 *
 * @param digits null for NaN and the infinities
 * @param rough whether a function that exists only in doubles, such as log, had a part in it
 * @param overflowed whether a number on the way to it left the range of doubles, at either end
 */
record PreciseNumber(@Nullable BigDecimal digits, double nearest, boolean rough, boolean overflowed) {
    private static final MathContext WORKING = new MathContext(80);

    /** Operators such as floor and == see only this many digits, so that they take 1/3*3 for 1. */
    private static final MathContext TRUSTED = new MathContext(60);

    private static final int LARGEST_POWER = 64;

    /** Takes a double as the short decimal that was typed for it. */
    static PreciseNumber of(double number) {
        return new PreciseNumber(Double.isFinite(number) ? BigDecimal.valueOf(number) : null, number, false, false);
    }

    /** Evaluates the formula for finalize. Returns null if it gives no result. */
    static @Nullable PreciseNumber result(Term term, List<PreciseNumber> a) {
        if (term instanceof Term.Choice choice) {
            return result(branch(choice, a, a), a);
        }
        return term instanceof Term.None ? null : evaluate(term, a, a);
    }

    static PreciseNumber evaluate(Term term, List<PreciseNumber> a, List<PreciseNumber> b) {
        if (term instanceof Term.Field field) {
            return (field.ofB() ? b : a).get(field.index());
        }
        if (term instanceof Term.Choice choice) {
            return evaluate(branch(choice, a, b), a, b);
        }
        if (term instanceof Term.Call call) {
            return evaluate(call.left(), a, b).apply(call.operator(), evaluate(call.right(), a, b));
        }
        return of(((Term.Constant) term).number());
    }

    private static Term branch(Term.Choice choice, List<PreciseNumber> a, List<PreciseNumber> b) {
        return evaluate(choice.condition(), a, b).nearest != 0 ? choice.yes() : choice.no();
    }

    /** Whether two numbers are equal, apart from the rounding that even 80 digits have. */
    static boolean agree(@Nullable PreciseNumber one, @Nullable PreciseNumber other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        if (one.digits == null || other.digits == null) {
            return Double.compare(one.nearest, other.nearest) == 0;
        }
        double scale = Math.max(1, Math.max(Math.abs(one.nearest), Math.abs(other.nearest)));
        return one.digits.subtract(other.digits).abs().doubleValue()
                <= scale * (one.rough || other.rough ? 1e-7 : 1e-40);
    }

    private PreciseNumber apply(Operator operator, PreciseNumber other) {
        PreciseNumber result = compute(operator, other);
        boolean lost = overflowed || other.overflowed || leavesRange(operator, nearest, other.nearest, result.nearest);
        return new PreciseNumber(result.digits, result.nearest, result.rough, lost);
    }

    private static boolean leavesRange(Operator operator, double a, double b, double result) {
        boolean outside = Double.isInfinite(result) || Math.abs(result) < Double.MIN_NORMAL;
        return Double.isFinite(a)
                && Double.isFinite(b)
                && switch (operator) {
                    case PLUS, MINUS -> Double.isInfinite(result);
                    case TIMES, DIVIDE -> outside && a != 0 && b != 0;
                    case POWER -> outside && a != 0;
                    case EXP -> outside;
                    default -> false;
                };
    }

    private PreciseNumber compute(Operator operator, PreciseNumber other) {
        BigDecimal exact = digits == null || other.digits == null ? null : inDecimals(operator, digits, other.digits);
        if (exact == null) {
            PreciseNumber plain = of(operator.apply(nearest, other.nearest));
            // With an infinity as the other operand, min and max return the finite one with all its digits.
            if (plain.digits != null && (digits == null || other.digits == null)) {
                return plain.nearest == nearest ? this : plain.nearest == other.nearest ? other : plain;
            }
            return new PreciseNumber(plain.digits, plain.nearest, true, false);
        }
        double rounded = exact.doubleValue();
        // A number outside the range of doubles becomes 0 or an infinity here too, which keeps exponents small.
        return rounded == 0 || Double.isInfinite(rounded)
                ? new PreciseNumber(of(rounded).digits, rounded, rough || other.rough, false)
                : new PreciseNumber(exact, rounded, rough || other.rough, false);
    }

    private static @Nullable BigDecimal inDecimals(Operator operator, BigDecimal a, BigDecimal b) {
        return switch (operator) {
            case PLUS -> a.add(b, WORKING);
            case MINUS -> a.subtract(b, WORKING);
            case TIMES -> a.multiply(b, WORKING);
            case DIVIDE -> b.signum() == 0 ? null : a.divide(b, WORKING);
            case REMAINDER -> b.signum() == 0 ? null : a.round(TRUSTED).remainder(b.round(TRUSTED));
            case POWER -> isSmallCount(b) ? a.pow(b.intValue(), WORKING) : null;
            case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
                BigDecimal.valueOf(operator.apply(a.round(TRUSTED).compareTo(b.round(TRUSTED)), 0));
            case MIN -> a.min(b);
            case MAX -> a.max(b);
            case ABS -> a.abs();
            case FLOOR -> a.round(TRUSTED).setScale(0, RoundingMode.FLOOR);
            case CEIL -> a.round(TRUSTED).setScale(0, RoundingMode.CEILING);
            case ROUND -> a.round(TRUSTED).setScale(0, RoundingMode.HALF_UP);
            case AND, OR, SIGN, GCD, BITAND, BITOR, XOR -> of(operator.apply(a.doubleValue(), b.doubleValue())).digits;
            case SQRT, EXP, LOG, SIN, COS -> null;
        };
    }

    private static boolean isSmallCount(BigDecimal number) {
        return number.signum() >= 0
                && number.doubleValue() <= LARGEST_POWER
                && number.stripTrailingZeros().scale() <= 0;
    }
}
