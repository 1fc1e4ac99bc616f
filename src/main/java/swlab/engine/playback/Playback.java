package swlab.engine.playback;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.Tape;
import swlab.engine.playback.floats.Errors;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * A scenario made ready to watch. Lanes keep in lock-step in two phases, the push or pop and then the eval; a lane that
 * finishes a phase early waits.
 */
public final class Playback implements Playable<Frame> {

    /** A run of so few operations is over before cancelling it would help. */
    private static final int UNINTERRUPTED = 4096;

    /** Above this window size, weighted by the cost of a combine, a flip, a scan or a seek takes noticeable time. */
    private static final int LARGE_WINDOW = 5_000;

    private static final Messages TEXT = Messages.of(Playback.class);

    private final Scenario scenario;
    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private final Tape tape;
    private final List<Run<?>> runs;
    private final ExactCursor exact;
    private final Referee referee;
    private final boolean hasReference;
    private final boolean knowsExact;
    private final boolean mayRound;
    private volatile @Nullable Errors errors;

    private Playback(Scenario scenario, Runnable nowAndThen) {
        this.scenario = scenario;
        this.aggregation = scenario.createAggregation();
        List<Algorithm> algorithms = algorithms(scenario, aggregation);
        this.operations = Operations.of(scenario);
        this.hasReference = aggregation.reference() != null;
        this.knowsExact = hasReference || algorithms.stream().anyMatch(Algorithm::isFaulty);
        this.exact = knowsExact && !hasReference
                ? ExactCursor.ofAny(aggregation, operations)
                : new ExactCursor(aggregation, operations);
        this.referee = new Referee(aggregation, operations);
        this.tape = Tape.of(operations, aggregation, this::judge);
        this.mayRound = hasReference
                && (aggregation.is(Trait.APPROXIMATE)
                        || aggregation.roundsIntegers()
                        || operations.elements().stream().anyMatch(Playback::isFractionOrLarge));
        try {
            this.runs = algorithms.stream()
                    .<Run<?>>map(each -> run(each, aggregation, nowAndThen))
                    .toList();
        } catch (BadInput e) {
            throw scenario.origin().locate(e, "algorithms", "aggregation");
        }
    }

    /** Runs the whole scenario once. Throws {@link BadInput}, or CancellationException if the thread is interrupted. */
    public static Playback open(Scenario scenario) {
        return new Playback(scenario, () -> {});
    }

    /**
     * Opens a scenario for the screen. It throws OutOfMemoryError while there is still enough heap to tell the user. It
     * also measures the errors if the scenario starts by showing them.
     */
    public static Playback openInWindow(Scenario scenario) {
        Playback playback = new Playback(scenario, HeapGuard::require);
        if (playback.mustMeasureFor(scenario.stage())) {
            playback.errors();
        }
        return playback;
    }

    public Scenario scenario() {
        return scenario;
    }

    public LabAggregation<?> aggregation() {
        return aggregation;
    }

    public Operations operations() {
        return operations;
    }

    public Tape tape() {
        return tape;
    }

    public List<Run<?>> runs() {
        return runs;
    }

    /** Whether results can be measured against an exact one. */
    public boolean hasReference() {
        return hasReference;
    }

    /**
     * Whether results may differ from the true ones, because they are estimates or the values are not small integers.
     */
    public boolean mayRound() {
        return mayRound;
    }

    /** Whether frames carry the true result. They do if the aggregation has a reference, or if a lane is faulty. */
    public boolean knowsExact() {
        return knowsExact;
    }

    /**
     * Refuses at once to list a range of operations, both ends included, if that would take too long. Each eval has to
     * be run, and a whole state costs a unit of work for each cell.
     */
    public void requireListable(int from, int to, boolean wholeStates) {
        int before = Math.max(0, from - 1);
        long weight = aggregation.weight(operations.largestWindow());
        for (Run<?> run : runs) {
            long evals = run.costs().evals().total(to) - run.costs().evals().total(before);
            long cells = run.costs().cells().total(to) - run.costs().cells().total(before);
            if (evals * weight > Run.WORK_LIMIT || (wholeStates && cells > Run.WORK_LIMIT)) {
                String refusal = TEXT.get("tooSlowToList", run.title(), aggregation.title());
                throw scenario.origin().locate(new BadInput(refusal), "algorithms", "window");
            }
        }
    }

