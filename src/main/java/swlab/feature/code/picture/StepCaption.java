package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/** Says in a sentence what one step did, from the difference between the variables before it and after it. */
final class StepCaption {
    private static final Messages TEXT = Messages.of(StepCaption.class);
    private static final int MOST_CLAUSES = 4;
    private static final int LONGEST_WINDOW = 6;
    private static final int LONGEST_CONDITION = 70;

    private final CodeFrame frame;
    private final CodeRun run;
    private final Recording recording;
    private final List<String> clauses = new ArrayList<>();

    StepCaption(CodeFrame frame) {
        this.frame = frame;
        this.run = frame.run;
        this.recording = run.recording;
    }

    /** "index 2", or the item as it is written. */
    static String named(Structure structure, Item item) {
        return structure.holdsIndices() && item.parts().size() == 1 ? TEXT.get("index", item.text()) : item.text();
    }

    String text() {
        if (frame.isStart()) {
            return TEXT.get("start");
        }
        if (frame.isEnd() && recording.ending() != Recording.Ending.FINISHED) {
            boolean crashed = recording.ending() == Recording.Ending.CRASHED;
            return (crashed ? TEXT.get("line", frame.line()) + " " : "") + recording.message();
        }
        List<String> changes = ChangeClauses.of(frame);
        String results = results();
        String test = test(!changes.isEmpty() || !results.isEmpty());
        clauses.addAll(changes);
        if (changes.isEmpty() && test.isEmpty() && results.isEmpty() && isEntry()) {
            clauses.add(entry());
        }
        tellOfCalls(results.isEmpty());
        if (clauses.isEmpty() && results.isEmpty() && test.isEmpty()) {
            clauses.add(TEXT.get(quietStep()));
        }
        String done =
                clauses.isEmpty() ? "" : joined(clauses.subList(0, Math.min(MOST_CLAUSES, clauses.size()))) + ". ";
        String tested = test.isEmpty() ? "" : changes.isEmpty() ? test + ". " : TEXT.get("so", test) + " ";
        Culprit culprit = run.culprit;
        String blame = culprit != null
                        && culprit.step() == frame.step.index()
                        && !culprit.message().isEmpty()
                ? TEXT.get(culprit.message(), culprit.details().toArray())
                : "";
        return (TEXT.get("line", frame.line()) + " " + tested + done + results + blame).strip();
    }

    /**
     * A clause about the line's condition, or none. Our own reading of the condition is used only where the run bears it
     * out, since the language may see it otherwise: Java compares two Integers as objects.
     */
    private String test(boolean changedSomething) {
        Optional<SourceText.Test> known = run.source.test(frame.step);
        boolean ran = frame.step.event() == RecordedStep.Event.LINE || frame.step.event() == RecordedStep.Event.RETURN;
        Optional<String> condition = known.map(SourceText.Test::condition)
                .or(() -> run.source
                        .inlineCondition(frame.line())
                        .filter(inline -> ran && frame.step.returned() == null));
        boolean held =
                known.map(SourceText.Test::held).orElse(changedSomething || frame.step.nextLine() == frame.line());
        return condition
                .filter(text -> frame.step.index() > 0)
                .flatMap(text ->
                        ConditionReader.read(text, run.reader.read(recording.step(frame.step.index() - 1), Set.of())))
                .filter(outcome -> outcome.holds() == held)
                .map(ConditionReader.Outcome::reason)
                .or(() -> known.map(test -> TEXT.get(test.held() ? "true" : "false", cut(test.condition()))))
                .orElse("");
    }

    /** The key of what there is to say about a step that changed nothing. */
    private String quietStep() {
        RecordedStep step = frame.step;
        if (step.index() > 0 && recording.step(step.index() - 1).event() == RecordedStep.Event.RETURN) {
            return "returned";
        }
        return run.source.leavesLoop(step) ? "loopOver" : "nothing";
    }

