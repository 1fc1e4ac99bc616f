package swlab.engine.aggregation;

import com.dynatrace.hash4j.distinctcount.HyperLogLog;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable HyperLogLog. A hash picks a register, which keeps the longest run of leading zeros seen, plus one. */
final class Registers {
    private static final int INDEX_BITS = 6;
    private static final int REGISTER_BITS = 6;
    private static final int SEVERAL = -1;
    static final int COUNT = 1 << INDEX_BITS;
    static final Registers EMPTY = new Registers(HyperLogLog.create(INDEX_BITS), 0);

    /** One value sets one register to one level, so there are few such sketches and all windows share them. */
    private static final Registers[] UNITS = IntStream.range(0, COUNT * Long.SIZE)
            .mapToObj(i -> unit(i / Long.SIZE, i % Long.SIZE))
            .toArray(Registers[]::new);

    private final HyperLogLog sketch;
    private final int onlyIndex;

    private Registers(HyperLogLog sketch, int onlyIndex) {
        this.sketch = sketch;
        this.onlyIndex = onlyIndex;
    }

    static Registers of(long hash) {
        int zeros = Math.min(Long.numberOfLeadingZeros(hash << INDEX_BITS), Long.SIZE - 1);
        return UNITS[(int) (hash >>> -INDEX_BITS) * Long.SIZE + zeros];
    }

    private static Registers unit(int index, int zeros) {
        long hash = ((long) index << -INDEX_BITS) | (Long.MIN_VALUE >>> zeros >>> INDEX_BITS);
        return new Registers(HyperLogLog.create(INDEX_BITS).add(hash), index);
    }

    /** Takes the higher of each pair of registers. Usually one operand adds nothing, and the other is returned. */
    Registers union(Registers other) {
        if (other.onlyIndex != SEVERAL && covers(other)) {
            return this;
        }
        if (onlyIndex != SEVERAL && other.covers(this)) {
            return other;
        }
        Registers union = new Registers(sketch.copy().add(other.sketch), SEVERAL);
        return union.equals(this) ? this : union.equals(other) ? other : union;
    }

    long estimate() {
        return Math.round(sketch.getDistinctCountEstimate());
    }

    /** The library packs the registers lowest bit first. */
    int level(int index) {
        byte[] state = sketch.getState();
        int bit = index * REGISTER_BITS;
        int next = Math.min(bit / Byte.SIZE + 1, state.length - 1);
        int pair = (state[bit / Byte.SIZE] & 0xFF) | (state[next] << Byte.SIZE);
        return (pair >> (bit % Byte.SIZE)) & ((1 << REGISTER_BITS) - 1);
    }

    private boolean covers(Registers unit) {
        return level(unit.onlyIndex) >= unit.level(unit.onlyIndex);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Registers that && Arrays.equals(sketch.getState(), that.sketch.getState());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(sketch.getState());
    }
}
