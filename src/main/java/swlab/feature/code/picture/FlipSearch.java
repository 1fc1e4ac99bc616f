package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.ProblemInput.Call;

/** Looks in the flips of a queue made of two stacks for the step that explains a wrong result. */
final class FlipSearch {
    private final CodeRun run;
    private final Problem problem;
    private final List<CodeFrame> frames;
    private final CodeFrame wrong;
    private final List<Structure> older;

    /** The frames are in order, and end with the wrong result. */
    FlipSearch(CodeRun run, List<CodeFrame> frames) {
        this.run = run;
        this.problem = run.recording.problem();
        this.frames = frames;
        this.wrong = frames.get(frames.size() - 1);
        this.older = run.structures().stream()
                .filter(each ->
                        each.form() == Structure.Form.STACK && !each.traits().takesPushes())
                .toList();
    }

    Optional<Culprit> find() {
        List<CodeFrame> moves = frames.stream().filter(this::isMove).toList();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        int call = moves.get(moves.size() - 1).step.call();
        List<CodeFrame> flip =
                moves.stream().filter(frame -> frame.step.call() == call).toList();
        return buried(moves).or(() -> problem.aggregation().isEmpty() ? Optional.empty() : inAggregates(flip));
    }

    private boolean isMove(CodeFrame frame) {
        return older.stream().anyMatch(stack -> frame.change(stack).onlyAdds());
    }

    /** The first move of a flip must find the older stack empty. */
    private Optional<Culprit> buried(List<CodeFrame> moves) {
        return IntStream.range(0, moves.size())
                .filter(at -> at == 0
                        || moves.get(at - 1).step.call() != moves.get(at).step.call())
                .mapToObj(moves::get)
                .flatMap(frame -> older.stream()
                        .filter(stack -> frame.change(stack).onlyAdds()
                                && !stack.items(frame.before).isEmpty())
                        .map(stack -> Culprit.at(frame.step.index(), "culprit.buried", stack.name())))
                .findFirst();
    }

    /** Each level of the older stack must hold the aggregate of its own value and of all newer ones that were flipped. */
    private Optional<Culprit> inAggregates(List<CodeFrame> flip) {
        CodeFrame last = flip.get(flip.size() - 1);
        int arrived = run.walk.arrived(last.step);
        int count = (int) IntStream.range(0, arrived)
                .filter(index -> !run.walk.isPopped(index, last.step) || run.walk.popped(last.step) == index)
                .count();
        // Other designs, such as a stack of only the record values, have levels that mean something else.
        if (older.stream().anyMatch(stack -> stack.items(last.now).size() != count)) {
            return Optional.empty();
        }
        List<Datum> newestFirst = new ArrayList<>(run.walk.values().subList(arrived - count, arrived));
        Collections.reverse(newestFirst);
        List<List<Datum>> columns = columns(last.now);
        // The values themselves may be kept beside the aggregates, and may happen to equal them.
        if (columns.size() > 1) {
            columns.remove(newestFirst);
        }
        int remaining = Math.min(count, older.get(0).items(wrong.now).size());
        for (int level = 0; level < remaining; level++) {
            int at = level;
            List<Datum> covered = run.walk.values().subList(arrived - level - 1, arrived);
            Datum right = aggregate(covered);
            if (columns.stream().noneMatch(column -> problem.accepts(right, column.get(at)))) {
                String values = CodeFrame.listed(covered.stream().map(Item::of).toList());
                return flip.stream()
                        .filter(frame -> older.stream()
                                .allMatch(stack -> stack.items(frame.now).size() > at))
                        .findFirst()
                        .map(frame -> Culprit.at(frame.step.index(), "culprit.cell", values, right.text()));
            }
        }
        return leftOver(last, aggregate(newestFirst));
    }

    /** From bottom to top: one for each older stack, or for each part of its items if they are pairs. */
    private List<List<Datum>> columns(Scope scope) {
        List<List<Datum>> columns = new ArrayList<>();
        for (Structure stack : older) {
            List<Item> items = stack.items(scope);
            int parts =
                    items.stream().mapToInt(item -> item.parts().size()).min().orElse(0);
            IntStream.range(0, parts)
                    .forEach(part -> columns.add(
                            items.stream().map(item -> item.parts().get(part)).toList()));
        }
        return columns;
    }

    /** A variable that pushes add to, and that eval reads, must be reset when its values move. */
    private Optional<Culprit> leftOver(CodeFrame lastMove, Datum flipped) {
        List<CodeFrame> during = framesOf(lastMove.step.call());
        Scope before = during.get(0).before;
        Scope after = during.get(during.size() - 1).now;
        return before.scalars().entrySet().stream()
                .filter(held -> flipped.agreesWith(held.getValue()))
                .filter(held -> held.getValue().equals(after.scalars().get(held.getKey())))
                .map(Map.Entry::getKey)
                .filter(name -> frames.stream().anyMatch(frame -> isPushInto(name, frame)))
                .filter(name ->
                        framesOf(wrong.step.call()).stream().anyMatch(frame -> run.source.mentions(frame.line(), name)))
                .findFirst()
                .map(name -> Culprit.at(lastMove.step.index(), "culprit.leftOver", name, flipped.text()));
    }

    private boolean isPushInto(String name, CodeFrame frame) {
        Call call = run.walk.call(frame.step);
        Datum old = frame.before.scalars().get(name);
        return call != null
                && call.method() == ProblemInput.Method.PUSH
                && old != null
                && !old.equals(frame.now.scalars().get(name));
    }

    private List<CodeFrame> framesOf(int call) {
        return frames.stream().filter(frame -> frame.step.call() == call).toList();
    }

    private Datum aggregate(List<Datum> values) {
        List<Call> calls = new ArrayList<>();
        values.forEach(value -> calls.add(Call.push(value.number())));
        calls.add(Call.EVAL);
        return problem.expected(new ProblemInput.Calls(calls)).get(0);
    }
}
