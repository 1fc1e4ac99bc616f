package swlab.feature.bench;

import java.text.DecimalFormatSymbols;
import java.util.Locale;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/** Measurements as people read them. */
public final class Units {
    private Units() {}

    public static String time(double nanos) {
        return scaled(nanos, "ns", "µs", "ms", "s");
    }

    public static String bytes(double bytes) {
        return scaled(bytes, "B", "kB", "MB", "GB", "TB");
    }

    /** Two decimals near 1, as in the published tables. */
    public static String ratio(double ratio) {
        String form = ratio < 0.1 ? "%.3f" : ratio < 5 ? "%.2f" : ratio < 100 ? "%.1f" : "%.0f";
        return String.format(Messages.language(), form, ratio);
    }

    /** A mean count, with one decimal while that still matters. */
    public static String mean(double count) {
        return count < 99.95
                ? String.format(Messages.language(), count < 9.995 ? "%.2f" : "%.1f", count)
                : Messages.count(Math.round(count));
    }

    /** A relative error: 2.4%, or 3e-16 where a percentage would be all zeros. */
    public static String share(double error) {
        if (error == 0 || (error >= 1e-4 && error < 1e3)) {
            return (error < 1 ? rounded(100 * error, 2) : number(100 * error)) + "%";
        }
        return String.format(Locale.ROOT, "%.0e", error).replaceFirst("e\\+?(-?)0?", "e$1");
    }

    public static String number(double number) {
        if (number >= 1000) {
            return Messages.count(Math.round(number));
        }
        return rounded(number, 3);
    }

    private static String rounded(double number, int digits) {
        char point = DecimalFormatSymbols.getInstance(Messages.language()).getDecimalSeparator();
        return Digits.rounded(number, digits).replace('.', point);
    }

    private static String scaled(double amount, String... units) {
        int unit = 0;
        double shown = amount;
        while (shown >= 999.5 && unit < units.length - 1) {
            shown /= 1000;
            unit++;
        }
        return number(shown) + " " + units[unit];
    }
}
