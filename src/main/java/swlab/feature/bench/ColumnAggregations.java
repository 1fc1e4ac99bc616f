package swlab.feature.bench;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;

/**
 * Max, min, sum and mean over a {@link ValueType}'s own Java objects, for timing only. The lab's values have no
 * timestamps or decimals, and their wrappers would add allocations that the published experiment does not have.
 */
final class ColumnAggregations {
    private ColumnAggregations() {}

    static Aggregation<Object, ?, Object> of(String id, ValueType type, boolean deepCopy) {
        if (id.equals("max") || id.equals("min")) {
            boolean max = id.equals("max");
            if (type == ValueType.DOUBLE) {
                // Negating for min keeps the lab's rule that a NaN wins.
                double sign = max ? 1 : -1;
                return new Best(
                        (a, b) -> Double.compare(sign * (Double) a, sign * (Double) b),
                        false,
                        sign * Double.NEGATIVE_INFINITY);
            }
            return max
                    ? new Best(ColumnAggregations::compare, deepCopy, type.box(0))
                    : new Best((a, b) -> compare(b, a), deepCopy, type.box((double) ValueType.TOP));
        }
        Adding sum = new Adding(type == ValueType.LONG, type.box(0));
        return id.equals("sum") ? sum : new Averaging(sum, new Total(sum.empty, 0));
    }

    /** What Rust's clone does. It costs nothing, unless the value owns a buffer. */
    static Object copy(Object value) {
        return value instanceof String text ? new String(text.toCharArray()) : value;
    }

    @SuppressWarnings("unchecked") // Both values come from one type's box().
    private static int compare(Object a, Object b) {
        return ((Comparable<Object>) a).compareTo(b);
    }

    /** Empty is a value that loses to every input. */
    private record Best(Comparator<Object> order, boolean deepCopy, Object empty)
            implements Selective<Object, Object, Object> {
        @Override
        public Object unit(Object value) {
            return value;
        }

        @Override
        public boolean keepsNewer(Object older, Object newer) {
            return order.compare(newer, older) >= 0;
        }

        @Override
        public Object combine(Object older, Object newer) {
            Object winner = keepsNewer(older, newer) ? newer : older;
            return deepCopy ? copy(winner) : winner;
        }

        @Override
        public Object finalize(Object aggregate) {
            return aggregate;
        }
    }

    private record Adding(boolean longs, Object empty) implements Invertible<Object, Object, Object> {
        @Override
        public Object unit(Object value) {
            return value;
        }

        @Override
        public Object combine(Object a, Object b) {
            return longs ? (Object) ((Long) a + (Long) b) : ((BigDecimal) a).add((BigDecimal) b);
        }

        @Override
        public Object subtract(Object a, Object b) {
            return longs ? (Object) ((Long) a - (Long) b) : ((BigDecimal) a).subtract((BigDecimal) b);
        }

        @Override
        public Object finalize(Object aggregate) {
            return aggregate;
        }
    }

    private record Total(Object sum, int count) {}

    private record Averaging(Adding sums, Total empty) implements Invertible<Object, Total, Object> {
        @Override
        public Total unit(Object value) {
            return new Total(value, 1);
        }

        @Override
        public Total combine(Total a, Total b) {
            return new Total(sums.combine(a.sum, b.sum), a.count + b.count);
        }

        @Override
        public Total subtract(Total a, Total b) {
            return new Total(sums.subtract(a.sum, b.sum), a.count - b.count);
        }

        @Override
        public @Nullable Object finalize(Total total) {
            if (total.count == 0) {
                return null;
            }
            return total.sum instanceof BigDecimal sum
                    ? sum.divide(BigDecimal.valueOf(total.count), RoundingMode.HALF_EVEN)
                    : (Object) ((Long) total.sum / total.count);
        }
    }
}
