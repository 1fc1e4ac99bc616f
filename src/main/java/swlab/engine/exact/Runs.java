package swlab.engine.exact;

import java.util.function.BinaryOperator;

/** Of some neighbouring values: their sum, and the best sum of a run at their start, at their end and anywhere. */
public record Runs<T>(T total, T prefix, T suffix, T best) {
    public static <T> Runs<T> of(T value) {
        return new Runs<>(value, value, value, value);
    }

    /** The best run lies on one side, or crosses the seam as a suffix and a prefix. */
    public Runs<T> then(Runs<T> newer, BinaryOperator<T> plus, BinaryOperator<T> max) {
        T sum = plus.apply(total, newer.total);
        // Terms that are equal, as most are beside a single value, are added once.
        boolean wholePrefix = newer.prefix.equals(newer.total);
        T longerPrefix = wholePrefix ? sum : plus.apply(total, newer.prefix);
        T longerSuffix = suffix.equals(total) ? sum : plus.apply(suffix, newer.total);
        T crossing = wholePrefix ? longerSuffix : plus.apply(suffix, newer.prefix);
        return new Runs<>(
                sum,
                shared(sum, max.apply(prefix, longerPrefix)),
                shared(sum, max.apply(newer.suffix, longerSuffix)),
                shared(sum, max.apply(max.apply(best, newer.best), crossing)));
    }

    /** Of positive values all four are equal, and one object for them halves the room. */
    private static <T> T shared(T sum, T other) {
        return sum.equals(other) ? sum : other;
    }
}
