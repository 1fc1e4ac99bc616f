package swlab.engine.exact;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.Value;

/**
 * How far a result is from the true one, and the verdict on it. Either may be missing.
 *
 * @param exact the true result of the window's floats, rounded once
 * @param allowance the largest distance from it that is ordinary rounding; see {@link Magnitudes#allowance}
 * @param onPaper what the values add up to as they are written, if that is known: 0.3 for 0.1 and 0.2
 */
public record Accuracy(
        @Nullable Value result,
        @Nullable Value exact,
        double allowance,
        @Nullable BigDecimal onPaper) {
    private static final Messages TEXT = Messages.of(Accuracy.class);

    /** Past this many digits, a true result is easier to read rounded. */
    private static final int MOST_DIGITS = 22;

    /** An error below this share of the true result is told as a distance, and not as a percentage. */
    private static final double LEAST_PERCENTAGE = 1e-4;

    /** What every part of the lab says about a result. */
    public enum Verdict {
        RIGHT,
        /** The result is off by no more than combining the values now in the window could round away. */
        ROUNDING,
        WRONG;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Returns a sign that shows the verdict without relying on colour. */
        public String sign() {
            return this == RIGHT ? "✓" : this == ROUNDING ? "≈" : "✗";
        }

        public String title() {
            return TEXT.get(id());
        }
    }

    /** Use this if the window's values are not known. Then only the last bits of the result may differ. */
    public Accuracy(@Nullable Value result, @Nullable Value exact) {
        this(result, exact, allowance(Magnitudes.EMPTY, "", exact), null);
    }

    /** Returns how much rounding is ordinary in a window. It is 0 for results that are not floats. */
    public static double allowance(Magnitudes window, String aggregation, @Nullable Value exact) {
        return exact instanceof Value.Real || exact instanceof Value.Single
                ? window.allowance(aggregation, exact.asDouble(), exact instanceof Value.Single)
                : 0;
    }

    public Verdict verdict() {
        if (isWrong()) {
            return Verdict.WRONG;
        }
        boolean right = onPaper != null ? isAsOnPaper() : isExact() && (allowance == 0 || !usesEveryDigit());
        return right ? Verdict.RIGHT : Verdict.ROUNDING;
    }

    public boolean isWrong() {
        return !isExact() && (!Double.isFinite(absolute()) || absolute() > allowance) && !isAsOnPaper();
    }

    /** The true result as a reader would work it out. It starts with ≈ if it is too long to write. */
    public String trueText() {
        if (exact == null) {
            return TEXT.get("nothing");
        }
        if (onPaper == null) {
            return exact.text();
        }
        BigDecimal bare = onPaper.stripTrailingZeros();
        if (new BigDecimal(exact.text()).compareTo(bare) == 0) {
            return exact.text();
        }
        return bare.precision() <= MOST_DIGITS ? Digits.of(bare) : "≈" + exact.text();
    }

    /** The size of the error in human terms: "2.4% too low", "3e-11 too high" or "should be 0". */
    public String size() {
        double share = relative();
        return share >= LEAST_PERCENTAGE && share < 0.95
                ? TEXT.get(direction(), Digits.rounded(100 * share, 2) + "%")
                : share < LEAST_PERCENTAGE ? distance() : shouldBe();
    }

    /** Returns a text such as "14 too low". If the distance is not finite, it says what the result should be. */
    public String distance() {
        return Double.isFinite(absolute()) ? TEXT.get(direction(), Digits.measured(absolute())) : shouldBe();
    }

    public String shouldBe() {
        return exact == null ? TEXT.get("shouldBeNothing") : TEXT.get("shouldBe", trueText());
    }

    /** The verdict with its sign, and for a wrong result with the size of the error. */
    public String describe() {
        Verdict verdict = verdict();
        return verdict.sign() + " " + (verdict == Verdict.WRONG ? size() : verdict.title());
    }

    /** The distance as a share of the true result; infinite if that is 0 and was missed. */
    public double relative() {
        double distance = absolute();
        return distance == 0 || Double.isInfinite(distance) || exact == null
                ? distance
                : distance / Math.abs(exact.asDouble());
    }

    /** Whether the result is the true one to the last bit. Zeros of either sign are equal, and so are two NaNs. */
    public boolean isExact() {
        if (result == null || exact == null) {
            return result == null && exact == null;
        }
        if (result.equals(exact)) {
            return true;
        }
        return result.asDouble() == exact.asDouble()
                && isFinite(result)
                && isFinite(exact)
                && Dyadic.of(result).compareTo(Dyadic.of(exact)) == 0;
    }

    /** The distance between them; infinite when only one is a finite number. */
    public double absolute() {
        if (isExact()) {
            return 0;
        }
        if (result == null || exact == null) {
            return Double.POSITIVE_INFINITY;
        }
        if (result instanceof Value.Whole a && exact instanceof Value.Whole b) {
            return a.number().subtract(b.number()).abs().doubleValue();
        }
        double distance = Math.abs(result.asDouble() - exact.asDouble());
        return Double.isNaN(distance) ? Double.POSITIVE_INFINITY : distance;
    }

    /** Where the result's text stops being right, or -1 if it is exact. */
    public int firstWrongDigit() {
        if (isExact() || result == null) {
            return -1;
        }
        String text = result.text();
        String truth = trueText().replace("≈", "");
        if (exact == null || !scale(text).equals(scale(truth))) {
            return 0;
        }
        String wrong = significand(text);
        String right = significand(truth);
        String padded = right + (right.contains(".") ? "" : ".") + "0".repeat(wrong.length());
        int same = Arrays.mismatch(wrong.toCharArray(), padded.toCharArray());
        // A result that is too short, 0.3 for 0.30000000000000004, has no wrong digit of its own: mark its last.
        return Math.min(same, wrong.length() - 1);
    }

    private static boolean isFinite(Value value) {
        return value instanceof Value.Whole || Double.isFinite(value.asDouble());
    }

    /** Digits can be compared in place only if the point and the exponent agree. */
    private static String scale(String text) {
        String digits = significand(text);
        return (digits.contains(".") ? digits.indexOf('.') : digits.length()) + text.substring(digits.length());
    }

    private static String significand(String text) {
        return text.indexOf('e') > 0 ? text.substring(0, text.indexOf('e')) : text;
    }

    private String direction() {
        return result != null && exact != null && Value.compare(result, exact) < 0 ? "tooLow" : "tooHigh";
    }

    private boolean isAsOnPaper() {
        return onPaper != null
                && result != null
                && isFinite(result)
                && new BigDecimal(result.text()).compareTo(onPaper) == 0;
    }

    /** A float such as 0.3333333333333333 uses all its digits, so it is probably a longer number cut short. */
    private boolean usesEveryDigit() {
        return result != null
                && isFinite(result)
                && new BigDecimal(result.text()).stripTrailingZeros().precision() >= Loss.digitsKept(result);
    }
}
