package swlab.feature.bench.subject;

import java.util.function.LongBinaryOperator;

/** The checksum that every pass must arrive at, found in plain long arithmetic with none of the algorithms under test. */
public final class Expected {
    private Expected() {}

    public static long checksum(Aggregate aggregate, ValueType type, long[] numbers, int window) {
        return checksum(aggregate, type.arithmetic(), numbers, window);
    }

    private static <T> long checksum(Aggregate aggregate, Arithmetic<T> arithmetic, long[] numbers, int window) {
        long[] results = switch (aggregate) {
            case MAX -> extremes(numbers, window, Math::max);
            case MIN -> extremes(numbers, window, Math::min);
            case SUM, MEAN -> sums(numbers, window);
        };
        long checksum = 0;
        long digest = 0;
        for (int i = 0; i < results.length; i++) {
            if (aggregate == Aggregate.MEAN) {
                digest = arithmetic.digest(arithmetic.divide(arithmetic.of(results[i]), Math.min(i + 1, window)));
            } else if (i == 0 || results[i] != results[i - 1]) {
                digest = arithmetic.digest(arithmetic.of(results[i]));
            }
            checksum = Loop.fold(checksum, digest);
        }
        return checksum;
    }

    private static long[] sums(long[] numbers, int window) {
        long[] sums = numbers.clone();
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1] - (i >= window ? numbers[i - window] : 0);
        }
        return sums;
    }

    /** Cut into blocks of one window, every window is the end of one block and the start of the next. */
    private static long[] extremes(long[] numbers, int window, LongBinaryOperator best) {
        long[] results = numbers.clone();
        for (int start = 0; start < numbers.length; start += window) {
            int end = Math.min(numbers.length, start + window);
            for (int i = start + 1; i < end; i++) {
                results[i] = best.applyAsLong(results[i - 1], numbers[i]);
            }
            long tail = numbers[Math.max(0, start - 1)];
            for (int oldest = start - 1; start > 0 && oldest > start - window; oldest--) {
                tail = best.applyAsLong(tail, numbers[oldest]);
                int newest = oldest + window - 1;
                if (newest < end) {
                    results[newest] = best.applyAsLong(tail, results[newest]);
                }
            }
        }
        return results;
    }
}
