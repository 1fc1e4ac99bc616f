package swlab.feature.lesson.mistake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Snapshot;

/** Runs the wrong variants of one lane to find the one that gives a learner's answer. */
public final class Diagnoser {
    /** Nobody works out a longer run in their head. */
    private static final int LONGEST_RUN = 300;

    private static final Messages TEXT = Messages.of(Diagnoser.class);

    /** A variant's operations, with the fault switched on from one of them. */
    private record Suspect(Mistake mistake, int from, List<Variant.Outcome> outcomes) {
        Variant.Outcome at(int operation) {
            return outcomes.get(operation - 1);
        }
    }

    private final PageRun run;
    private final int lane;

    public Diagnoser(PageRun run, int lane) {
        this.run = run;
        this.lane = lane;
    }

    /**
     * The first mistake that makes a query come out wrong in a way that the test accepts. One that the picture already
     * contradicts is named only if no other fits.
     */
    public Optional<Diagnosis> explain(Query query, List<Mistake> mistakes, Predicate<List<String>> isAnswer) {
        int operation = query.at().operation();
        // A learner starts from the true state on screen, or works the whole run out afresh.
        List<Diagnosis> fitting = IntStream.of(run.now().done() + 1, 1)
                .distinct()
                .boxed()
                .flatMap(from -> suspects(mistakes, from, operation))
                .filter(suspect -> {
                    List<String> value = valueOf(query, suspect);
                    return value != null && !value.equals(query.value()) && isAnswer.test(value);
                })
                .flatMap(suspect -> parting(suspect).stream())
                .toList();
        return fitting.stream()
                .filter(diagnosis -> diagnosis.parting().compareTo(run.now()) > 0)
                .findFirst()
                .or(() -> fitting.stream().findFirst());
    }

    /** The first mistake that starts an operation with these moves, of which the last is wrong. */
    public Optional<Diagnosis> explain(int operation, List<Mistake> mistakes, List<Move> moves) {
        return suspects(mistakes, operation, operation)
                .filter(suspect ->
                        Collections.indexOfSubList(suspect.at(operation).moves(), moves) == 0)
                .flatMap(suspect -> parting(suspect).stream())
                .findFirst();
    }

    /** The first result that a mistake gets wrong when it runs from the start. */
    public Optional<Diagnosis> firstWrongResult(Mistake mistake) {
        int count = Math.min(LONGEST_RUN, run.playback().operations().count());
        return suspects(List.of(mistake), 1, count)
                .flatMap(suspect -> IntStream.rangeClosed(1, count)
                        .mapToObj(number -> resultDifference(suspect, number))
                        .flatMap(Optional::stream))
                .findFirst();
    }

    private Stream<Suspect> suspects(List<Mistake> mistakes, int from, int last) {
        if (last > LONGEST_RUN || last < from) {
            return Stream.empty();
        }
        Playback playback = run.playback();
        String algorithm = playback.runs().get(lane).algorithm().id();
        return mistakes.stream()
                .flatMap(mistake -> mistake.variants(playback, algorithm).stream()
                        .map(variant -> {
                            List<Variant.Outcome> outcomes = new ArrayList<>();
                            for (int number = 1; number <= last; number++) {
                                outcomes.add(variant.apply(playback.operations().get(number), number >= from));
                            }
                            return new Suspect(mistake, from, outcomes);
                        }));
    }

    private @Nullable List<String> valueOf(Query query, Suspect suspect) {
        int operation = query.at().operation();
        Variant.Outcome outcome = suspect.at(operation);
        Snapshot now = outcome.after();
        if (now.state().isEmpty()) {
            return query.isResult() ? now.result() : null;
        }
        if (query.at().step() > 0) {
            int moved = flipSteps(operation).indexOf(query.at());
            if (moved < 0 || moved >= outcome.flipSteps().size()) {
                return null;
            }
            now = outcome.flipSteps().get(moved);
        }
        return query.valueIn(
                operation == 1
                        ? real(Position.START)
                        : suspect.at(operation - 1).after(),
                now);
    }

    private Optional<Diagnosis> parting(Suspect suspect) {
        for (int number = suspect.from(); number <= suspect.outcomes().size(); number++) {
            Variant.Outcome outcome = suspect.at(number);
            List<Position> steps = flipSteps(number);
            Optional<Diagnosis> found = Optional.empty();
            for (int i = 0;
                    found.isEmpty()
                            && i < Math.min(steps.size(), outcome.flipSteps().size());
                    i++) {
                String step = TEXT.get("flipStep", i + 1, describe(number));
                found = difference(
                        suspect, steps.get(i), step, outcome.flipSteps().get(i));
            }
            if (found.isEmpty()) {
                found = difference(suspect, Position.after(number), describe(number), outcome.after());
            }
            if (found.isEmpty()) {
                found = resultDifference(suspect, number);
            }
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Diagnosis> difference(Suspect suspect, Position at, String step, Snapshot wrong) {
        Map<String, List<String>> real = real(at).state();
        return wrong.state().entrySet().stream()
                .filter(variable -> !variable.getValue().equals(real.get(variable.getKey())))
                .findFirst()
                .map(variable -> new Diagnosis(
                        suspect.mistake(),
                        at,
                        step,
                        variable.getKey(),
                        variable.getValue(),
                        real.getOrDefault(variable.getKey(), List.of())));
    }

    private Optional<Diagnosis> resultDifference(Suspect suspect, int number) {
        Position at = Position.after(number);
        List<String> wrong = suspect.at(number).after().result();
        List<String> real = real(at).result();
        return wrong.equals(real)
                ? Optional.empty()
                : Optional.of(new Diagnosis(suspect.mistake(), at, describe(number), "", wrong, real));
    }

    private List<Position> flipSteps(int operation) {
        return PageRun.steps(run.playback(), operation)
                .filter(position -> {
                    LaneFrame<?> frame = run.lane(lane, position);
                    return !frame.waiting() && frame.step().at("FLIP_MOVE");
                })
                .toList();
    }

    private Snapshot real(Position position) {
        return Snapshot.of(run.lane(lane, position));
    }

    private String describe(int number) {
        Operation operation = run.playback().operations().get(number);
        return operation.verb() + " " + AggregateFormatter.brief(operation.element());
    }
}
