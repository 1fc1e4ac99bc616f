package swlab.aggregation.exact;

import java.util.function.BinaryOperator;

/** Of some neighbouring values: their sum, and the best sum of a run at their start, at their end and anywhere. */
public record Runs<T>(T total, T prefix, T suffix, T best) {
    public static <T> Runs<T> of(T value) {
        return new Runs<>(value, value, value, value);
    }

    /** The best run lies on one side, or crosses the seam as a suffix and a prefix. */
    public Runs<T> then(Runs<T> newer, BinaryOperator<T> plus, BinaryOperator<T> max) {
        T sum = plus.apply(total, newer.total);
        return new Runs<>(
                sum,
                shared(sum, max.apply(prefix, plus.apply(total, newer.prefix))),
                shared(sum, max.apply(newer.suffix, plus.apply(suffix, newer.total))),
                shared(sum, max.apply(max.apply(best, newer.best), plus.apply(suffix, newer.prefix))));
    }

    /** Of positive values all four are equal, and one object for them halves the room. */
    private static <T> T shared(T sum, T other) {
        return sum.equals(other) ? sum : other;
    }
}
