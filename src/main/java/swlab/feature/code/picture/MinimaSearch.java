package swlab.feature.code.picture;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.playback.Position;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.ProblemInput.Call;
import swlab.feature.code.problem.ProblemInput.Method;

/** Looks in a stack with its minimum for the push or pop after which the smallest value was no longer on top. */
final class MinimaSearch {
    /** A value in the stack, with the steps of its push. */
    private record Pushed(Datum value, List<CodeFrame> frames) {}

    private final CodeRun run;
    private final List<CodeFrame> frames;

    /** The step is that of the wrong result or the crash. */
    MinimaSearch(CodeRun run, int step) {
        this.run = run;
        this.frames = IntStream.rangeClosed(1, step + 1)
                .mapToObj(done -> run.frame(Position.after(done)))
                .toList();
    }

    /** The stack of minima is the one whose top eval gave, or that was empty when eval crashed on it. */
    Optional<Culprit> find() {
        CodeFrame wrong = frames.get(frames.size() - 1);
        Call asked = run.walk.call(wrong.step);
        List<Datum> got = run.recording.got();
        int result = run.recording.problem().firstDifference(run.recording.expected(), got);
        if (asked == null || asked.method() != Method.EVAL || result < 0) {
            return Optional.empty();
        }
        return run.structures().stream()
                .filter(each -> !each.holdsIndices() && run.source.mentions(wrong.line(), each.name()))
                .filter(each -> result < got.size()
                        ? hasOnTop(each, wrong, got.get(result))
                        : each.items(wrong.now).isEmpty())
                .findFirst()
                .flatMap(this::in)
                .or(() -> result < got.size() ? inVariable(wrong, got.get(result)) : Optional.empty());
    }

    /** A single variable cannot go back to the minimum before. The pop after which its value is in no collection shows that. */
    private Optional<Culprit> inVariable(CodeFrame wrong, Datum got) {
        return wrong.now.scalars().keySet().stream()
                .filter(name -> run.source.mentions(wrong.line(), name)
                        && got.equals(wrong.now.scalars().get(name)))
                .filter(name -> !isHeld(wrong.now, got))
                .findFirst()
                .flatMap(name -> frames.stream()
                        .filter(frame -> isHeld(frame.before, got) && !isHeld(frame.now, got))
                        .reduce((earlier, later) -> later)
                        .map(frame -> Culprit.at(frame.step.index(), "culprit.outlived", name, got.text())));
    }

    private boolean isHeld(Scope scope, Datum value) {
        return run.structures().stream()
                .flatMap(each -> each.items(scope).stream())
                .anyMatch(item -> item.parts().contains(value));
    }

    private Optional<Culprit> in(Structure minima) {
        Deque<Pushed> held = new ArrayDeque<>();
        for (List<CodeFrame> steps : frames.stream()
                .collect(Collectors.groupingBy(frame -> frame.step.call(), TreeMap::new, Collectors.toList()))
                .values()) {
            CodeFrame last = steps.get(steps.size() - 1);
            Call call = run.walk.call(last.step);
            if (call == null || call.method() == Method.EVAL) {
                continue;
            }
            Pushed moved = call.method() == Method.POP
                    ? held.pop()
                    : new Pushed(run.walk.values().get(run.walk.arrived(last.step) - 1), steps);
            if (call.method() == Method.PUSH) {
                held.push(moved);
            }
            if (held.isEmpty() && hasOnTop(minima, last, moved.value())) {
                return Optional.of(Culprit.at(
                        decision(minima, steps),
                        "culprit.popped",
                        minima.name(),
                        moved.value().text()));
            }
            Optional<Datum> lost = held.stream()
                    .map(Pushed::value)
                    .min(Comparator.comparingDouble(Datum::number))
                    .filter(smallest -> !hasOnTop(minima, last, smallest));
            if (lost.isPresent()) {
                boolean twinLeft = call.method() == Method.POP
                        && moved.value().agreesWith(lost.get())
                        && change(minima, moved.frames()).isEmpty();
                return Optional.of(Culprit.at(
                        decision(minima, twinLeft ? moved.frames() : steps),
                        twinLeft ? "culprit.noTwin" : "culprit.notOnTop",
                        minima.name(),
                        lost.get().text()));
            }
        }
        return Optional.empty();
    }

    /** The last test before the stack changed, or that kept it from changing. Without a test, it is the change itself. */
    private int decision(Structure minima, List<CodeFrame> steps) {
        CodeFrame end = change(minima, steps).orElse(steps.get(steps.size() - 1));
        return steps.subList(0, steps.indexOf(end) + 1).stream()
                .filter(frame -> run.source.test(frame.step).isPresent())
                .reduce((earlier, later) -> later)
                .orElse(end)
                .step
                .index();
    }

    private static Optional<CodeFrame> change(Structure minima, List<CodeFrame> steps) {
        return steps.stream().filter(frame -> !frame.change(minima).isNone()).findFirst();
    }

    private static boolean hasOnTop(Structure stack, CodeFrame frame, Datum value) {
        List<Item> items = stack.items(frame.now);
        return !items.isEmpty() && items.get(items.size() - 1).parts().stream().anyMatch(value::agreesWith);
    }
}
