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
record Precise(@Nullable BigDecimal digits, double nearest, boolean rough, boolean overflowed) {
    private static final MathContext WORKING = new MathContext(80);

    /** Steps such as floor and == see fewer digits, so that 1/3*3 is 1 to them. */
    private static final MathContext TRUSTED = new MathContext(60);

    private static final int LARGEST_POWER = 64;

    /** Takes a double as the short decimal that was typed for it. */
    static Precise of(double number) {
        return new Precise(Double.isFinite(number) ? BigDecimal.valueOf(number) : null, number, false, false);
    }

    /** Null for no result. */
    static @Nullable Precise result(Term term, List<Precise> a) {
        if (term instanceof Term.Choice choice) {
            return result(branch(choice, a, a), a);
        }
        return term instanceof Term.None ? null : evaluate(term, a, a);
    }

    static Precise evaluate(Term term, List<Precise> a, List<Precise> b) {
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

    private static Term branch(Term.Choice choice, List<Precise> a, List<Precise> b) {
        return evaluate(choice.condition(), a, b).nearest != 0 ? choice.yes() : choice.no();
    }

    /** Equal but for what even these digits round away. */
    static boolean agree(@Nullable Precise one, @Nullable Precise other) {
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

    private Precise apply(Operator operator, Precise other) {
        Precise result = compute(operator, other);
        boolean lost = overflowed || other.overflowed || leavesRange(operator, nearest, other.nearest, result.nearest);
        return new Precise(result.digits, result.nearest, result.rough, lost);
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

    private Precise compute(Operator operator, Precise other) {
        BigDecimal exact = digits == null || other.digits == null ? null : inDecimals(operator, digits, other.digits);
        if (exact == null) {
            Precise plain = of(operator.apply(nearest, other.nearest));
            // min and max against an infinity hand their finite operand on unharmed.
            if (plain.digits != null && (digits == null || other.digits == null)) {
                return plain.nearest == nearest ? this : plain.nearest == other.nearest ? other : plain;
            }
            return new Precise(plain.digits, plain.nearest, true, false);
        }
        double rounded = exact.doubleValue();
        // Leaving the range of doubles ends here too, which keeps exponents small.
        return rounded == 0 || Double.isInfinite(rounded)
                ? new Precise(of(rounded).digits, rounded, rough || other.rough, false)
                : new Precise(exact, rounded, rough || other.rough, false);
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
