package swlab.engine.exact;

import java.util.Arrays;

/**
 * How often each long occurs, by linear probing. A HashMap of a large window, built anew at every seek, makes the
 * collector pause for longer than the seek takes.
 */
final class Tally {
    private long[] keys = new long[16];
    /** One more than the count, so that 0 is a free slot. */
    private int[] counts = new int[16];

    private int size;
    /** Slots that hold a key, including those whose count has fallen to 0. */
    private int taken;

    /** How many different keys occur. */
    int size() {
        return size;
    }

    void clear() {
        Arrays.fill(counts, 0);
        size = 0;
        taken = 0;
    }

    /** A key's count must not fall below 0. */
    void change(long key, int by) {
        int slot = slotOf(key);
        if (counts[slot] == 0) {
            keys[slot] = key;
            counts[slot] = 1;
            taken++;
        }
        size -= counts[slot] > 1 ? 1 : 0;
        counts[slot] += by;
        size += counts[slot] > 1 ? 1 : 0;
        if (2 * taken > keys.length) {
            rebuild();
        }
    }

    private int slotOf(long key) {
        long mixed = (key ^ (key >>> 32)) * 0x9E3779B97F4A7C15L;
        int slot = (int) (mixed >>> (Long.SIZE - Integer.numberOfTrailingZeros(keys.length)));
        while (counts[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void rebuild() {
        long[] oldKeys = keys;
        int[] oldCounts = counts;
        keys = new long[Integer.highestOneBit(6 * Math.max(size, 4))];
        counts = new int[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldCounts[old] > 1) {
                int slot = slotOf(oldKeys[old]);
                keys[slot] = oldKeys[old];
                counts[slot] = oldCounts[old];
            }
        }
        taken = size;
    }
}
