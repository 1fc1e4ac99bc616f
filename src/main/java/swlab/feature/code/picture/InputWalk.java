package swlab.feature.code.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/** The input of a run as a row of values, and where the problem's window stands at each step. */
final class InputWalk {
    private static final Pattern LEFT_END = Pattern.compile("(?i)l|left|lo|start");

    /** The places from {@code from} up to but without {@code to}. */
    record Reach(int from, int to) {
        boolean contains(int index) {
            return index >= from && index < to;
        }
    }

    private final Recording recording;
    private final List<String> pointers;
    private final List<Datum> values = new ArrayList<>();

    /** For a class: by call, how many values have been pushed; by value, the call that pops it. */
    private final int[] pushed;

    private final int[] poppedBy;

    InputWalk(Recording recording, List<String> pointers) {
        this.recording = recording;
        this.pointers = pointers;
        List<ProblemInput.Call> calls = calls();
        pushed = new int[calls.size()];
        poppedBy = new int[recording.input().valueCount()];
        Arrays.fill(poppedBy, Integer.MAX_VALUE);
        if (recording.input() instanceof ProblemInput.Values given) {
            given.values().forEach(value -> values.add(new Datum.Whole(value)));
        }
        Deque<Integer> held = new ArrayDeque<>();
        for (int at = 0; at < calls.size(); at++) {
            ProblemInput.Call call = calls.get(at);
            if (call.method() == ProblemInput.Method.PUSH) {
                held.addLast(values.size());
                boolean real = recording.problem().holdsDoubles();
                values.add(real ? new Datum.Real(call.value()) : new Datum.Whole((long) call.value()));
            } else if (call.method() == ProblemInput.Method.POP) {
                poppedBy[recording.problem().form() == Problem.Form.STACK ? held.removeLast() : held.removeFirst()] =
                        at;
            }
            pushed[at] = values.size();
        }
    }

    /** As they were given. */
    List<Datum> values() {
        return values;
    }

    /** As they are at a step, since a function may write into its argument. */
    List<Datum> values(RecordedStep step) {
        List<Datum> now = recording.inputId().isPresent()
                ? step.object(recording.inputId().getAsInt()).items()
                : values;
        return now.size() == values.size() ? now : values;
    }

    /** Whether the function has added to its argument or taken from it, so that it no longer shows the input. */
    boolean isResized(RecordedStep step) {
        return recording.inputId().stream()
                .anyMatch(id -> step.object(id).items().size() != values.size());
    }

    /** The call that is being served; null for a function and in a constructor. */
    ProblemInput.@Nullable Call call(RecordedStep step) {
        return step.call() >= 0 && step.call() < pushed.length ? calls().get(step.call()) : null;
    }

    /** For a class, how many values have been pushed. */
    int arrived(RecordedStep step) {
        return call(step) == null ? 0 : pushed[step.call()];
    }

    /** The place of the value that the call being served pops, or -1. */
    int popped(RecordedStep step) {
        return IntStream.range(0, poppedBy.length)
                .filter(index -> poppedBy[index] == step.call())
                .findFirst()
                .orElse(-1);
    }

    boolean isPopped(int index, RecordedStep step) {
        return poppedBy[index] <= step.call();
    }

    /** The window whose result is due, or the run between two pointers. Null if the problem or the code has none. */
    @Nullable
    Reach window(RecordedStep step, Scope scope) {
        return switch (recording.problem().form()) {
            case STACK -> null;
            case QUEUE ->
                new Reach(
                        (int) Arrays.stream(poppedBy)
                                .takeWhile(call -> call <= step.call())
                                .count(),
                        arrived(step));
            case EACH_WINDOW -> {
                int before = step.index() == 0
                        ? 0
                        : recording.step(step.index() - 1).output().size();
                int due = Math.min(Math.max(before, step.output().size() - 1), values.size() - k());
                // The window of the last result stays until the code moves on from its newest value.
                if (due > 0
                        && before == due
                        && step.output().size() == due
                        && furthestPointer(scope) == due + k() - 2) {
                    due--;
                }
                yield recording.outputId().isEmpty() ? null : new Reach(due, due + k());
            }
            case ONE_NUMBER -> betweenPointers(scope);
        };
    }

    /** Whether {@link #window} gives one at some steps. */
    boolean hasWindow() {
        return switch (recording.problem().form()) {
            case STACK -> false;
            case QUEUE -> true;
            case EACH_WINDOW -> recording.outputId().isPresent();
            case ONE_NUMBER ->
                pointers.size() == 2
                        && recording.problem().parameter().equals("limit")
                        && pointers.stream().anyMatch(LEFT_END.asMatchPredicate());
        };
    }

    /** The place that the code is working at. */
    int focus(RecordedStep step, Scope scope) {
        if (recording.problem().form().isClass()) {
            return arrived(step) - 1;
        }
        int furthest = furthestPointer(scope);
        Reach window = furthest < 0 ? window(step, scope) : null;
        return Math.min(values.size() - 1, window == null ? furthest : window.to() - 1);
    }

    /**
     * The place in the input that an item points to, or -1. A class may count its values in any way that it likes, so there
     * the item must hold the value too.
     */
    int placeOf(Structure structure, Item item) {
        int index = structure.indexOf(item);
        if (index < 0 || !recording.problem().form().isClass()) {
            return index;
        }
        return index < values.size()
                        && item.parts().size() > 1
                        && Math.abs(item.parts()
                                        .get(structure.traits().indexPart() == 0 ? 1 : 0)
                                        .number())
                                == Math.abs(values.get(index).number())
                ? index
                : -1;
    }

    /** A function's second argument. */
    int k() {
        return recording.input() instanceof ProblemInput.Values given ? given.k() : 0;
    }

    private int furthestPointer(Scope scope) {
        int furthest = -1;
        for (String pointer : pointers) {
            Integer at = scope.whole(pointer);
            furthest = at == null ? furthest : Math.max(furthest, at);
        }
        return furthest;
    }

    private @Nullable Reach betweenPointers(Scope scope) {
        if (!hasWindow()) {
            return null;
        }
        int left = LEFT_END.matcher(pointers.get(0)).matches() ? 0 : 1;
        Integer from = scope.whole(pointers.get(left));
        Integer last = scope.whole(pointers.get(1 - left));
        return from == null || last == null ? null : new Reach(Math.max(0, from), Math.min(values.size(), last + 1));
    }

    private List<ProblemInput.Call> calls() {
        return recording.input() instanceof ProblemInput.Calls given ? given.calls() : List.of();
    }
}
