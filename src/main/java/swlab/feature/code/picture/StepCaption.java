package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private static final int MOST_NAMED = 3;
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
            return recording.message();
        }
        Optional<SourceText.Test> test = run.source.test(frame.step);
        test.ifPresent(known -> clauses.add(TEXT.get(known.held() ? "true" : "false", cut(known.condition()))));
        run.structures().forEach(this::tellOf);
        tellOfInput();
        tellOfScalars();
        String results = results();
        tellOfCalls(results.isEmpty());
        if (clauses.isEmpty() && results.isEmpty()) {
            clauses.add(TEXT.get("nothing"));
        }
        String done =
                clauses.isEmpty() ? "" : joined(clauses.subList(0, Math.min(MOST_CLAUSES, clauses.size()))) + ". ";
        Culprit culprit = run.culprit;
        String blame = culprit != null
                        && culprit.step() == frame.step.index()
                        && !culprit.message().isEmpty()
                ? TEXT.get(culprit.message(), culprit.details().toArray())
                : "";
        return (TEXT.get("line", frame.line()) + " " + done + results + blame).strip();
    }

    private void tellOf(Structure structure) {
        String name = structure.name();
        Splice change = frame.change(structure);
        List<Item> before = structure.items(frame.before);
        List<Item> after = structure.items(frame.now);
        boolean isNew = frame.now.collections().containsKey(name)
                && !frame.before.collections().containsKey(name)
                && !frame.before.scalars().containsKey(name);
        if (isNew) {
            clauses.add(after.isEmpty() ? TEXT.get("empty", name) : becomes(name, CodeFrame.listed(after)));
        } else if (change.isNone()) {
            tellOfCells(
                    name,
                    frame.before.items(name),
                    frame.now.items(name),
                    structure.traits().cursors() != null);
        } else if (structure.form() == Structure.Form.HEAP || structure.traits().keyed()) {
            tellOfBag(structure, Splice.missing(before, after), Splice.missing(after, before));
        } else if ((change.onlyAdds() || change.onlyRemoves()) && (change.atFront() || change.atBack())) {
            boolean front = change.atFront() && (!change.atBack() || run.source.worksAtFront(frame.line()));
            String place = switch (structure.form()) {
                case STACK -> front && !change.atBack() ? "any" : "top";
                case DEQUE -> change.kept() == 0 ? "any" : front ? "front" : "back";
                default -> "any";
            };
            tellOfItems(
                    (change.onlyAdds() ? "add." : "remove.") + place,
                    structure,
                    change.onlyAdds() ? change.added() : change.removed());
        } else if (structure.form() != Structure.Form.ROW || !tellOfCells(name, before, after, true)) {
            clauses.add(becomes(name, CodeFrame.listed(after)));
        }
    }

    private void tellOfBag(Structure structure, List<Item> gone, List<Item> come) {
        boolean sameKey = structure.traits().keyed()
                && gone.size() == 1
                && come.size() == 1
                && come.get(0).parts().size() == 2
                && gone.get(0).parts().get(0).equals(come.get(0).parts().get(0));
        if (sameKey) {
            List<Datum> entry = come.get(0).parts();
            clauses.add(becomes(
                    structure.name() + "[" + entry.get(0).text() + "]",
                    entry.get(1).text()));
        } else if (gone.isEmpty() && come.isEmpty()) {
            clauses.add(TEXT.get("reordered", structure.name()));
        } else {
            tellOfItems("remove.any", structure, gone);
            tellOfItems("add.any", structure, come);
        }
    }

    private void tellOfItems(String key, Structure structure, List<Item> items) {
        if (items.isEmpty()) {
            return;
        }
        String what = items.size() > MOST_NAMED
                ? TEXT.get("items", Messages.count(items.size()))
                : joined(items.stream()
                        .map(item -> {
                            String value = frame.lookUp(structure, item);
                            return value.isEmpty()
                                    ? named(structure, item)
                                    : TEXT.get("withValue", named(structure, item), value);
                        })
                        .toList());
        clauses.add(TEXT.get(key, what, structure.name(), items.size()));
    }

    /** Tells of an array in which one place was written to, and says whether it did. */
    private boolean tellOfCells(String name, List<Item> before, List<Item> after, boolean wanted) {
        Splice change = Splice.between(before, after, false);
        boolean one = wanted && change.added().size() == 1 && change.removed().size() == 1;
        if (one) {
            clauses.add(becomes(
                    name + "[" + change.at() + "]", change.added().get(0).text()));
        }
        return one;
    }

    private void tellOfInput() {
        if (frame.step.index() > 0) {
            List<Datum> before = run.walk.values(recording.step(frame.step.index() - 1));
            List<Datum> after = run.walk.values(frame.step);
            IntStream.range(0, after.size())
                    .filter(at -> !before.get(at).equals(after.get(at)))
                    .limit(MOST_NAMED)
                    .forEach(at -> clauses.add(becomes(
                            run.inputName + "[" + at + "]", after.get(at).text())));
        }
    }

    /** A function's arguments appear with its first step, but that line did not set them. */
    private void tellOfScalars() {
        frame.now.scalars().forEach((name, value) -> {
            Datum old = frame.before.scalars().get(name);
            boolean emptied = frame.before.collections().containsKey(name);
            if (!value.equals(old) && !emptied && run.source.sets(frame.line(), name, old == null)) {
                clauses.add(becomes(name, value.text()));
            }
        });
        if (!run.outputName.isEmpty() && clauses.isEmpty() && frame.output().isEmpty() && isOutputNew()) {
            clauses.add(TEXT.get("output.new", run.outputName));
        }
    }

    private boolean isOutputNew() {
        int at = frame.step.index();
        return knowsOutput(at) && (at == 0 || !knowsOutput(at - 1));
    }

    private boolean knowsOutput(int step) {
        return recording.step(step).stack().stream()
                .anyMatch(each -> each.variables().containsKey(run.outputName));
    }

    private void tellOfCalls(boolean mayTellReturn) {
        RecordedStep step = frame.step;
        Datum returned = step.returned();
        if (step.event() == RecordedStep.Event.CALL && !frame.isEnd()) {
            clauses.add(TEXT.get("calls", running(recording.step(step.index() + 1))));
        } else if (step.event() == RecordedStep.Event.RETURN && mayTellReturn) {
            if (returned != null && !(returned instanceof Datum.Word word && word.isNull())) {
                clauses.add(TEXT.get("returns", running(step), run.reader.text(step, returned)));
            } else if (clauses.isEmpty()) {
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
        return CodeFrame.listed(run.walk.values().subList(first, first + run.walk.k()).stream()
                .map(Item::of)
                .toList());
    }

    private static String running(RecordedStep step) {
        List<RecordedStep.Activation> stack = step.stack();
        return stack.isEmpty() ? "" : stack.get(stack.size() - 1).function();
    }

    private static String becomes(String name, String value) {
        return TEXT.get("becomes", name, value);
    }

    private static String cut(String text) {
        return text.length() > LONGEST_CONDITION ? Cut.end(text, LONGEST_CONDITION) : text;
    }

    private static String joined(List<String> parts) {
        String last = parts.get(parts.size() - 1);
        return parts.size() == 1
                ? last
                : TEXT.get("and", parts.stream().limit(parts.size() - 1L).collect(Collectors.joining(", ")), last);
    }
}
