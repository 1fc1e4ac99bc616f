package swlab.feature.data.fast;

import org.jspecify.annotations.Nullable;

/**
 * The fast and careful path for the common aggregations. A result depends only on the values in the window: sums, min
 * and max are exact before their one rounding, and the others are within a relative 1e-12. NaN wins while it is inside.
 */
public final class FastWindows {
    private FastWindows() {}

    /** Null for an aggregation that has no such path. */
    public static @Nullable DoubleWindow create(String aggregationId) {
        return switch (aggregationId) {
            case "sum", "sum-kahan" -> new SumWindow(false);
            case "mean" -> new SumWindow(true);
            case "min" -> new ExtremeWindow(false);
            case "max" -> new ExtremeWindow(true);
            case "variance" -> new VarianceWindow(false);
            case "stddev" -> new VarianceWindow(true);
            default -> null;
        };
    }
}
