package swlab.engine.playback;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.Tape;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * A scenario made ready to watch. Lanes keep in lock-step in two phases, the push or pop and then the eval; a lane that
 * finishes a phase early waits.
 */
public final class Playback {
    /** As many as fit on a stage. */
    public static final int MOST_LANES_DRAWN = 3;

    /** A run of so few operations is over before cancelling it would help. */
    private static final int UNINTERRUPTED = 4096;

    /** How long after a far seek another is expected. */
    private static final long SEEKING_NANOS = 300_000_000;

    private static final Messages TEXT = Messages.of(Playback.class);

    private final Scenario scenario;
    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private final Tape tape;
    private final List<Track<?, ?>> tracks;
    private final ExactCursor exact;
    private final boolean hasReference;
    private final boolean mayRound;
    private int replayed;
    private volatile long seekingUntil = System.nanoTime();

    private Playback(Scenario scenario, Runnable betweenStrides) {
        this.scenario = scenario;
        this.aggregation = scenario.createAggregation();
        List<Algorithm> algorithms = algorithms(scenario, aggregation);
        this.operations = Operations.of(scenario);
        this.exact = new ExactCursor(aggregation, operations);
        this.tape = new Tape(
                operations.elements(),
                operations.largestWindow(),
                Tape.longestTextIn(operations.elements()),
                aggregation.is(Trait.AS_TYPED)
                        || (aggregation.is(Trait.WORDS)
                                && operations.elements().stream().anyMatch(each -> each.value() instanceof Value.Word)),
                arrival -> operations.end(operations.popOf(arrival)),
                exact::after);
        this.hasReference = aggregation.reference() != null;
        this.mayRound = hasReference
                && (aggregation.is(Trait.APPROXIMATE)
                        || aggregation.roundsIntegers()
                        || operations.elements().stream().anyMatch(Playback::isAwkward));
        try {
            this.tracks = tracks(algorithms, betweenStrides);
        } catch (BadInput e) {
            throw scenario.origin().locate(e, "algorithms", "aggregation");
        }
    }

    /** Runs the whole scenario once. Throws {@link BadInput}, or CancellationException if the thread is interrupted. */
    public static Playback open(Scenario scenario) {
        return new Playback(scenario, () -> {});
    }

    /** As {@link #open}, and refuses more lanes than a stage can show. */
    public static Playback openToDraw(Scenario scenario) {
        return open(drawable(scenario));
    }

    /** As {@link #openToDraw}, and throws OutOfMemoryError while the window still has the heap to say so. */
    public static Playback openInWindow(Scenario scenario) {
        return new Playback(drawable(scenario), Headroom::require);
    }

    private static Scenario drawable(Scenario scenario) {
        if (scenario.algorithms().size() > MOST_LANES_DRAWN) {
            throw scenario.origin().locate(new BadInput(TEXT.get("tooManyLanes", MOST_LANES_DRAWN)), "algorithms");
        }
        return scenario;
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

    public List<Track<?, ?>> tracks() {
        return tracks;
    }

    /** Whether results can be measured against an exact one. */
    public boolean hasReference() {
        return hasReference;
    }

    /** Whether accuracy is part of this run's story: it has a sketch, or values that are not small integers. */
    public boolean mayRound() {
        return mayRound;
    }

    /** Whether its window grows so large that a seek takes noticeable work. */
    public boolean isLarge() {
        return operations.largestWindow() > Track.LARGE_WINDOW;
    }

    public Position end() {
        return Position.after(operations.count());
    }

    /** How many steps an operation takes, in the slowest lane of each phase. */
    public synchronized int steps(int operation) {
        replayInParallel(operation);
        return updateSteps(operation)
                + tracks.stream()
                        .mapToInt(track -> track.replay(operation).evalSteps())
                        .max()
                        .orElse(0);
    }

    /** One line on; the end stays the end. */
    public Position next(Position position) {
        if (position.done() >= operations.count()) {
            return end();
        }
        return position.step() + 1 < steps(position.done() + 1)
                ? new Position(position.done(), position.step() + 1)
                : Position.after(position.done() + 1);
    }

    /** One line back; the start stays the start. */
    public Position previous(Position position) {
        if (position.step() > 0) {
            return new Position(position.done(), position.step() - 1);
        }
        return position.done() == 0 ? position : new Position(position.done() - 1, steps(position.done()) - 1);
    }

    public synchronized Frame frame(Position position) {
        int operation = position.operation();
        replayInParallel(operation);
        int step = position.step() == 0 ? steps(operation) : position.step();
        int updateSteps = updateSteps(operation);
        List<LaneFrame<?, ?>> lanes = new ArrayList<>();
        for (Track<?, ?> track : tracks) {
            Track.Replay<?, ?> replay = track.replay(operation);
            int wanted = step <= updateSteps ? step : replay.updateSteps() + step - updateSteps;
            int taken = Math.min(
                    wanted,
                    step <= updateSteps ? replay.updateSteps() : replay.events().size());
            lanes.add(track.frame(operation, taken, taken < wanted));
        }
        return new Frame(
                this, position, operation == 0 ? null : operations.get(operation), lanes, exact.after(operation));
    }

    /** Works out what an operation needs, so that a step into it will not have to. It holds up no other operation. */
    public void prepare(int operation) {
        exact.after(operation);
        tracks.forEach(track -> track.prepare(operation));
    }

    /** For work in the background: waits while far seeks need the cores, or until the thread is interrupted. */
    void giveWay() {
        while (seekingUntil - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(seekingUntil - System.nanoTime());
        }
    }

    /** Each lane and the exact result keep what they work out, so a far seek can spread over the cores. */
    private void replayInParallel(int operation) {
        if (operation == replayed || operations.window(operation).size() <= Track.LARGE_WINDOW) {
            return;
        }
        if (Math.abs(operation - replayed) > 1) {
            seekingUntil = System.nanoTime() + SEEKING_NANOS;
        }
        replayed = operation;
        List<Runnable> work = new ArrayList<>();
        tracks.forEach(track -> work.add(() -> track.prepare(operation)));
        work.add(() -> exact.after(operation));
        work.parallelStream().forEach(Runnable::run);
    }

    private int updateSteps(int operation) {
        return tracks.stream()
                .mapToInt(track -> track.replay(operation).updateSteps())
                .max()
                .orElse(0);
    }

    /** The lanes take turns, or the JIT compiler would compile the survey for one and then again for each of the others. */
    private List<Track<?, ?>> tracks(List<Algorithm> algorithms, Runnable betweenStrides) {
        List<Track<?, ?>> made = algorithms.stream()
                .<Track<?, ?>>map(each -> track(each, aggregation))
                .toList();
        List<CostPass<?, ?>> surveys =
                made.stream().<CostPass<?, ?>>map(Track::survey).collect(Collectors.toCollection(ArrayList::new));
        while (!surveys.isEmpty()) {
            if (operations.count() > UNINTERRUPTED) {
                Cancellation.check();
                betweenStrides.run();
            }
            surveys.removeIf(survey -> !survey.advance());
        }
        made.forEach(Track::rest);
        return made;
    }

    private <A> Track<A, ?> track(Algorithm algorithm, LabAggregation<A> typed) {
        return new Track<>(algorithm, algorithm.lane(typed), new AggregateFormatter<>(typed, tape), operations);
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

    private static boolean isAwkward(Element element) {
        double number = element.number();
        return !(element.value() instanceof Value.Whole) && (number != Math.rint(number) || Math.abs(number) > 1e6);
    }
}
