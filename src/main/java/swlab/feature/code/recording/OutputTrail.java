package swlab.feature.code.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** Works out which results a run had produced at each step. */
final class OutputTrail {
    private static final Pattern OUTPUT_NAME = Pattern.compile("(?i)(out|res|ans|ret).*|r|m(ax|in)(s|es|ima|imums)");

    private final Recording recording;
    private final StepLog log;
    private final int last;
    private final OptionalInt inputId;
    private final OptionalInt id;
    /** For a class, the step at which each result was returned. */
    private final List<Integer> resultSteps = new ArrayList<>();
    /** For a function, how many places of its output were filled after each change of it. */
    private final List<Integer> filled = new ArrayList<>();

    OutputTrail(Recording recording) {
        this.recording = recording;
        log = recording.log();
        last = log.size() - 1;
        inputId = findInput();
        id = recording.problem().form() == Problem.Form.EACH_WINDOW ? findOutput() : OptionalInt.empty();
        id.ifPresent(this::countFilled);
        if (recording.input() instanceof ProblemInput.Calls input) {
            findResultSteps(input.calls());
        }
    }

    OptionalInt id() {
        return id;
    }

    OptionalInt inputId() {
        return inputId;
    }

    List<Datum> at(int step) {
        List<Datum> got = recording.got();
        if (recording.problem().form().isClass()) {
            return got.subList(
                    0, (int) resultSteps.stream().takeWhile(at -> at <= step).count());
        }
        if (step == last && recording.ending() == Recording.Ending.FINISHED) {
            return got;
        }
        int changes = id.isEmpty() ? 0 : log.history(id.getAsInt()).changesUpTo(step);
        return changes == 0
                ? List.of()
                : log.object(id.getAsInt(), step).items().subList(0, filled.get(changes - 1));
    }

    /** The step from which this result stood as it was in the end. */
    int stepThatGave(int result) {
        if (recording.problem().form().isClass()) {
            return resultSteps.get(result);
        }
        int gave = last;
        if (id.isPresent()) {
            List<ObjectHistory.Change> changes = log.history(id.getAsInt()).changes();
            for (int at = 0; at < changes.size(); at++) {
                ObjectHistory.Change change = changes.get(at);
                boolean touched = change.from() <= result
                        && result < change.from() + change.added().size();
                if (filled.get(at) > result && (touched || gave == last)) {
                    gave = change.step();
                }
            }
        }
        return gave;
    }

    private void findResultSteps(List<ProblemInput.Call> calls) {
        int step = 0;
        for (int call = 0;
                call < calls.size() && resultSteps.size() < recording.got().size();
                call++) {
            while (step < last && log.entry(step + 1).call() <= call) {
                step++;
            }
            ProblemInput.Method method = calls.get(call).method();
            if (method == ProblemInput.Method.EVAL
                    || (method == ProblemInput.Method.POP && recording.problem().popAnswers())) {
                resultSteps.add(step);
            }
        }
    }

    /** An array that is made at its full length starts with nothing filled. */
    private void countFilled(int output) {
        int size = 0;
        int count = 0;
        for (ObjectHistory.Change change : log.history(output).changes()) {
            size += change.added().size() - change.removed();
            if (change.step() > log.history(output).firstStep() || !isBlank(change.added())) {
                count = Math.min(
                        size, Math.max(count, change.from() + change.added().size()));
            }
            filled.add(count);
        }
    }

    private boolean isBlank(List<Datum> items) {
        return items.stream().distinct().count() <= 1
                && (items.size() > 1 || items.stream().noneMatch(item -> item.isNumber() && item.number() != 0));
    }

    private OptionalInt findInput() {
        if (recording.input() instanceof ProblemInput.Values input) {
            for (int step = 0; step <= Math.min(last, 100); step++) {
                for (Datum value : outermostVariables(step).values()) {
                    if (value instanceof Datum.Ref ref
                            && isSequence(ref, step)
                            && log.object(ref.id(), step).items().size() == input.valueCount()) {
                        return OptionalInt.of(ref.id());
                    }
                }
            }
        }
        return OptionalInt.empty();
    }

    /** The variable that was returned; or else one that the result was copied from; or else one with a telling name. */
    private OptionalInt findOutput() {
        Datum.@Nullable Ref best = null;
        int bestScore = 0;
        for (Map.Entry<String, Datum> variable : outermostVariables(last).entrySet()) {
            if (variable.getValue() instanceof Datum.Ref ref
                    && isSequence(ref, last)
                    && !inputId.equals(OptionalInt.of(ref.id()))) {
                boolean copied = !recording.got().isEmpty()
                        && log.object(ref.id(), last).items().equals(recording.got());
                int score = (ref.equals(log.entry(last).returned()) ? 4 : 0)
                        + (copied ? 2 : 0)
                        + (OUTPUT_NAME.matcher(variable.getKey()).matches() ? 1 : 0);
                if (score > bestScore) {
                    best = ref;
                    bestScore = score;
                }
            }
        }
        return best == null ? OptionalInt.empty() : OptionalInt.of(best.id());
    }

    private boolean isSequence(Datum.Ref ref, int step) {
        HeapObject.Kind kind = log.object(ref.id(), step).kind();
        return kind == HeapObject.Kind.ARRAY || kind == HeapObject.Kind.LIST || kind == HeapObject.Kind.DEQUE;
    }

    private Map<String, Datum> outermostVariables(int step) {
        List<Datum> frames = log.object(StepLog.STACK, step).items();
        return frames.isEmpty()
                ? Map.of()
                : log.object(((Datum.Ref) frames.get(0)).id(), step).fields();
    }
}
