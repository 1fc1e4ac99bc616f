package swlab.feature.data.fast;

import java.util.Arrays;

/**
 * Min or max by a deque that is built lazily. A push only notes the largest value not yet scanned. When that one leaves,
 * one backward scan collects the candidates behind it. No value is scanned twice, and on random input nearly every
 * branch goes the same way, whereas a plain deque makes the processor guess how many entries each push will drop.
 */
final class ExtremeWindow extends DoubleRing {
    /** Min is the negated max of the negated values. Double.compare puts NaN on top either way. */
    private final double sign;

    /** Positions of the suffix maxima of the scanned values, the oldest and largest on top. */
    private int[] candidates = new int[16];

    private int candidateCount;
    private double bestUnscanned = Double.NEGATIVE_INFINITY;
    private int bestUnscannedAt;
    private double best = Double.NEGATIVE_INFINITY;
    private int bestAt;

    ExtremeWindow(boolean max) {
        sign = max ? 1 : -1;
    }

    @Override
    public void push(double value) {
        double x = sign * value;
        int position = addLast(value);
        if (x < bestUnscanned || Double.compare(x, bestUnscanned) < 0) {
            return;
        }
        bestUnscanned = x;
        bestUnscannedAt = position;
        if (Double.compare(x, best) >= 0) {
            best = x;
            bestAt = position;
            candidateCount = 0;
        }
    }

    @Override
    public void pop() {
        if (dropFirst() == bestAt) {
            replaceBest();
        }
    }

    @Override
    public double eval() {
        return sign * best;
    }

    /** Most values neither beat the unscanned ones nor make the best one leave. A stretch of those is just copied. */
    @Override
    public int slide(double[] in, int from, int to, double[] out) {
        int i = from;
        while (i < to && !Double.isNaN(in[i])) {
            int end = i;
            if (sign * in[i] < bestUnscanned) {
                end = bestAt == front()
                        ? descend(in, i, to, out)
                        : passQuietly(in, i, i + Math.min(to - i, bestAt - front()), out);
            }
            if (end > i) {
                shiftIn(in, i, end - i);
                i = end;
            } else {
                pop();
                push(in[i]);
                out[i++] = eval();
            }
        }
        return i;
    }

    private int passQuietly(double[] in, int from, int to, double[] out) {
        double result = eval();
        double bound = bestUnscanned;
        double factor = sign;
        int i = from;
        for (; i < to && factor * in[i] < bound; i++) {
            out[i] = result;
        }
        return i;
    }

    /** While values fall, the best leaves at every step and the candidate right behind it takes over. */
    private int descend(double[] in, int from, int to, double[] out) {
        double bound = bestUnscanned;
        double factor = sign;
        int top = candidateCount - 1;
        int position = bestAt;
        int i = from;
        for (; i < to && top > 0 && candidates[top - 1] == position + 1 && factor * in[i] < bound; i++) {
            double next = at(position + 1);
            if (!(factor * next > bound)) {
                break;
            }
            out[i] = next;
            position++;
            top--;
        }
        candidateCount = top + 1;
        bestAt = position;
        best = factor * at(position);
        return i;
    }

    private void replaceBest() {
        if (candidateCount == 0) {
            scan();
        } else {
            candidateCount--;
        }
        if (candidateCount > 0 && Double.compare(sign * at(candidates[candidateCount - 1]), bestUnscanned) > 0) {
            bestAt = candidates[candidateCount - 1];
            best = sign * at(bestAt);
        } else {
            bestAt = bestUnscannedAt;
            best = bestUnscanned;
            candidateCount = 0;
        }
    }

    private void scan() {
        double[] slots = slots();
        int oldest = bestAt + 1;
        double largest = Double.NEGATIVE_INFINITY;
        for (int left = size(); left > 0; ) {
            int top = (oldest + left - 1) & (slots.length - 1);
            int bottom = Math.max(0, top - left + 1);
            for (int slot = top; slot >= bottom; slot--) {
                double x = sign * slots[slot];
                if (!(x < largest) && Double.compare(x, largest) > 0) {
                    addCandidate(oldest + left - 1 - (top - slot));
                    largest = x;
                }
            }
            left -= top - bottom + 1;
        }
        bestUnscanned = Double.NEGATIVE_INFINITY;
        bestUnscannedAt = oldest + size() - 1;
    }

    private void addCandidate(int position) {
        if (candidateCount == candidates.length) {
            candidates = Arrays.copyOf(candidates, 2 * candidateCount);
        }
        candidates[candidateCount++] = position;
    }
}
