package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Watchable;

/**
 * Runs an operation again from a checkpoint, notes what the algorithm reports, and stops it at the step that is wanted.
 * A step reads the replay's own window, so it is valid only until the next step is asked for.
 */
final class Replay<A> implements Trace.Listener {
    /** A long flip keeps the operands of only its first and its latest steps, since each holds an aggregate. */
    private static final int OPERANDS_AT_EACH_END = 256;

    private static final int NOWHERE = -1;

    /** This is thrown through the algorithm to stop it in the middle of a method. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private final Run<A> run;
    private final CountingAggregation<A> counting;
    private final Watchable<Element, A, Value> window;
    private int done = NOWHERE;
    private @Nullable List<Event<A>> events;
    private long workBefore;
    private int wanted;
    private int lastOfPhase;

    Replay(Run<A> run) {
        this.run = run;
        this.counting = new CountingAggregation<>(run.aggregation());
        this.window = run.algorithm().counted(counting, new Trace(this));
    }

    LaneFrame<A> frame(int operation, int steps, boolean waiting) {
        return new LaneFrame<>(run, step(operation, steps, waiting));
    }

    Step<A> step(int operation, int steps, boolean waiting) {
        List<Event<A>> taken = new ArrayList<>(steps);
        boolean whole = steps == run.costs().steps(operation);
        if (run.isBrokenAt(operation - 1)) {
            Breakdown<A> breakdown = requireNonNull(run.breakdown());
            taken.add(counting.event(breakdown.step(), 0, counting.work()));
            return step(operation, taken, breakdown.state(), true, null, waiting);
        }
        moveTo(Math.max(0, operation - 1));
        Value result = operation == 0 ? resultAtStart() : take(operation, steps, taken);
        done = whole && !run.isBrokenAt(operation) ? operation : NOWHERE;
        return step(operation, taken, new State<>(window, run.aggregation()), whole, result, waiting);
    }

    @Override
    public void on(String name, int detail) {
        if (events != null) {
            events.add(counting.event(name, detail, workBefore));
            counting.setRecording(
                    events.size() < OPERANDS_AT_EACH_END || wanted - events.size() <= OPERANDS_AT_EACH_END);
            // After its last step, a method is allowed to return normally.
            if (events.size() == wanted && wanted != lastOfPhase) {
                throw new Stop();
            }
        }
    }

    private void moveTo(int target) {
        if (done == NOWHERE || done > target || run.checkpoints().hasOneBetween(done, target)) {
            window.copyFrom(run.checkpoints().after(target));
            done = target;
        }
        while (done < target) {
            Run.apply(run.operations(), window, ++done);
        }
    }

    /** Returns the result if the steps include the whole eval. */
    private @Nullable Value take(int operation, int steps, List<Event<A>> taken) {
        events = taken;
        wanted = steps;
        workBefore = counting.work();
        counting.setRecording(true);
        try {
            lastOfPhase = run.costs().updateSteps().get(operation);
            Run.apply(run.operations(), window, operation);
            fillPhase(taken, run.operations().isPush(operation) ? "PUSH" : "POP");
            if (steps == lastOfPhase) {
                return null;
            }
            lastOfPhase = run.costs().steps(operation);
            Value result = window.eval();
            fillPhase(taken, "EVAL");
            return result;
        } catch (Stop reached) {
            return null;
        } catch (RuntimeException thrown) {
            if (!run.isBrokenAt(operation)) {
                throw thrown;
            }
            fillPhase(taken, requireNonNull(run.breakdown()).step());
            return null;
        } finally {
            events = null;
            counting.setRecording(false);
        }
    }

    /** Gives one step to a method that reported none, or that threw. */
    private void fillPhase(List<Event<A>> taken, String name) {
        if (taken.size() < lastOfPhase) {
            taken.add(counting.event(name, 0, workBefore));
        }
    }

    private @Nullable Value resultAtStart() {
        return run.algorithm().isFaulty() ? run.aggregation().finalize(counting.empty()) : window.eval();
    }

    private Step<A> step(
            int operation,
            List<Event<A>> taken,
            State<A> state,
            boolean whole,
            @Nullable Value result,
            boolean waiting) {
        Operations operations = run.operations();
        return new Step<>(
                run.algorithm(),
                run.words(),
                operation == 0 ? Step.Kind.START : operations.isPush(operation) ? Step.Kind.PUSH : Step.Kind.POP,
                operations.first(operation),
                operations.end(operation),
                taken,
                state,
                whole,
                result,
                waiting,
                run);
    }
}
