package swlab.playback;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.lane.Algorithm;
import swlab.lane.Lane;
import swlab.lane.Listing;
import swlab.lane.Meter;
import swlab.lane.Moment;
import swlab.lane.Wording;
import swlab.scenario.Operations;
import swlab.text.BadInput;
import swlab.text.Messages;
import swlab.value.Element;
import swlab.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/** One algorithm over the whole run: its costs and its checkpoints, found in one pass, and replay from those. */
public final class Track<A, W extends Window<Element, Value>> {
    /** Additions' worth of work that opening a lane may take. */
    static final long WORK_LIMIT = 200_000_000;

    private static final Messages TEXT = Messages.of(Track.class);
    /** All checkpoints of a lane together hold about this many references. */
    private static final long CHECKPOINT_CELLS = 1_000_000;
    /** A checkpoint is also due after this much work, which bounds a seek. */
    private static final long WORK_BETWEEN_CHECKPOINTS = 2_500_000;
    /** Checkpoints of a large window share most of their cells, so they can be this close. */
    private static final long WORK_BETWEEN_SHARED_CHECKPOINTS = 60_000;

    /** What a push or a pop costs besides its combines. */
    private static final long REPLAY_WORK = 4;

    private static final int REPLAYS_KEPT = 4;

    /** Replays of a window past this size are large, so only the two that a step back needs are kept. */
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
    private final Wording<A> words;
    private final Operations operations;
    private final Meter<A> meter;
    private final Costs costs = new Costs();
    private final NavigableMap<Integer, W> checkpoints = new TreeMap<>();
    private final Map<Integer, List<A>> longFlips = new HashMap<>();
    private final Deque<Replay<A, W>> recent = new ArrayDeque<>();
    private Trace.@Nullable Listener listener;
    private int copies;

