package swlab.feature.data.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Cancellation;
import swlab.feature.csv.Gap;
import swlab.feature.data.Dataset;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;

/** Values to run a program on: some rows of the user's file, or a test input that was made up. */
final class CheckedSeries {
    private final double[] values;
    private final long[] ticks;
    private final int[] rows;
    private final @Nullable Dataset source;

    private CheckedSeries(double[] values, long[] ticks, int[] rows, @Nullable Dataset source) {
        this.values = values;
        this.ticks = ticks;
        this.rows = rows;
        this.source = source;
    }

    static CheckedSeries of(Dataset data) {
        int[] rows = IntStream.range(0, data.size()).toArray();
        long[] ticks =
                data.isTimed() ? IntStream.of(rows).mapToLong(data::ticks).toArray() : new long[0];
        return new CheckedSeries(data.values(), ticks, rows, data);
    }

    /** The times are in nanoseconds; there may be none. */
    static CheckedSeries madeUp(double[] values, long[] ticks) {
        return new CheckedSeries(
                values, ticks, IntStream.range(0, values.length).toArray(), null);
    }

    int size() {
        return rows.length;
    }

    double value(int i) {
        return values[i];
    }

    long ticks(int i) {
        return ticks.length == 0 ? 0 : ticks[i];
    }

    /** The time on the file's own clock. */
    double seconds(int i) {
        return source == null ? ticks(i) / 1e9 : source.time(rows[i]);
    }

    @Nullable
    String word(int i) {
        return source == null || source.isExact() ? null : source.word(rows[i]);
    }

    /** Whether a fresh window begins here. */
    boolean startsKey(int i) {
        return i == 0 || (source != null && source.key(rows[i]) != source.key(rows[i - 1]));
    }

    /** Where its values stand in the file's dataset. */
    int[] rows() {
        return rows;
    }

    CheckedSeries keep(IntPredicate kept) {
        int[] chosen = IntStream.range(0, size()).filter(kept).toArray();
        return new CheckedSeries(
                IntStream.of(chosen).mapToDouble(this::value).toArray(),
                ticks.length == 0
                        ? ticks
                        : IntStream.of(chosen).mapToLong(this::ticks).toArray(),
                IntStream.of(chosen).map(i -> rows[i]).toArray(),
                source);
    }

    CheckedSeries head(int count) {
        return count >= size() ? this : new CheckedSeries(values, ticks, Arrays.copyOf(rows, count), source);
    }

    CheckedSeries map(DoubleUnaryOperator change) {
        return new CheckedSeries(Arrays.stream(values, 0, size()).map(change).toArray(), ticks, rows, source);
    }

    CheckedSeries withTicks(long[] others) {
        return new CheckedSeries(values, others, rows, source);
    }

    /** Whether an earlier value of the same key is still in the window that ends at a later one. */
    boolean holds(Rolling rolling, int earlier, int later) {
        return (rolling.isTimed() ? ticks(later) - ticks(earlier) : later - earlier) < rolling.span();
    }

    /** The most rows that any window holds. */
    int longestWindow(Rolling rolling) {
        int longest = 0;
        for (int i = 0, oldest = 0; i < size(); i++) {
            oldest = startsKey(i) ? i : oldest;
            while (!holds(rolling, oldest, i)) {
                oldest++;
            }
            longest = Math.max(longest, i - oldest + 1);
        }
        return longest;
    }

    /** The right results. */
    double[] truth(Rolling rolling) {
        Cancellation.check();
        double[] results = new double[size()];
        Roller roller = Roller.careful(rolling);
        for (int i = 0; i < results.length; i++) {
            roller = i > 0 && startsKey(i) ? Roller.careful(rolling) : roller;
            results[i] = roller.next(ticks(i), value(i), word(i));
        }
        return results;
    }

    /** The rows whose window is not full, for which many programs give no result. */
    BitSet notFull(Rolling rolling) {
        BitSet found = new BitSet();
        int start = 0;
        int lastGap = -1;
        for (int i = 0; i < size(); i++) {
            start = startsKey(i) ? i : start;
            lastGap = Gap.is(value(i)) ? i : Math.max(lastGap, start - 1);
            if (rolling.isTimed() ? holds(rolling, start, i) : i - lastGap < rolling.span()) {
                found.set(i);
            }
        }
        return found;
    }
}
