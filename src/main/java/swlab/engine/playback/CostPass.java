package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/** Runs one algorithm over the whole run, a stride at a time, and fills in its track's costs, checkpoints and long flips. */
final class CostPass<A, W extends Window<Element, Value>> implements Trace.Listener {
    private static final Messages TEXT = Messages.of(CostPass.class);
    private static final int STRIDE = 64;

    /** All checkpoints of a small window together hold about this many references. */
    private static final long CHECKPOINT_CELLS = 1_000_000;
    /** A checkpoint is also due after this much work, which bounds a seek. */
    private static final long WORK_BETWEEN_CHECKPOINTS = 2_500_000;
    /** Checkpoints of a large window share most of their cells, so they can be this close. */
    private static final long WORK_BETWEEN_SHARED_CHECKPOINTS = 60_000;
    /** What a push or a pop costs besides its combines. */
    private static final long REPLAY_WORK = 4;

    private final Algorithm algorithm;
    private final Lane<A, W> lane;
    private final LabAggregation<A> aggregation;
    private final CountingAggregation<A> meter;
    private final Operations operations;
    private final Costs costs;
    private final Map<Integer, W> checkpoints;
    private final Map<Integer, List<A>> longFlips;
    private final List<A> notes = new ArrayList<>();
    private final W window;
    private final long weight;
    private int done;
    private long work;
    private int checkpoint;
    private long workAtCheckpoint;
    private int copies;

    /** The checkpoints must hold the empty window, at 0. */
    CostPass(
            Algorithm algorithm,
            Lane<A, W> lane,
            LabAggregation<A> aggregation,
            CountingAggregation<A> meter,
            Operations operations,
            Costs costs,
            Map<Integer, W> checkpoints,
            Map<Integer, List<A>> longFlips) {
        this.algorithm = algorithm;
        this.lane = lane;
        this.aggregation = aggregation;
        this.meter = meter;
        this.operations = operations;
        this.costs = costs;
        this.checkpoints = checkpoints;
        this.longFlips = longFlips;
        // Only a copy shares its cells with its own copies.
        this.window = lane.copy(requireNonNull(checkpoints.get(0)));
        this.weight = aggregation.weight(operations.largestWindow());
    }

    /** Does a stride of operations, and says whether any are left. Throws {@link BadInput} past the limit of work. */
    boolean advance() {
        for (int last = Math.min(done + STRIDE, operations.count()); done < last; ) {
            work += weight * measure(++done);
            if (work > Track.WORK_LIMIT) {
                throw new BadInput(TEXT.get("tooSlow", algorithm.title(), aggregation.title(), Messages.count(done)));
            }
            if (notes.size() > Track.LARGE_WINDOW) {
                longFlips.put(done, List.copyOf(notes));
                keep();
            }
            notes.clear();
        }
        long spacing = STRIDE + (lane.cells(window) * weight + STRIDE) * operations.count() / CHECKPOINT_CELLS;
        long longest = window.size() > Track.LARGE_WINDOW ? WORK_BETWEEN_SHARED_CHECKPOINTS : WORK_BETWEEN_CHECKPOINTS;
        if (done - checkpoint >= spacing || work - workAtCheckpoint + REPLAY_WORK * (done - checkpoint) > longest) {
            keep();
        }
        return done < operations.count();
    }

    @Override
    public void on(Enum<?> step, int detail) {
        copies += lane.copies(step);
        if (lane.startsFlip(step)) {
            costs.flips().set(done);
        }
    }

    private void keep() {
        checkpoints.put(done, lane.copy(window));
        checkpoint = done;
        workAtCheckpoint = work;
    }

    /** Does an operation, records its costs, and returns the work of its push or pop. */
    private long measure(int operation) {
        long combines = meter.combines();
        long comparisons = meter.comparisons();
        copies = 0;
        meter.follow(notes);
        Track.apply(operations, window, operation);
        meter.follow(null);
        costs.combines().add(meter.combines() - combines);
        costs.comparisons().add(meter.comparisons() - comparisons);
        costs.copies().add(copies);
        costs.cells().add(lane.cells(window));
        costs.coins().add(lane.coins(window));
        long updated = meter.work();
        if (algorithm.scansOnEval()) {
            costs.evals().add(window.size());
        } else {
            meter.setDry(true);
            window.eval();
            meter.setDry(false);
            costs.evals().add(meter.work() - updated);
        }
        return updated - combines - comparisons;
    }
}
