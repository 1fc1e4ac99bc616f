package swlab.feature.data.fast;

/** A queue of doubles in an array whose length is a power of two. Positions count up for ever, and may wrap. */
abstract class DoubleRing implements DoubleWindow {
    private double[] slots = new double[16];
    private int front;
    private int end;

    @Override
    public final int size() {
        return end - front;
    }

    /** Returns the value's position. */
    final int addLast(double x) {
        if (end - front == slots.length) {
            grow();
        }
        slots[end & (slots.length - 1)] = x;
        return end++;
    }

    /** Drops the oldest value, and returns its position. */
    final int dropFirst() {
        return front++;
    }

    final double removeFirst() {
        return at(dropFirst());
    }

    /** Appends values, and drops as many from the front. */
    final void shiftIn(double[] in, int from, int count) {
        int kept = Math.min(count, slots.length);
        int start = (end + count - kept) & (slots.length - 1);
        int beforeWrap = Math.min(kept, slots.length - start);
        System.arraycopy(in, from + count - kept, slots, start, beforeWrap);
        if (beforeWrap < kept) {
            System.arraycopy(in, from + count - kept + beforeWrap, slots, 0, kept - beforeWrap);
        }
        front += count;
        end += count;
    }

    /** The position of the oldest value. */
    final int front() {
        return front;
    }

    /** The array itself, for loops that cannot afford a mask for each value. */
    final double[] slots() {
        return slots;
    }

    final double at(int position) {
        return slots[position & (slots.length - 1)];
    }

    /** Index 0 is the oldest. */
    final double get(int index) {
        return at(front + index);
    }

    private void grow() {
        double[] larger = new double[2 * slots.length];
        for (int i = front; i != end; i++) {
            larger[i & (larger.length - 1)] = slots[i & (slots.length - 1)];
        }
        slots = larger;
    }
}
