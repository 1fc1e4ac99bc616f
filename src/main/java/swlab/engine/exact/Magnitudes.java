package swlab.engine.exact;

/**
 * How large the values in a window are, which decides how much rounding is ordinary there. It is an aggregate like any
 * other, so a window can slide it.
 *
 * @param total the sum of their sizes
 * @param smallest the least size that is not zero; infinite if there is none
 */
public record Magnitudes(int count, double total, double smallest) {
    public static final Magnitudes EMPTY = new Magnitudes(0, 0, Double.POSITIVE_INFINITY);

    /** Roundings allowed beyond one for each value, so that a tiny window is not judged by its very last bit. */
    private static final int SPARE_ROUNDINGS = 8;

    /** An error larger than this share of the result shows in the first three digits, and is never ordinary. */
    static final double VISIBLE = 1e-3;

    public static Magnitudes of(double value) {
        double size = Double.isFinite(value) ? Math.abs(value) : 0;
        return new Magnitudes(1, size, size == 0 ? Double.POSITIVE_INFINITY : size);
    }

    public Magnitudes plus(Magnitudes other) {
        return new Magnitudes(count + other.count, total + other.total, Math.min(smallest, other.smallest));
    }

    /**
     * The largest error that is ordinary rounding: what combining just these values could round away, unless that would
     * swallow one of them. So 0.1 + 0.2 − 0.3 may miss zero, but 1e20 + 1 − 1e20 may not miss 1.
     *
     * @param aggregation its name, such as {@code mean}
     * @param single whether the numbers are 32-bit floats
     */
    public double allowance(String aggregation, double exact, boolean single) {
        if (!Double.isFinite(exact)) {
            return 0;
        }
        double size = Math.abs(exact);
        double mean = total / Math.max(1, count);
        double scale = switch (aggregation) {
            case "product" -> size;
            case "variance" -> size + mean * Math.sqrt(size);
            case "mean", "stddev", "median", "quantile" -> Math.max(size, mean);
            default -> Math.max(size, total);
        };
        double step = single ? Math.ulp(1f) : Math.ulp(1.0);
        return Math.min(
                (count + SPARE_ROUNDINGS) * step * scale,
                VISIBLE * Math.max(size, Double.isFinite(smallest) ? smallest : 0));
    }
}