    /** Every lane's errors, for a run that has a reference. The first call runs it again, and can be interrupted. */
    public Errors errors() {
        return errors(share -> {});
    }

    /** Measures the errors as {@link #errors()} does, and reports progress from 0 to 1. */
    public Errors errors(DoubleConsumer progress) {
        Errors known = errors;
        if (known == null) {
            known = Errors.measure(this, progress);
            errors = known;
        }
        return known;
    }

    /** Whether drawing this would first spend a noticeable time on the {@link #errors}. */
    public boolean mustMeasureFor(StageContent content) {
        return content.isAboutErrors() && hasReference && errors == null && operations.count() > UNINTERRUPTED;
    }

    /**
     * Compares the result after an operation with the true one. If that is not {@link #knowsExact known}, any result
     * passes.
     */
    public Accuracy judge(int operation, @Nullable Value result) {
        return knowsExact ? judge(operation, result, exact.after(operation)) : new Accuracy(result, result, 0, null);
    }

    /** Compares a result with another that is taken to be true. */
    public Accuracy judge(int operation, @Nullable Value result, @Nullable Value truth) {
        return referee.judge(operation, result, truth);
    }

    @Override
    public String title() {
        return scenario.title();
    }

    @Override
    public int laneCount() {
        return runs.size();
    }

    @Override
    public boolean isLarge() {
        return (long) operations.largestWindow() * aggregation.weight(operations.largestWindow()) > LARGE_WINDOW;
    }

    @Override
    public Position end() {
        return Position.after(operations.count());
    }

    /** Adds up the steps of the slowest lane in each of the two phases. */
    @Override
    public int steps(int operation) {
        return most(costs -> costs.updateSteps().get(operation))
                + most(costs -> costs.evalSteps().get(operation));
    }

    @Override
    public Frame frame(Position position) {
        return frame(position, replays());
    }

    /**
     * Returns a function from the number of operations done to the frame. It is quick for rising numbers because it
     * reuses its windows, so a frame is valid only until the next one is asked for.
     */
    public IntFunction<Frame> walk() {
        List<Replay<?>> replays = replays();
        return done -> frame(Position.after(done), replays);
    }

    private Frame frame(Position position, List<Replay<?>> replays) {
        int operation = position.operation();
        int step = position.step() == 0 ? steps(operation) : position.step();
        int updateSteps = most(costs -> costs.updateSteps().get(operation));
        List<LaneFrame<?>> lanes = new ArrayList<>();
        for (int lane = 0; lane < runs.size(); lane++) {
            Costs costs = runs.get(lane).costs();
            int own = costs.updateSteps().get(operation);
            int wanted = step <= updateSteps ? step : own + step - updateSteps;
            int taken = Math.min(wanted, step <= updateSteps ? own : costs.steps(operation));
            lanes.add(replays.get(lane).frame(operation, taken, taken < wanted));
        }
        return new Frame(
                this, position, operation == 0 ? null : operations.get(operation), lanes, exact.after(operation));
    }

    private List<Replay<?>> replays() {
        return runs.stream().<Replay<?>>map(Replay::new).toList();
    }

    private int most(ToIntFunction<Costs> count) {
        return runs.stream().map(Run::costs).mapToInt(count).max().orElse(0);
    }

    private <A> Run<A> run(Algorithm algorithm, LabAggregation<A> typed, Runnable nowAndThen) {
        return new Run<>(algorithm, new AggregateFormatter<>(typed, tape), operations, () -> {
            if (operations.count() > UNINTERRUPTED) {
                Cancellation.check();
                nowAndThen.run();
            }
        });
    }

    private static List<Algorithm> algorithms(Scenario scenario, LabAggregation<?> aggregation) {
        try {
            List<Algorithm> algorithms =
                    scenario.algorithms().stream().map(AlgorithmCatalogue::find).toList();
            for (Algorithm algorithm : algorithms) {
                algorithm.requireFit(aggregation);
                if (Collections.frequency(algorithms, algorithm) > 1) {
                    throw new BadInput(TEXT.get("listedTwice", algorithm.id()));
                }
            }
            return algorithms;
        } catch (BadInput e) {
            throw scenario.origin().locate(e, "algorithms", "aggregation");
        }
    }

    private static boolean isFractionOrLarge(Element element) {
        double number = element.number();
        return !(element.value() instanceof Value.Whole) && (number != Math.rint(number) || Math.abs(number) > 1e6);
    }
}
