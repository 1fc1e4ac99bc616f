package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.RecentResults;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Watchable;

/**
 * Copies of a run's window, from which any other point is reached by running on. Flips and drift depend on history, so
 * a window cannot be rebuilt from its contents. No window that is kept here is ever changed.
 */
final class Checkpoints<A> {
    /** The checkpoints are spaced so that together they hold about this many cells. */
    private static final long CELLS = 1_000_000;

    /** A checkpoint is also made after this much work, counted in additions, so that no seek takes long. */
    private static final long MOST_WORK_BETWEEN = 10_000_000;

    private static final int FEWEST_OPERATIONS_BETWEEN = 64;
    private static final int UNINTERRUPTED = 1024;

    private final Algorithm algorithm;
    private final LabAggregation<A> aggregation;
    private final Operations operations;
    private final long weight;
    private final NavigableMap<Integer, Watchable<Element, A, Value>> kept = new TreeMap<>();
    private final RecentResults<Watchable<Element, A, Value>> recent = new RecentResults<>();
    private int last;
    private long workAtLast;

    Checkpoints(Algorithm algorithm, LabAggregation<A> aggregation, Operations operations) {
        this.algorithm = algorithm;
        this.aggregation = aggregation;
        this.operations = operations;
        this.weight = aggregation.weight(operations.largestWindow());
        kept.put(0, empty());
    }

    /** The first pass offers its window again and again. A copy is kept if the last one lies far enough back. */
    void offer(int done, Watchable<Element, A, Value> window, int cells, long workSoFar) {
        long spacing = (cells * weight + FEWEST_OPERATIONS_BETWEEN) * operations.count() / CELLS;
        if (done - last >= FEWEST_OPERATIONS_BETWEEN + spacing || workSoFar - workAtLast > MOST_WORK_BETWEEN) {
            kept.put(done, copyOf(window));
            last = done;
            workAtLast = workSoFar;
        }
    }

    /**
     * Returns the window after some operations. Callers may read or copy it, but not change it. A long replay can be
     * cancelled.
     */
    Watchable<Element, A, Value> after(int done) {
        Map.Entry<Integer, Watchable<Element, A, Value>> nearest = requireNonNull(kept.floorEntry(done));
        Map.Entry<Integer, Watchable<Element, A, Value>> visited = recent.floor(done);
        if (visited != null && visited.getKey() > nearest.getKey()) {
            nearest = visited;
        }
        if (nearest.getKey() == done) {
            return nearest.getValue();
        }
        Watchable<Element, A, Value> window = copyOf(nearest.getValue());
        for (int operation = nearest.getKey() + 1; operation <= done; operation++) {
            if ((operation - nearest.getKey()) % UNINTERRUPTED == 0) {
                Cancellation.check();
            }
            Run.apply(operations, window, operation);
        }
        return recent.put(done, window);
    }

    /** Whether a checkpoint lies between two operations, so that starting from it is shorter than running on. */
    boolean hasOneBetween(int done, int wanted) {
        return requireNonNull(kept.floorKey(wanted)) > done + 1;
    }

    private Watchable<Element, A, Value> copyOf(Watchable<Element, A, Value> window) {
        Watchable<Element, A, Value> copy = empty();
        copy.copyFrom(window);
        return copy;
    }

    private Watchable<Element, A, Value> empty() {
        return algorithm.counted(new CountingAggregation<>(aggregation), Trace.OFF);
    }
}
