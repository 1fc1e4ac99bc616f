package swlab.engine.playback;

import java.util.BitSet;
import swlab.engine.scenario.Bisection;

/**
 * What every operation cost one lane.
 *
 * @param combines in the push or pop alone; a subtraction counts as one
 * @param comparisons in the push or pop alone
 * @param evals the combines of the eval that follows
 * @param rowEvals the same, but 0 after a pop that a push caused, where a program would not ask; totals count these
 * @param copies cells written
 * @param cells held afterwards
 * @param coins saved afterwards; -1 if the lane keeps none
 * @param updateSteps the steps of the push or pop, and {@code evalSteps} those of the eval
 */
public record Costs(
        Counts combines,
        Counts comparisons,
        Counts evals,
        Counts rowEvals,
        Counts copies,
        Counts cells,
        Counts coins,
        Counts updateSteps,
        Counts evalSteps,
        BitSet flips) {
    Costs() {
        this(
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new Counts(),
                new BitSet());
    }

    /** The steps of one operation, with its eval. */
    int steps(int operation) {
        return updateSteps.get(operation) + evalSteps.get(operation);
    }

    /** Combines and comparisons of one push or pop. */
    public int work(int operation) {
        return combines.get(operation) + comparisons.get(operation);
    }

    /** Combines and comparisons of the first pushes and pops, without their evals. */
    public long totalWork(int operations) {
        return combines.total(operations) + comparisons.total(operations);
    }

    /** The costliest push or pop in a range, both ends included. An algorithm either combines or compares. */
    public int worstWork(int from, int to) {
        return Math.max(combines.max(from, to), comparisons.max(from, to));
    }

    /** The first of the costliest pushes and pops among so many; 0 if none costs anything. */
    public int costliest(int operations) {
        int worst = worstWork(1, operations);
        return Bisection.first(0, operations, last -> worstWork(1, last) == worst);
    }

    public boolean hasFlip(int from, int to) {
        int next = flips.nextSetBit(from);
        return next >= 0 && next <= to;
    }
}
