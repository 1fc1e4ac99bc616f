package swlab.engine.exact;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The true quantile of a stretch of floats, by quickselect. */
final class QuantileStretches implements Stretches {
    private final List<Element> stream;
    private final Rank rank;
    private final NumberType numbers;
    private final SplittableRandom pivots = new SplittableRandom(1);
    private long[] keys = {};

    QuantileStretches(List<Element> stream, Rank rank, NumberType numbers) {
        this.stream = stream;
        this.rank = rank;
        this.numbers = numbers;
    }

    @Override
    public @Nullable Value result(int from, int to) {
        int count = to - from;
        if (count == 0) {
            return null;
        }
        if (keys.length < count) {
            keys = new long[count + count / 8];
        }
        for (int i = 0; i < count; i++) {
            double number = stream.get(from + i).number();
            if (Double.isNaN(number)) {
                return numbers.of(Double.NaN);
            }
            keys[i] = ordered(Double.doubleToLongBits(number));
        }
        int below = rank.below(count);
        select(below, count);
        long upper = keys[count - 1];
        for (int i = below + 1; i < count; i++) {
            upper = Math.min(upper, keys[i]);
        }
        return rank.between(value(keys[below]), value(upper), count, numbers);
    }

    /** Puts one place's key where sorting would, with none greater before it and none smaller after it. */
    private void select(int place, int count) {
        int low = 0;
        int high = count - 1;
        while (low < high) {
            long pivot = keys[pivots.nextInt(low, high + 1)];
            int left = low;
            int right = high;
            while (left <= right) {
                while (keys[left] < pivot) {
                    left++;
                }
                while (keys[right] > pivot) {
                    right--;
                }
                if (left <= right) {
                    long moved = keys[left];
                    keys[left++] = keys[right];
                    keys[right--] = moved;
                }
            }
            low = right < place ? left : low;
            high = place < left ? right : high;
        }
    }

    private Value value(long key) {
        return numbers.of(Double.longBitsToDouble(ordered(key)));
    }

    /** Turns a double's bits into a long that sorts as the double does, with -0 below 0, and turns that back. */
    private static long ordered(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }
}