    Track(Algorithm algorithm, Lane<A, W> lane, Wording<A> words, Operations operations, BooleanSupplier cancelled) {
        this.algorithm = algorithm;
        this.lane = lane;
        this.words = words;
        this.operations = operations;
        this.meter = new Meter<>(words.aggregation());
        index(cancelled);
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
            apply(window, ++done[0]);
            return Optional.ofNullable(window.eval());
        };
    }

    private void index(BooleanSupplier cancelled) {
        checkpoints.put(0, lane.create(meter, new Trace((step, detail) -> {
            if (listener != null) {
                listener.on(step, detail);
            }
        })));
        // Only a copy shares its cells with its own copies.
        W window = lane.copy(stateAfter(0));
        int[] current = {0};
        listener = (step, detail) -> {
            copies += lane.copies(step);
            if (lane.startsFlip(step)) {
                costs.flips().set(current[0]);
            }
        };
        long weight = words.aggregation().weight(operations.largestWindow());
        List<A> notes = new ArrayList<>();
        long work = 0;
        long workAtCheckpoint = 0;
        int checkpoint = 0;
        for (int operation = 1; operation <= operations.count(); operation++) {
            current[0] = operation;
            work += weight * measure(window, operation, notes);
            if (work > WORK_LIMIT) {
                throw new BadInput(TEXT.get(
                        "tooSlow", algorithm.title(), words.aggregation().title(), Messages.count(operation)));
            }
            if (operation % 4096 == 0 && cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            long spacing = 64 + (lane.cells(window) * weight + 64) * operations.count() / CHECKPOINT_CELLS;
            long replay = work - workAtCheckpoint + REPLAY_WORK * (operation - checkpoint);
            if (operation - checkpoint >= spacing
                    || replay
                            > (window.size() > LARGE_WINDOW
                                    ? WORK_BETWEEN_SHARED_CHECKPOINTS
                                    : WORK_BETWEEN_CHECKPOINTS)) {
                checkpoints.put(operation, lane.copy(window));
                checkpoint = operation;
                workAtCheckpoint = work;
            }
        }
        listener = null;
    }

    /** Does an operation, records its costs, and returns the work of its push or pop. */
    private long measure(W window, int operation, List<A> notes) {
        long combines = meter.combines();
        long comparisons = meter.comparisons();
        copies = 0;
        applyFollowing(notes, window, operation);
        if (notes.size() > LARGE_WINDOW) {
            longFlips.put(operation, List.copyOf(notes));
        }
        notes.clear();
        costs.combines().add(meter.combines() - combines);
        costs.comparisons().add(meter.comparisons() - comparisons);
        costs.copies().add(copies);
        costs.cells().add(lane.cells(window));
        costs.coins().add(lane.coins(window));
        long updated = work();
        if (algorithm.scansOnEval()) {
            costs.evals().add(window.size());
        } else {
            meter.setDry(true);
            window.eval();
            meter.setDry(false);
            costs.evals().add(work() - updated);
        }
        return updated - combines - comparisons;
    }

    synchronized Replay<A, W> replay(int operation) {
        for (Replay<A, W> replay : recent) {
            if (replay.operation() == operation) {
                return replay;
            }
        }
        recent.addFirst(record(operation, stateAfter(Math.max(0, operation - 1)), 0));
        while (recent.size() > (recent.getFirst().before().size() > LARGE_WINDOW ? 2 : REPLAYS_KEPT)) {
            recent.removeLast();
        }
        return recent.getFirst();
    }

    private synchronized Replay<A, W> record(int operation, W before, int focus) {
        Events<A> events = new Events<>(
                costs.work(operation) + costs.evals().get(operation),
                focus,
                other -> record(operation, before, other).events());
        W after = lane.copy(before);
        long start = work();
        meter.setRecording(true);
        listener = operation == 0
                ? null
                : (step, detail) -> {
                    int work = (int) (work() - start);
                    events.add(step, detail, meter.takeCall(), work);
                    meter.setRecording(events.keepsCallAfter(work));
                };
        try {
            if (operation > 0) {
                applyFollowing(longFlips.get(operation), after, operation);
            }
            int updateSteps = events.size();
            return new Replay<>(operation, before, after, events, updateSteps, after.eval());
        } finally {
            listener = null;
            meter.setRecording(false);
        }
    }

    /** The lane after some of an operation's own steps. */
    synchronized LaneFrame<A, W> frame(int operation, int steps, boolean waiting) {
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

    private W interrupted(Replay<A, W> replay, int steps) {
        W window = lane.copy(replay.before());
        int[] taken = {0};
        listener = (step, detail) -> {
            if (++taken[0] == steps) {
                throw new Stop();
            }
        };
        try {
            applyFollowing(longFlips.get(replay.operation()), window, replay.operation());
            throw new IllegalStateException(algorithm.id() + " took other steps on replay");
        } catch (Stop reached) {
            return window;
        } finally {
            listener = null;
        }
    }

    /** Replays from the nearest earlier state, without evals. The result must not be changed. */
    private W stateAfter(int done) {
        Map.Entry<Integer, W> nearest = requireNonNull(checkpoints.floorEntry(done));
        for (Replay<A, W> replay : recent) {
            if (replay.operation() <= done && replay.operation() > nearest.getKey()) {
                nearest = Map.entry(replay.operation(), replay.after());
            }
        }
        W window = nearest.getKey() == done ? nearest.getValue() : lane.copy(nearest.getValue());
        for (int operation = nearest.getKey() + 1; operation <= done; operation++) {
            apply(window, operation);
        }
        return window;
    }

    private void applyFollowing(@Nullable List<A> notes, W window, int operation) {
        meter.follow(notes);
        try {
            apply(window, operation);
        } finally {
            meter.follow(null);
        }
    }

    private void apply(Window<Element, Value> window, int operation) {
        if (operations.isPush(operation)) {
            window.push(operations.element(operation));
        } else {
            window.pop();
        }
    }

    private long work() {
        return meter.combines() + meter.comparisons();
    }
}
