package swlab.engine.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One count for each operation, numbered from 1. Most counts take a byte or less, so that long runs fit in memory. */
public final class Counts {
    private static final int BLOCK = 128;
    private static final int[] NOT_WIDE = {};
    private static final byte[] NO_BYTES = {};

    /**
     * The counts of one block. In a full window pops and pushes take turns, so most blocks share the pattern of the
     * block before.
     */
    private static final class Pattern {
        private final int least;
        private final int greatest;
        private final long total;
        private final byte[] lowBytes;
        private final int[] wide;

        Pattern(int[] counts) {
            int low = counts[0];
            int high = counts[0];
            long sum = 0;
            byte[] bytes = new byte[BLOCK];
            for (int i = 0; i < counts.length; i++) {
                low = Math.min(low, counts[i]);
                high = Math.max(high, counts[i]);
                sum += counts[i];
                bytes[i] = (byte) counts[i];
            }
            this.least = low;
            this.greatest = high;
            this.total = sum;
            this.wide = high - low > 255 ? counts.clone() : NOT_WIDE;
            this.lowBytes = high == low || wide.length > 0 ? NO_BYTES : bytes;
        }

        int get(int index) {
            return wide.length > 0
                    ? wide[index]
                    : lowBytes.length > 0 ? least + ((lowBytes[index] - least) & 0xFF) : least;
        }
    }

    private record Block(Pattern counts, long totalBefore, int greatestSoFar) {}

    private final List<Block> blocks = new ArrayList<>();
    private int[] open = new int[BLOCK];
    private int[] closed = new int[BLOCK];
    private long totalBeforeOpen;
    private int filled;

    void add(long count) {
        open[filled++] = (int) count;
        if (filled == BLOCK) {
            close();
        }
    }

    private void close() {
        Block last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
        Pattern counts = last != null && Arrays.equals(open, closed) ? last.counts : new Pattern(open);
        blocks.add(new Block(
                counts,
                totalBeforeOpen,
                Math.max(counts.greatest, last == null ? counts.greatest : last.greatestSoFar)));
        totalBeforeOpen += counts.total;
        int[] spare = closed;
        closed = open;
        open = spare;
        filled = 0;
    }

    /** Returns the count of an operation. Operation 0 is the start, and its count is 0. */
    public int get(int operation) {
        int index = operation - 1;
        return index < 0
                ? 0
                : index / BLOCK < blocks.size()
                        ? blocks.get(index / BLOCK).counts.get(index % BLOCK)
                        : open[index % BLOCK];
    }

    /** The sum over the first operations. */
    public long total(int operations) {
        int block = operations / BLOCK;
        long sum = block < blocks.size() ? blocks.get(block).totalBefore : totalBeforeOpen;
        for (int operation = block * BLOCK + 1; operation <= operations; operation++) {
            sum += get(operation);
        }
        return sum;
    }

    /** The greatest count from one operation to another, both included; 0 if there is none. */
    public int max(int from, int to) {
        int leading = from <= 1 ? Math.min(Math.max(0, to) / BLOCK, blocks.size()) : 0;
        int greatest = leading > 0 ? blocks.get(leading - 1).greatestSoFar : 0;
        int operation = Math.max(leading * BLOCK + 1, from);
        while (operation <= to) {
            int index = (operation - 1) / BLOCK;
            Pattern block = index < blocks.size() ? blocks.get(index).counts : null;
            boolean settled = block != null
                    && (block.greatest <= greatest
                            || block.least == block.greatest
                            || ((operation - 1) % BLOCK == 0 && operation + BLOCK - 1 <= to));
            greatest = Math.max(greatest, block != null && settled ? block.greatest : get(operation));
            operation = settled ? (index + 1) * BLOCK + 1 : operation + 1;
        }
        return greatest;
    }
}
