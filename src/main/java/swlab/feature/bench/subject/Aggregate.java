package swlab.feature.bench.subject;

/** What a benchmark computes over each window. */
public enum Aggregate implements Identified {
    MAX,
    MIN,
    SUM,
    MEAN;

    public boolean selects() {
        return this == MAX || this == MIN;
    }

    <T> Rule<T, ?> rule(Arithmetic<T> values, boolean deepCopy) {
        return switch (this) {
            case MAX -> new Rule.Extreme<>(values, true, deepCopy, values.of(0));
            case MIN -> new Rule.Extreme<>(values, false, deepCopy, values.of(Arithmetic.TOP));
            case SUM -> new Rule.Sum<>(values, values.of(0));
            case MEAN -> new Rule.Mean<>(values, new Rule.Total<>(values.of(0), 0));
        };
    }
}
