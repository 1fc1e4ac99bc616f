package swlab.feature.bench;

import java.text.DecimalFormatSymbols;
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

    public static String number(double number) {
        if (number >= 1000) {
            return Messages.count(Math.round(number));
        }
        char point = DecimalFormatSymbols.getInstance(Messages.language()).getDecimalSeparator();
        return Digits.rounded(number, 3).replace('.', point);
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
