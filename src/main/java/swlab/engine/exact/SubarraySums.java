package swlab.engine.exact;

import java.util.function.BinaryOperator;

/** Four sums over some neighbouring values: their total, and the best sum at their start, at their end and anywhere. */
public record SubarraySums<T>(T total, T prefix, T suffix, T best) {
    public static <T> SubarraySums<T> of(T value) {
        return new SubarraySums<>(value, value, value, value);
    }

    /**
     * Joins two neighbouring parts. The best sum lies in one of them, or is a suffix of one and a prefix of the other.
     */
    public SubarraySums<T> then(SubarraySums<T> newer, BinaryOperator<T> plus, BinaryOperator<T> max) {
        T sum = plus.apply(total, newer.total);
        T longerPrefix = plus.apply(total, newer.prefix);
        T longerSuffix = plus.apply(suffix, newer.total);
        T crossing = plus.apply(suffix, newer.prefix);
        return new SubarraySums<>(
                sum,
                shared(sum, max.apply(prefix, longerPrefix)),
                shared(sum, max.apply(newer.suffix, longerSuffix)),
                shared(sum, max.apply(max.apply(best, newer.best), crossing)));
    }

    /** For positive values all four sums are equal, and sharing one object halves the memory. */
    private static <T> T shared(T sum, T other) {
        return sum.equals(other) ? sum : other;
    }
}
