package swlab.engine.exact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Value;

/** How far a result is from the true one. Either may be missing. */
public record Accuracy(@Nullable Value result, @Nullable Value exact) {
    /** The same number or word. Zeros of either sign are the same number, and so are two NaNs. */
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

    /** Units in the last place: how many steps from one float to the next lie between them; for integers, ones. */
    public double ulps() {
        if (result == null || exact == null || !isFinite(result) || !isFinite(exact) || exact instanceof Value.Whole) {
            return absolute();
        }
        long a = rank(result);
        long b = rank(exact);
        return (a < 0) == (b < 0) ? (double) Math.abs(a - b) : Math.abs((double) a) + Math.abs((double) b);
    }

    /** Where the result's text stops being right, or -1 if it is exact. */
    public int firstWrongDigit() {
        if (isExact() || result == null) {
            return -1;
        }
        String text = result.text();
        if (exact == null || !scale(text).equals(scale(exact.text()))) {
            return 0;
        }
        String wrong = significand(text);
        String right = significand(exact.text());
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

    private static long rank(Value value) {
        double size = Math.abs(value.asDouble());
        long steps = value instanceof Value.Single ? Float.floatToIntBits((float) size) : Double.doubleToLongBits(size);
        return value.asDouble() < 0 ? -steps : steps;
    }
}
