package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.lane.Listing;
import swlab.engine.lane.Moment;
import swlab.engine.lane.Recent;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/** One algorithm over the whole run: its costs and its checkpoints, found by a {@link CostPass}, and replay from those. */
public final class Track<A, W extends Window<Element, Value>> {
    /** Additions' worth of work that opening a lane may take. */
    static final long WORK_LIMIT = 200_000_000;

    /** Past this size, a window's flips and scans take noticeable time. */
    static final int LARGE_WINDOW = 10_000;

    /** One operation run in full. The first events belong to the push or pop, the rest to the eval. */
    record Replay<A, W>(
            int operation,
            W before,
            W after,
            Events<A> events,
            int updateSteps,
            @Nullable Value result) {
        int evalSteps() {
            return events.size() - updateSteps;
        }
    }

    /** Abandons a copy of a window in the middle of a method. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private final Algorithm algorithm;
    private final Lane<A, W> lane;
    private final AggregateFormatter<A> words;
    private final Operations operations;
    private final CountingAggregation<A> meter;
    private final Costs costs = new Costs();
    private final NavigableMap<Integer, W> checkpoints = new TreeMap<>();
    private final Map<Integer, List<A>> longFlips = new HashMap<>();
    private final Recent<Replay<A, W>> recent = new Recent<>();
    private Trace.@Nullable Listener listener;

    Track(Algorithm algorithm, Lane<A, W> lane, AggregateFormatter<A> words, Operations operations) {
        this.algorithm = algorithm;
        this.lane = lane;
        this.words = words;
        this.operations = operations;
        this.meter = new CountingAggregation<>(words.aggregation());
    }

    public Algorithm algorithm() {
        return algorithm;
    }

    public Costs costs() {
        return costs;
    }

    public Listing pseudocode() {
        return Listing.pseudocode(algorithm, words);
    }

    /** Whether its evals are cheap enough to run after every operation. */
    public boolean affordsEveryResult() {
        return costs.evals().total(operations.count()) * words.aggregation().weight(operations.largestWindow())
                <= WORK_LIMIT;
    }

    /** Runs the algorithm afresh; each call does the next operation and gives its result. Safe on any thread. */
    public Supplier<Optional<Value>> results() {
        Window<Element, Value> window = algorithm.open(words.aggregation());
        int[] done = {0};
        return () -> {
            apply(operations, window, ++done[0]);
            return Optional.ofNullable(window.eval());
        };
    }

    /** The one pass over the run, which must be over before anything else is asked. */
    CostPass<A, W> survey() {
        checkpoints.put(0, lane.create(meter, new Trace((step, detail) -> {
            if (listener != null) {
                listener.on(step, detail);
            }
        })));
        CostPass<A, W> survey =
                new CostPass<>(algorithm, lane, words.aggregation(), meter, operations, costs, checkpoints, longFlips);
        listener = survey;
        return survey;
    }

    /** Ends a survey or a replay: nobody listens, and the meter only counts. */
    void rest() {
        listener = null;
        meter.rest();
    }

    Replay<A, W> replay(int operation) {
        Replay<A, W> kept = recent.get(operation);
        return kept != null ? kept : replayOnce(operation);
    }

    /** Replays an operation, and has the lane work out whatever it keeps for its picture and captions. */
    void prepare(int operation) {
        frame(operation, replay(operation).events().size(), false).summary();
    }

    private synchronized Replay<A, W> replayOnce(int operation) {
        Replay<A, W> kept = recent.get(operation);
        return kept != null ? kept : recent.put(operation, record(operation, stateAfter(Math.max(0, operation - 1))));
    }

    private Replay<A, W> record(int operation, W before) {
        Events<A> events = new Events<>(
                costs.work(operation) + costs.evals().get(operation),
                (work, first) -> page(operation, before, work, first));
        W after = lane.copy(before);
        try {
            if (operation > 0) {
                listener = new Recorder<>(meter, events);
                update(after, operation);
            }
            int updateSteps = events.size();
            return new Replay<>(operation, before, after, events, updateSteps, after.eval());
        } finally {
            rest();
        }
    }

    private synchronized Map<Integer, CountingAggregation.Call<A>> page(
            int operation, W before, int from, CountingAggregation.@Nullable Call<A> first) {
        Map<Integer, CountingAggregation.Call<A>> calls = new HashMap<>();
        W window = lane.copy(before);
        long start = meter.work() + from;
        int[] taken = {0};
        listener = (step, detail) -> {
            if (meter.work() >= start) {
                CountingAggregation.Call<A> call = meter.takeCall();
                if (call != null) {
                    calls.put(taken[0], call);
                }
                meter.setRecording(true);
                if (meter.work() >= start + Events.PAGE) {
                    throw new Stop();
                }
            }
            taken[0]++;
        };
        try {
            // Each combine of a scan needs only the one before it.
            if (algorithm.scansOnEval() && first != null) {
                meter.skip(from + 1, first.result());
            }
            update(window, operation);
            window.eval();
        } catch (Stop reached) {
            // The page is full.
        } finally {
            rest();
        }
        return calls;
    }

    /** The lane after some of an operation's own steps. */
    LaneFrame<A, W> frame(int operation, int steps, boolean waiting) {
        Replay<A, W> replay = replay(operation);
        boolean done = steps == replay.events().size();
        Moment.Kind kind =
                operation == 0 ? Moment.Kind.START : operations.isPush(operation) ? Moment.Kind.PUSH : Moment.Kind.POP;
        Moment<A, W> moment = new Moment<>(
                words,
                steps >= replay.updateSteps() ? replay.after() : interrupted(replay, steps),
                replay.before(),
                kind,
                operations.first(operation),
                operations.end(operation),
                replay.events().subList(0, steps),
                done,
                done ? replay.result() : null);
        return new LaneFrame<>(algorithm, lane, moment, costs, operation, waiting);
    }

    private synchronized W interrupted(Replay<A, W> replay, int steps) {
        W window = lane.copy(replay.before());
        int[] taken = {0};
        listener = (step, detail) -> {
            if (++taken[0] == steps) {
                throw new Stop();
            }
        };
        try {
            update(window, replay.operation());
            throw new IllegalStateException(algorithm.id() + " took other steps on replay");
        } catch (Stop reached) {
            return window;
        } finally {
            rest();
        }
    }

    /** Replays from the nearest earlier state, without evals. The result must not be changed. */
    private W stateAfter(int done) {
        Map.Entry<Integer, W> nearest = requireNonNull(checkpoints.floorEntry(done));
        for (Replay<A, W> replay : recent.all()) {
            if (replay.operation() <= done && replay.operation() > nearest.getKey()) {
                nearest = Map.entry(replay.operation(), replay.after());
            }
        }
        W window = nearest.getKey() == done ? nearest.getValue() : lane.copy(nearest.getValue());
        for (int operation = nearest.getKey() + 1; operation <= done; operation++) {
            apply(operations, window, operation);
        }
        return window;
    }

    private void update(W window, int operation) {
        meter.follow(longFlips.get(operation));
        apply(operations, window, operation);
        meter.follow(null);
    }

    /** Does one operation of a run to a window. */
    public static void apply(Operations operations, Window<Element, Value> window, int operation) {
        if (operations.isPush(operation)) {
            window.push(operations.element(operation));
        } else {
            window.pop();
        }
    }
}
