package swlab.feature.lesson.mistake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.State;
import swlab.engine.mistake.FaultyWindow;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Run;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Snapshot;
import swlab.window.Trace;

/**
 * A page's run as a learner with one mistake would work it out.
 *
 * @param from the first operation in which the mistake is made
 * @param outcomes one for each operation; they end early if the run breaks down
 */
record MistakenRun(Mistake mistake, int from, List<Outcome> outcomes) {
    /** One operation, with the state after each value of a flip has moved. A mistake about results alone has no state. */
    record Outcome(List<Move> moves, List<Snapshot> flipSteps, Snapshot after) {}

    static MistakenRun of(Mistake mistake, Playback playback, boolean withState, int from, int last) {
        List<Outcome> outcomes = new ArrayList<>();
        if (mistake == Mistake.EXACT) {
            for (int number = 1; number <= last; number++) {
                outcomes.add(resultOnly(Snapshot.texts(PageRun.truth(playback, number))));
            }
        } else {
            Recorder<?> recorder = new Recorder<>(mistake, playback, playback.aggregation());
            for (int number = 1; number <= last && !recorder.brokeDown; number++) {
                Outcome outcome = recorder.next(number, number >= from);
                outcomes.add(withState ? outcome : resultOnly(outcome.after().result()));
            }
        }
        return new MistakenRun(mistake, from, outcomes);
    }

    boolean reaches(int operation) {
        return operation <= outcomes.size();
    }

    Outcome at(int operation) {
        return outcomes.get(operation - 1);
    }

    private static Outcome resultOnly(List<String> result) {
        return new Outcome(List.of(), List.of(), new Snapshot(result, -1, false, Map.of(), List.of()));
    }

    /** Listens to the faulty algorithm's steps. */
    private static final class Recorder<A> implements Trace.Listener {
        private final Playback playback;
        private final LabAggregation<A> aggregation;
        private final CountingAggregation<A> meter;
        private final FaultyWindow<A> window;
        private final boolean isDeque;
        private final List<Move> moves = new ArrayList<>();
        private final List<Snapshot> flipSteps = new ArrayList<>();
        private boolean flipped;
        private boolean brokeDown;

        Recorder(Mistake mistake, Playback playback, LabAggregation<A> aggregation) {
            this.aggregation = aggregation;
            this.playback = playback;
            this.meter = new CountingAggregation<>(aggregation);
            this.isDeque = mistake.original().equals("deque");
            this.window = mistake.watch(meter, new Trace(this));
        }

        Outcome next(int number, boolean faulty) {
            moves.clear();
            flipSteps.clear();
            flipped = false;
            window.setFaulty(faulty);
            long before = meter.work();
            try {
                Run.apply(playback.operations(), window, number);
            } catch (NoSuchElementException nothingToRemove) {
                moves.add(Move.REMOVE_TOP);
                brokeDown = true;
            }
            int cost = (int) (meter.work() - before);
            Value result = brokeDown ? null : window.eval();
            return new Outcome(List.copyOf(moves), List.copyOf(flipSteps), snapshot(Snapshot.texts(result), cost));
        }

        @Override
        public void on(String step, int detail) {
            Move move = Move.at(step, isDeque && detail == Trace.FAILS);
            flipped |= step.equals("FLIP_START");
            if (move != null) {
                moves.add(move);
            }
            if (move == Move.FLIP_ONE) {
                flipSteps.add(snapshot(List.of(), -1));
            }
        }

        private Snapshot snapshot(List<String> result, int cost) {
            State<A> state = new State<>(window, aggregation);
            Map<String, List<String>> texts = new LinkedHashMap<>();
            if (isDeque) {
                List<Integer> held = state.entries("deque").stream()
                        .map(entry -> (int) entry.arrival())
                        .toList();
                List<Element> stream = playback.operations().elements();
                texts.put(
                        "deque",
                        held.stream().map(arrival -> stream.get(arrival).text()).toList());
                return new Snapshot(result, cost, false, texts, held);
            }
            state.json().forEach((name, content) -> texts.put(name, Snapshot.texts(content)));
            List<List<Element>> cells = state.covers("cum_aggs");
            List<Element> top = cells == null || cells.isEmpty() ? List.of() : cells.get(cells.size() - 1);
            return new Snapshot(
                    result,
                    cost,
                    flipped,
                    texts,
                    top.stream().map(Element::arrival).toList());
        }
    }
}
