package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** One addition or subtraction of two floats of the same width, and what its rounding did. */
public record Addition(Value left, Value right, boolean subtracts) {
    private static final Messages TEXT = Messages.of(Addition.class);

    public NumberType numbers() {
        return left instanceof Value.Single ? NumberType.FLOAT : NumberType.DOUBLE;
    }

    /** What the machine stores. */
    public Value result() {
        return subtracts ? numbers().subtract(left, right) : numbers().add(left, right);
    }

    /** Whether both operands are numbers with bits to align. */
    public boolean isFinite() {
        return Double.isFinite(left.asDouble()) && Double.isFinite(right.asDouble());
    }

    /** The true sum or difference; only if {@link #isFinite}. */
    public BigDecimal exact() {
        return subtracts
                ? decimal(left).subtract(decimal(right))
                : decimal(left).add(decimal(right));
    }

    /** Whether the stored result differs from the true one, by rounding or by overflow. */
    public boolean rounds() {
        return isFinite() && (overflows() || decimal(result()).compareTo(exact()) != 0);
    }

    public String sign() {
        return subtracts ? "−" : "+";
    }

    /** {@code 0.1 + 0.2 = 0.30000000000000004}. */
    public String text() {
        String second = right.text().startsWith("-") ? "(" + right.text() + ")" : right.text();
        return left.text() + " " + sign() + " " + second + " = " + result().text();
    }

    /** What happened to the bits, in a sentence or two. */
    public String explanation() {
        if (!isFinite()) {
            boolean given = Double.isNaN(left.asDouble()) || Double.isNaN(right.asDouble());
            return TEXT.get(
                    given ? "bits.nan" : Double.isNaN(result().asDouble()) ? "bits.infinities" : "bits.infinite");
        }
        if (overflows()) {
            return TEXT.get("bits.overflow");
        }
        Bits bits = new Bits(this);
        if (!rounds()) {
            return bits.cancelled() > bits.precision() / 2
                    ? TEXT.get("bits.cancelled", bits.cancelled())
                    : TEXT.get("bits.exact");
        }
        BigDecimal error = decimal(result()).subtract(exact());
        String rounding = TEXT.get(
                error.signum() > 0 ? "bits.up" : "bits.down",
                bits.precision(),
                bits.fallen(),
                Digits.about(error.abs().doubleValue(), 3));
        boolean leftWins = Math.abs(left.asDouble()) >= Math.abs(right.asDouble());
        boolean swallowed = Math.abs(result().asDouble()) == Math.abs((leftWins ? left : right).asDouble());
        return swallowed ? rounding + " " + TEXT.get("bits.swallowed", (leftWins ? right : left).text()) : rounding;
    }

    /** The error in ulps, which are steps from one float to the next; empty if nothing was rounded. */
    public String inUlps() {
        if (!rounds() || overflows()) {
            return "";
        }
        double stored = result().asDouble();
        double step = numbers() == NumberType.FLOAT ? Math.ulp((float) stored) : Math.ulp(stored);
        double error = decimal(result()).subtract(exact()).abs().doubleValue();
        return TEXT.get("bits.ulp", Digits.measured(step), Digits.rounded(100 * error / step, 2) + "%");
    }

    /** Every digit of the operands, the true result, the stored one and the error, by name. */
    public Map<String, String> decimals() {
        Map<String, String> decimals = new LinkedHashMap<>();
        decimals.put("a", digits(left));
        decimals.put("b", digits(right));
        if (isFinite()) {
            decimals.put(TEXT.get("bits.row.exact"), digits(exact()));
        }
        decimals.put(TEXT.get("bits.row.stored"), digits(result()));
        if (isFinite() && !overflows()) {
            decimals.put(TEXT.get("bits.row.error"), digits(decimal(result()).subtract(exact())));
        }
        return decimals;
    }

    private boolean overflows() {
        return Double.isInfinite(result().asDouble());
    }

    private static BigDecimal decimal(Value value) {
        return new BigDecimal(value.asDouble());
    }

    private static String digits(Value value) {
        return Double.isFinite(value.asDouble()) ? digits(decimal(value)) : value.text();
    }

    private static String digits(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
