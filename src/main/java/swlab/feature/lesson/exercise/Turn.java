package swlab.feature.lesson.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.mistake.Diagnoser;
import swlab.feature.lesson.mistake.Diagnosis;
import swlab.feature.lesson.mistake.Move;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.Query;
import swlab.feature.lesson.query.Snapshot;

/**
 * One move of "be the algorithm", taken from a step of the real run.
 *
 * @param run stands at the move before
 * @param earlier the moves already made in this operation
 */
record Turn(PageRun run, Operation operation, List<Move> earlier, Move move, Position answered) implements Question {
    private static final Messages TEXT = Messages.of(Turn.class);
    private static final int MOST_OPERATIONS = 60;

    /** Every move from where the page stands to the end. With "cells", each cell of a flip is asked for too. */
    static List<Question> all(PageRun run, String manner) {
        Playback playback = run.playback();
        boolean cells = manner.equalsIgnoreCase("with cells");
        int left = playback.operations().count() - run.now().done();
        if (!cells && !manner.isEmpty()) {
            throw new BadInput(TEXT.get("badPlay", BadInput.quote(manner)));
        }
        if (playback.runs().size() > 1 || moves(run).isEmpty()) {
            throw new BadInput(TEXT.get("cannotPlay"));
        }
        if (run.now().step() > 0 || left < 1 || left > MOST_OPERATIONS) {
            throw new BadInput(TEXT.get("playLength", MOST_OPERATIONS));
        }
        List<Question> questions = new ArrayList<>();
        for (int number = run.now().done() + 1; number <= playback.operations().count(); number++) {
            addOperation(playback, number, cells, questions);
        }
        return questions;
    }

    private static void addOperation(Playback playback, int number, boolean cells, List<Question> questions) {
        Operation operation = playback.operations().get(number);
        PageRun before = new PageRun(playback, Position.after(number - 1));
        List<Move> made = new ArrayList<>();
        for (Position step : PageRun.steps(playback, number).toList()) {
            Move move = Move.at(before.lane(0, step).step());
            if (move == null) {
                continue;
            }
            boolean asksCell = cells && move == Move.FLIP_ONE;
            Position reached = move == Move.FLIP_ONE || move == Move.DROP_BACK ? step : Position.after(number);
            questions.add(new Turn(before, operation, List.copyOf(made), move, asksCell ? before.now() : reached));
            if (asksCell) {
                Query cell = before.query("top of cum_aggs after the next flip move");
                questions.add(new Prediction(before, cell, List.of(), TEXT.get("turn.cell")));
            }
            made.add(move);
            before = new PageRun(playback, reached);
        }
    }

    private static List<Move> moves(PageRun run) {
        return Move.of(run.playback().runs().get(0).algorithm().id());
    }

    @Override
    public Form form() {
        return Form.CHOOSE;
    }

    @Override
    public Position shown() {
        return run.now();
    }

    @Override
    public String prompt() {
        return TEXT.get(
                "turn." + operation.verb() + (earlier.isEmpty() ? "" : ".more"),
                AggregateFormatter.brief(operation.element()));
    }

    @Override
    public List<Option> options() {
        return moves(run).stream()
                .map(option -> new Option(option.name(), TEXT.get("move." + option)))
                .toList();
    }

    /** A click moves the thing that is clicked, if a move can. */
    @Override
    public Optional<String> clicked(String spotKey) {
        Snapshot now = Snapshot.of(run.lane(0, run.now()));
        List<Integer> held = now.held();
        int arrival = Spots.arrival(spotKey).map(Integer::parseInt).orElse(-1);
        boolean isFront = !held.isEmpty() && arrival == held.get(0);
        boolean isBack = !held.isEmpty() && arrival == held.get(held.size() - 1);
        boolean isCurrent = arrival == operation.element().arrival();
        Move meant;
        if (moves(run).contains(Move.PUSH)) {
            int top = operation.end() - 1 - (operation.isPush() ? 1 : earlier.size());
            meant = spotKey.equals("two-stack:value" + top)
                    ? Move.FLIP_ONE
                    : isFront && spotKey.startsWith("two-stack:cum")
                            ? Move.REMOVE_TOP
                            : isCurrent && operation.isPush() ? Move.PUSH : null;
        } else if (operation.isPush()) {
            meant = isCurrent ? Move.APPEND : isBack ? Move.DROP_BACK : isFront ? Move.DROP_FRONT : null;
        } else {
            meant = isFront ? Move.DROP_FRONT : isBack ? Move.DROP_BACK : isCurrent ? Move.LEAVE : null;
        }
        return Optional.ofNullable(meant).map(Move::name);
    }

    @Override
    public Feedback judge(String answer) {
        if (answer.equals(solution())) {
            return Feedback.right("");
        }
        Move tried = moves(run).stream()
                .filter(option -> option.name().equals(answer))
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get("notMove", BadInput.quote(answer))));
        String reason = "not." + tried + "." + operation.verb();
        return explain(tried, List.of(Mistake.values()))
                .map(diagnosis -> Feedback.of(diagnosis))
                .orElseGet(() -> Feedback.wrong(TEXT.get(reason)));
    }

    @Override
    public String solution() {
        return move.name();
    }

    @Override
    public String solutionText() {
        return TEXT.get("move." + move);
    }

    @Override
    public boolean exposes(Mistake mistake) {
        return moves(run).stream()
                .anyMatch(other ->
                        other != move && explain(other, mistake.forms()).isPresent());
    }

    private Optional<Diagnosis> explain(Move tried, List<Mistake> mistakes) {
        List<Move> moves = Stream.concat(earlier.stream(), Stream.of(tried)).toList();
        return new Diagnoser(run, 0).explain(operation.number(), mistakes, moves);
    }
}
