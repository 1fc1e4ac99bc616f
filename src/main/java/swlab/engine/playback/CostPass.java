package swlab.engine.playback;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Cells;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.JavaSource;
import swlab.engine.lane.Lane;
import swlab.engine.lane.State;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Watchable;

/** The first pass of a {@link Run}: it counts what each operation costs, and finds where a wrong algorithm goes wrong. */
final class CostPass<A> implements Trace.Listener {
    private static final Messages TEXT = Messages.of(CostPass.class);
    private static final int STRIDE = 64;

    /**
     * Only the work of an eval beyond this amount counts towards the limit. In practice only evals that scan exceed it.
     */
    private static final int FREE_EVAL_WORK = 64;

    private final Algorithm algorithm;
    private final Lane<A> lane;
    private final LabAggregation<A> aggregation;
    private final Operations operations;
    private final Costs costs;
    private final List<@Nullable Value> resultsAfterPushes;
    private final CountingAggregation<A> counting;
    private final Watchable<Element, A, Value> window;
    private final Cells<Element, A> cells = new Cells<>();
    private final @Nullable FirstWrong firstWrong;
    private @Nullable Breakdown<A> breakdown;
    private int done;
    private int steps;
    private int copies;
    private int stepsOfEmptyScan;

    /** Fills in the costs and, for an algorithm that compares or is faulty, the results. */
    CostPass(
            Algorithm algorithm,
            LabAggregation<A> aggregation,
            Operations operations,
            Costs costs,
            List<@Nullable Value> resultsAfterPushes) {
        this.algorithm = algorithm;
        this.lane = algorithm.lane();
        this.aggregation = aggregation;
        this.operations = operations;
        this.costs = costs;
        this.resultsAfterPushes = resultsAfterPushes;
        this.counting = new CountingAggregation<>(aggregation);
        this.window = algorithm.counted(counting, new Trace(this));
        this.firstWrong = algorithm.isFaulty() ? new FirstWrong(aggregation, operations) : null;
    }

    void run(Checkpoints<A> checkpoints, Runnable nowAndThen) {
        if (algorithm.scansOnEval()) {
            window.eval();
            stepsOfEmptyScan = steps;
        }
        long weight = aggregation.weight(operations.largestWindow());
        long work = 0;
        while (done < operations.count()) {
            done++;
            work += weight * (update() + Math.max(0, eval() - FREE_EVAL_WORK));
            if (work > Run.WORK_LIMIT) {
                throw new BadInput(TEXT.get("tooSlow", algorithm.title(), aggregation.title(), Messages.count(done)));
            }
            int held = cells.count(window);
            costs.cells().add(held);
            costs.coins().add(lane.coins(cells));
            if (done % STRIDE == 0 && breakdown == null) {
                checkpoints.offer(done, window, held, work);
                nowAndThen.run();
            }
        }
    }

    @Nullable
    Breakdown<A> breakdown() {
        return breakdown;
    }

    int firstWrong() {
        return firstWrong == null ? 0 : firstWrong.operation();
    }

    @Override
    public void on(String step, int detail) {
        steps++;
        copies += lane.copies(step);
        if (lane.startsFlip(step)) {
            costs.flips().set(done);
        }
    }

    /** Does the push or pop, and returns its work. */
    private long update() {
        long combines = counting.combines();
        long comparisons = counting.comparisons();
        steps = 0;
        copies = 0;
        try {
            if (breakdown == null) {
                Run.apply(operations, window, done);
            }
        } catch (RuntimeException thrown) {
            breakDown(thrown);
        }
        costs.combines().add(counting.combines() - combines);
        costs.comparisons().add(counting.comparisons() - comparisons);
        costs.copies().add(copies);
        costs.updateSteps().add(Math.max(1, steps));
        return counting.work() - combines - comparisons;
    }

    /** Counts the eval, and returns the work that this took. */
    private long eval() {
        if (breakdown != null || algorithm.scansOnEval()) {
            addEval(breakdown != null ? 0 : window.size(), breakdown != null ? 0 : window.size() + stepsOfEmptyScan);
            return 0;
        }
        long before = counting.work();
        boolean keepsResults = algorithm.compares() || algorithm.isFaulty();
        steps = 0;
        counting.setDry(!keepsResults);
        try {
            Value result = window.eval();
            if (keepsResults && operations.isPush(done)) {
                resultsAfterPushes.add(result);
            }
            if (firstWrong != null) {
                firstWrong.check(done, result);
            }
        } catch (RuntimeException thrown) {
            breakDown(thrown);
        }
        counting.setDry(false);
        addEval(counting.work() - before, Math.max(1, steps));
        return counting.work() - before;
    }

    private void addEval(long work, int itsSteps) {
        costs.evals().add(work);
        costs.rowEvals().add(operations.get(done).automatic() ? 0 : work);
        costs.evalSteps().add(itsSteps);
    }

    /**
     * Notes that the algorithm threw. BadInput comes from the aggregation and is about the input, so it is passed on.
     */
    private void breakDown(RuntimeException thrown) {
        if (thrown instanceof BadInput) {
            throw thrown;
        }
        String step = JavaSource.stepOf(thrown, window.getClass()).orElse("");
        breakdown = new Breakdown<>(done, step, thrown, new State<>(window, aggregation));
        steps++;
    }
}
