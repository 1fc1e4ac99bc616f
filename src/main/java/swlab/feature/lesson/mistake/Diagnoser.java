package swlab.feature.lesson.mistake;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Snapshot;

/** Runs the mistakes that can be made in one lane, to find the one that gives a learner's answer. */
public final class Diagnoser {
    /** Nobody works out a longer run in their head. */
    private static final int LONGEST_RUN = 300;

    private final PageRun run;
    private final int lane;

    public Diagnoser(PageRun run, int lane) {
        this.run = run;
        this.lane = lane;
    }

    /** Whether a learner can make a mistake in a lane. Those about which values count can be made in any. */
    public static boolean canBeMade(Mistake mistake, Playback playback, int lane) {
        LabAggregation<?> aggregation = playback.aggregation();
        if (!mistake.changesCode()) {
            return mistake == Mistake.EXACT && !aggregation.is(Trait.APPROXIMATE);
        }
        return mistake.original().equals("recompute")
                ? mistake.spoils(aggregation)
                : mistake.original()
                                .equals(playback.runs().get(lane).algorithm().id())
                        && mistake.runsWith(aggregation);
    }

    /**
     * The first mistake that makes a query come out wrong in a way that the test accepts. One that the picture already
     * contradicts is named only if no other fits.
     */
    public Optional<Diagnosis> explain(Query query, List<Mistake> mistakes, Predicate<List<String>> isAnswer) {
        List<MistakenRun> fitting = runsTo(query, mistakes)
                .filter(tried -> {
                    List<String> value = valueOf(query, tried);
                    return value != null && !value.equals(query.value()) && isAnswer.test(value);
                })
                .toList();
        List<Diagnosis> found = fitting.stream()
                .flatMap(tried -> parting(tried).stream()
                        .map(at -> new Diagnosis(
                                tried.mistake(),
                                at,
                                fitting.stream()
                                        .anyMatch(other -> other.from() == 1 && other.mistake() == tried.mistake()))))
                .toList();
        return found.stream()
                .filter(diagnosis -> diagnosis.parting().compareTo(run.now()) > 0)
                .findFirst()
                .or(() -> found.stream().findFirst());
    }

    /** Every value that a known mistake gives in place of the right one. */
    public List<List<String>> wrongValues(Query query) {
        return runsTo(query, List.of(Mistake.values()))
                .flatMap(tried -> Stream.ofNullable(valueOf(query, tried)))
                .filter(value -> !value.equals(query.value()))
                .distinct()
                .toList();
    }

    /** The first mistake that starts an operation with these moves, of which the last is wrong. */
    public Optional<Diagnosis> explain(int operation, List<Mistake> mistakes, List<Move> moves) {
        Predicate<MistakenRun> makesThem = tried -> tried.reaches(operation)
                && Collections.indexOfSubList(tried.at(operation).moves(), moves) == 0;
        return runs(mistakes, operation, operation)
                .filter(makesThem)
                .flatMap(tried -> parting(tried).stream()
                        .map(at -> new Diagnosis(
                                tried.mistake(),
                                at,
                                runs(List.of(tried.mistake()), 1, operation).anyMatch(makesThem))))
                .findFirst();
    }

    /** A learner starts from the true state on screen, or works the whole run out afresh. */
    private Stream<MistakenRun> runsTo(Query query, List<Mistake> mistakes) {
        return IntStream.of(run.now().done() + 1, 1)
                .distinct()
                .boxed()
                .flatMap(from -> runs(mistakes, from, query.at().operation()));
    }

    private Stream<MistakenRun> runs(List<Mistake> mistakes, int from, int last) {
        if (last > LONGEST_RUN || last < from) {
            return Stream.empty();
        }
        return mistakes.stream()
                .filter(mistake -> canBeMade(mistake, run.playback(), lane))
                .map(mistake -> MistakenRun.of(
                        mistake, run.playback(), !mistake.original().equals("recompute"), from, last));
    }

    private @Nullable List<String> valueOf(Query query, MistakenRun tried) {
        int operation = query.at().operation();
        if (!tried.reaches(operation) || (tried.mistake() == Mistake.NEVER_FLIPS && !query.isYesOrNo())) {
            return null;
        }
        MistakenRun.Outcome outcome = tried.at(operation);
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
                operation == 1 ? real(Position.START) : tried.at(operation - 1).after(), now);
    }

    private Optional<Position> parting(MistakenRun tried) {
        for (int number = tried.from(); tried.reaches(number); number++) {
            MistakenRun.Outcome outcome = tried.at(number);
            List<Position> steps = flipSteps(number);
            for (int i = 0; i < Math.min(steps.size(), outcome.flipSteps().size()); i++) {
                if (statesDiffer(outcome.flipSteps().get(i), steps.get(i))) {
                    return Optional.of(steps.get(i));
                }
            }
            Position end = Position.after(number);
            if (statesDiffer(outcome.after(), end)
                    || !outcome.after().result().equals(real(end).result())) {
                return Optional.of(end);
            }
        }
        return Optional.empty();
    }

    private boolean statesDiffer(Snapshot mistaken, Position at) {
        Map<String, List<String>> real = real(at).state();
        return mistaken.state().entrySet().stream()
                .anyMatch(variable -> !variable.getValue().equals(real.get(variable.getKey())));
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
}
