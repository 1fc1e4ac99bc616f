package swlab.engine.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes floats the same way on every JDK and in every locale: 3, 0.1, 1e20, -1.5e-16. */
public final class Digits {
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\p{L}\\d.])\\d+(\\.\\d+)?(e-?\\d{1,4})?(?![\\p{L}\\d])");

    private Digits() {}

    public static String of(double number) {
        if (number == (long) number && number != 0 && Math.abs(number) < 1e15) {
            return Long.toString((long) number);
        }
        // Double.toString is not always shortest before JDK 19; Jackson's Schubfach is.
        return tidy(NumberOutput.toString(number, true));
    }

    public static String of(float number) {
        return tidy(NumberOutput.toString(number, true));
    }

    /** Every digit of a decimal number. */
    public static String of(BigDecimal number) {
        return write(number, Math.max(16, number.stripTrailingZeros().precision()));
    }

    /** Writes the size of an error with two digits. From 10 up to ten million it is written to a tenth. */
    public static String measured(double number) {
        double size = Math.abs(number);
        return rounded(number, size >= 10 && size < 1e7 ? (int) Math.log10(size) + 2 : 2);
    }

    /** Rounds to a few significant digits, for measurements and axis labels. */
    public static String rounded(double number, int digits) {
        return Double.isFinite(number) && number != 0
                ? write(new BigDecimal(number).round(new MathContext(digits)), 7)
                : of(number);
    }

    /** Rounds a figure for a sentence, and puts ≈ before it if that changed it. */
    public static String about(double number, int digits) {
        String rounded = rounded(number, digits);
        return Double.isFinite(number) && Double.parseDouble(rounded) != number ? "≈" + rounded : rounded;
    }

    /** Rounds every number in a text, and starts it with ≈ if that lost anything. */
    public static String shorten(String text, int digits) {
        StringBuilder shorter = new StringBuilder();
        boolean lost = false;
        Matcher numbers = NUMBER.matcher(text);
        while (numbers.find()) {
            BigDecimal full = new BigDecimal(numbers.group());
            BigDecimal rounded = full.round(new MathContext(digits));
            String brief = write(rounded, digits + 2);
            boolean gains = brief.length() < numbers.group().length();
            lost |= gains && rounded.compareTo(full) != 0;
            numbers.appendReplacement(shorter, gains ? brief : numbers.group());
        }
        numbers.appendTail(shorter);
        return lost && !text.startsWith("≈") ? "≈" + shorter : shorter.toString();
    }

    private static String tidy(String java) {
        if (java.indexOf('E') >= 0) {
            return write(new BigDecimal(java), 16);
        }
        return java.endsWith(".0") ? java.substring(0, java.length() - 2) : java;
    }

    private static String write(BigDecimal number, int firstExponentWritten) {
        BigDecimal bare = number.stripTrailingZeros();
        int exponent = bare.precision() - bare.scale() - 1;
        if (exponent >= -4 && exponent < firstExponentWritten) {
            return bare.toPlainString();
        }
        return bare.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
}
