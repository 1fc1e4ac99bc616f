package swlab.feature.csv;

import java.math.BigDecimal;

/** How finely a column of results was printed, so that 3.33 is not called a wrong mean of 1, 4 and 5. */
public final class Precision {
    /** With fewer digits than this, 1e20 is more likely an exact round number than a rounded one. */
    private static final int FEWEST_ROUNDED_DIGITS = 5;

    private int decimals;
    private int digits;

    void see(String plainNumber) {
        if (Character.isDigit(plainNumber.charAt(plainNumber.length() - 1))) {
            BigDecimal number = new BigDecimal(plainNumber);
            decimals = Math.max(decimals, number.scale());
            digits = Math.max(digits, number.precision());
        }
    }

    /** The most that printing can have moved this number. Whole numbers count as exact: 7 / 2 is not 3 or 4. */
    public double slack(double printed) {
        double byDecimals = decimals > 0 ? Math.pow(10, -decimals) : 0;
        double byDigits = digits >= FEWEST_ROUNDED_DIGITS && printed != 0
                ? Math.pow(10, Math.floor(Math.log10(Math.abs(printed))) - digits + 1)
                : 0;
        return Math.max(byDecimals, byDigits) / 2;
    }
}
