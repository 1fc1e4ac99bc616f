package swlab.engine.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.engine.lane.Listing;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.lane.program.PlainProgram;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/**
 * One algorithm over all the operations of a scenario. A {@link CostPass} runs it once and leaves its costs and its
 * {@link Checkpoints}; from those a {@link Replay} reaches any {@link Step}. Several threads may ask for steps at once.
 */
public final class Run<A> implements Step.Past<A> {
    /** The most work that one pass over a run may take, counted in additions. */
    static final long WORK_LIMIT = 200_000_000;

    private final Algorithm algorithm;
    private final Lane<A> lane;
    private final AggregateFormatter<A> words;
    private final Operations operations;
    private final Checkpoints<A> checkpoints;
    private final Costs costs = new Costs();
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();
    private final List<@Nullable Value> resultsAfterPushes = new ArrayList<>();
    private final @Nullable Breakdown<A> breakdown;
    private final int firstWrong;

    /** Throws BadInput if the run needs too much work. The task is run now and then, and may throw to end the pass. */
    Run(Algorithm algorithm, AggregateFormatter<A> words, Operations operations, Runnable nowAndThen) {
        this.algorithm = algorithm;
        this.lane = algorithm.lane();
        this.words = words;
        this.operations = operations;
        this.checkpoints = new Checkpoints<>(algorithm, words.aggregation(), operations);
        CostPass<A> pass = new CostPass<>(algorithm, words.aggregation(), operations, costs, resultsAfterPushes);
        pass.run(checkpoints, nowAndThen);
        this.breakdown = pass.breakdown();
        this.firstWrong = pass.firstWrong();
    }

    public Algorithm algorithm() {
        return algorithm;
    }

    public Lane<A> lane() {
        return lane;
    }

    public String title() {
        return title(algorithm, aggregation());
    }

    /** The algorithm's title, or the one that it has for a formula, which need not be a sum. */
    public static String title(Algorithm algorithm, LabAggregation<?> aggregation) {
        return aggregation instanceof FormulaAggregation
                ? algorithm.text("titleOfFormula").orElse(algorithm.title())
                : algorithm.title();
    }

    public Costs costs() {
        return costs;
    }

    /** Where the algorithm threw; null if it ran to the end. */
    public @Nullable Breakdown<A> breakdown() {
        return breakdown;
    }

    /** The operation after which a faulty version first gives a wrong result; 0 if it never does. */
    public int firstWrong() {
        return firstWrong;
    }

    public Listing listing(String language) {
        return listings.computeIfAbsent(language, this::write);
    }

    /**
     * Prefers a plain program. If there is none, plain Java falls back on the library's Java, and Python on pseudocode.
     */
    private Listing write(String language) {
        boolean plainJava = language.equals(PlainProgram.JAVA);
        return PlainProgram.of(algorithm.id(), words.aggregation().name())
                .filter(program -> plainJava || language.equals(PlainProgram.PYTHON))
                .map(program -> program.listing(language))
                .orElseGet(() -> algorithm.listing(plainJava ? Listing.JAVA : language, words));
    }

    /** Whether its evals are cheap enough to run after every operation. */
    public boolean affordsEveryResult() {
        return costs.evals().total(operations.count()) * aggregation().weight(operations.largestWindow()) <= WORK_LIMIT;
    }

    /** Runs the algorithm afresh; each call does the next operation and gives its result. */
    public Supplier<Optional<Value>> results() {
        Window<Element, Value> window = algorithm.open(aggregation());
        int[] done = {0};
        return () -> {
            if (isBrokenAt(++done[0])) {
                return Optional.empty();
            }
            apply(operations, window, done[0]);
            return Optional.ofNullable(window.eval());
        };
    }

    /** Does one operation of a run to a window. */
    public static void apply(Operations operations, Window<Element, Value> window, int operation) {
        if (operations.isPush(operation)) {
            window.push(operations.element(operation));
        } else {
            window.pop();
        }
    }

    @Override
    public State<A> stateAt(int operation, int steps) {
        return steps == 0 && !isBrokenAt(operation - 1)
                ? new State<>(checkpoints.after(Math.max(0, operation - 1)), aggregation())
                : step(operation, steps, false).state();
    }

    @Override
    public @Nullable Value resultAfterPush(int arrival) {
        return arrival < resultsAfterPushes.size() ? resultsAfterPushes.get(arrival) : null;
    }

    /** The step that is reached after so many of an operation's steps. */
    Step<A> step(int operation, int steps, boolean waiting) {
        return new Replay<>(this).step(operation, steps, waiting);
    }

    /** Whether it broke down in this operation or an earlier one. */
    boolean isBrokenAt(int operation) {
        return breakdown != null && operation >= breakdown.operation();
    }

    AggregateFormatter<A> words() {
        return words;
    }

    LabAggregation<A> aggregation() {
        return words.aggregation();
    }

    Operations operations() {
        return operations;
    }

    Checkpoints<A> checkpoints() {
        return checkpoints;
    }
}
