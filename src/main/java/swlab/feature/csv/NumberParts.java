package swlab.feature.csv;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Numbers;

/**
 * A number as spreadsheets and people write it, such as {@code (1.234,50 €)}, taken apart.
 *
 * @param plain as Java reads it
 * @param symbol a currency, a percent or degree sign, or empty
 */
record NumberParts(String plain, boolean grouped, boolean bracketed, String symbol) {
    private static final int LONGEST = 1100;
    private static final String CURRENCY = "\\p{Sc}|R\\$|EUR|USD|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|CZK|kr\\.?|zł|Kč";
    private static final Pattern SPECIAL = Pattern.compile(
            "([+-]?)(?:(nan(?:\\(\\w*\\))?|1\\.#(?:ind|qnan)0*)|inf|infinity|∞|1\\.#inf0*)", Pattern.CASE_INSENSITIVE);

    /** How a spreadsheet's accounting format writes zero. */
    private static final Pattern DASH = Pattern.compile("(\\p{Sc}) *-|- +(\\p{Sc})");

    private static final Pattern WITH_POINT = form("\\.", ",");
    private static final Pattern WITH_COMMA = form(",", ".");

    private static Pattern form(String mark, String thousands) {
        return Pattern.compile("(?<open>\\()?(?<sign>[+-])?(?:(?<before>" + CURRENCY + ") *(?<inner>[-(])?)?"
                + "(?<whole>[1-9]\\d{0,2}(?<group>[" + thousands + " '’])\\d{3}(?:\\k<group>\\d{3}){0,9}|\\d*)"
                + "(?:" + mark + "(?<fraction>\\d*))?(?<exponent>[eE][+-]?\\d{1,4})?"
                + "(?: ?(?<after>%|°[CF]?|" + CURRENCY + "))?(?<trailing>-|(?<=[.,]\\d\\d)\\+)?(?<close>\\))?");
    }

    /** Null if the cell is no number with this decimal mark. */
    static @Nullable NumberParts read(String cell, char mark) {
        if (cell.length() > LONGEST) {
            return null;
        }
        String text = ascii(cell);
        Matcher special = SPECIAL.matcher(text);
        if (special.matches()) {
            return new NumberParts(special.group(2) != null ? "NaN" : special.group(1) + "Infinity", false, false, "");
        }
        Matcher dash = DASH.matcher(text);
        if (dash.matches()) {
            return new NumberParts("0", false, false, dash.replaceFirst("$1$2"));
        }
        Matcher form = (mark == '.' ? WITH_POINT : WITH_COMMA).matcher(text);
        if (!form.matches()) {
            return null;
        }
        boolean grouped = form.group("group") != null;
        boolean bracketed = form.group("open") != null || part(form, "inner").equals("(");
        String whole = grouped ? form.group("whole").replace(form.group("group"), "") : form.group("whole");
        String fraction = part(form, "fraction");
        String signs = part(form, "sign") + part(form, "inner") + part(form, "trailing") + part(form, "open");
        if ((whole + fraction).isEmpty() || signs.length() > 1 || bracketed != (form.group("close") != null)) {
            return null;
        }
        String plain = signs.replace('(', '-').replace("+", "")
                + whole
                + (fraction.isEmpty() ? "" : "." + fraction)
                + part(form, "exponent");
        return new NumberParts(plain, grouped, bracketed, part(form, "before") + part(form, "after"));
    }

    /** The cell's number under whichever decimal mark fits, for judging its size; NaN if it is none. */
    static double roughly(String cell) {
        NumberParts parts = read(cell, cell.contains(".") ? '.' : ',');
        return parts == null ? Double.NaN : parts.value();
    }

    double value() {
        return Double.parseDouble(plain);
    }

    private static String part(Matcher form, String name) {
        return Objects.requireNonNullElse(form.group(name), "");
    }

    /** Full-width digits, typographic minus signs and no-break spaces become their plain forms. */
    private static String ascii(String cell) {
        char[] chars = Numbers.plainMinus(cell).toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= '\uFF01' && chars[i] <= '\uFF5E') {
                chars[i] = (char) (chars[i] - '\uFF01' + '!');
            } else if (chars[i] > 127 && Character.isSpaceChar(chars[i])) {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }
}