    /** Whether this is the step at the head of a function that has just been called. */
    private boolean isEntry() {
        RecordedStep step = frame.step;
        if (step.index() == 0) {
            return step.event() == RecordedStep.Event.LINE;
        }
        RecordedStep previous = recording.step(step.index() - 1);
        return previous.call() != step.call() || previous.event() == RecordedStep.Event.CALL;
    }

    private String entry() {
        List<RecordedStep.Activation> stack = frame.step.stack();
        List<String> arguments = stack.stream()
                .skip(Math.max(0, stack.size() - 1))
                .flatMap(top -> top.variables().entrySet().stream())
                .filter(variable -> !variable.getKey().matches("self|this"))
                .map(variable -> variable.getKey() + " = " + cut(run.reader.text(frame.step, variable.getValue())))
                .toList();
        String name = running(frame.step);
        return arguments.isEmpty() ? TEXT.get("begins", name) : TEXT.get("beginsWith", name, joined(arguments));
    }

    private void tellOfCalls(boolean mayTellReturn) {
        RecordedStep step = frame.step;
        Datum returned = step.returned();
        if (step.event() == RecordedStep.Event.CALL && !frame.isEnd()) {
            clauses.add(TEXT.get("calls", running(recording.step(step.index() + 1))));
        } else if (step.event() == RecordedStep.Event.RETURN && mayTellReturn) {
            if (returned != null && !(returned instanceof Datum.Word word && word.isNull())) {
                clauses.add(TEXT.get("returns", running(step), run.reader.text(step, returned)));
            } else if (clauses.isEmpty() && run.source.test(step).isEmpty()) {
                clauses.add(TEXT.get("ends", running(step)));
            }
        }
    }

    /** A sentence about the result that this step gave, or at the end about all of them. */
    private String results() {
        Problem problem = recording.problem();
        List<Datum> expected = recording.expected();
        List<Datum> output = frame.output();
        if (frame.isEnd() && !problem.form().isClass()) {
            boolean right = problem.firstDifference(expected, output) < 0;
            return TEXT.get(
                            right ? "end.right" : "end.wrong",
                            cut(problem.describe(output)),
                            cut(problem.describe(expected)))
                    + " ";
        }
        List<Datum> before = frame.outputBefore();
        int at = IntStream.range(0, output.size())
                .filter(each -> each >= before.size() || !before.get(each).equals(output.get(each)))
                .max()
                .orElse(-1);
        if (at < 0) {
            return "";
        }
        String got = run.reader.text(frame.step, output.get(at));
        if (at >= expected.size()) {
            return TEXT.get("result.extra", got) + " ";
        }
        boolean right = problem.accepts(expected.get(at), output.get(at));
        String subject = problem.form().isClass()
                ? TEXT.get("returns", running(frame.step), got)
                : TEXT.get("result.window", windowAt(at), got);
        return TEXT.get(
                        right ? "result.right" : "result.wrong",
                        subject,
                        expected.get(at).text()) + " ";
    }

    private String windowAt(int first) {
        if (run.walk.k() > LONGEST_WINDOW) {
            return TEXT.get("indexRange", first, first + run.walk.k() - 1);
        }
        return CodeFrame.listed(run.walk.values().subList(first, first + run.walk.k()).stream()
                .map(Item::of)
                .toList());
    }

    private static String running(RecordedStep step) {
        List<RecordedStep.Activation> stack = step.stack();
        return stack.isEmpty() ? "" : stack.get(stack.size() - 1).function();
    }

    private static String cut(String text) {
        return text.length() > LONGEST_CONDITION ? Cut.end(text, LONGEST_CONDITION) : text;
    }

    static String joined(List<String> parts) {
        String last = parts.get(parts.size() - 1);
        return parts.size() == 1
                ? last
                : TEXT.get("and", parts.stream().limit(parts.size() - 1L).collect(Collectors.joining(", ")), last);
    }
}
