package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject;
import swlab.feature.code.recording.Recording;

/** One clause for each variable that a step changed, such as "index 2 joins the back of q". */
final class ChangeClauses {
    private static final Messages TEXT = Messages.of(ChangeClauses.class);
    private static final int MOST_NAMED = 3;

    private final CodeFrame frame;
    private final CodeRun run;
    private final Recording recording;
    private final List<String> clauses = new ArrayList<>();

    private ChangeClauses(CodeFrame frame) {
        this.frame = frame;
        this.run = frame.run;
        this.recording = run.recording;
    }

    static List<String> of(CodeFrame frame) {
        ChangeClauses changes = new ChangeClauses(frame);
        frame.run.structures().forEach(changes::tellOf);
        changes.tellOfInput();
        changes.tellOfScalars();
        return changes.clauses;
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
        } else if (structure.form() == Structure.Form.ROW
                && change.onlyAdds()
                && change.atBack()
                && change.added().size() == 1) {
            clauses.add(becomes(
                    name + "[" + change.at() + "]", change.added().get(0).text()));
        } else if ((change.onlyAdds() || change.onlyRemoves()) && (change.atFront() || change.atBack())) {
            boolean front = change.atFront() && (!change.atBack() || run.source.worksAtFront(frame.line()));
            String place = switch (structure.form()) {
                case STACK -> front && !change.atBack() ? "any" : "top";
                case DEQUE -> front ? "front" : change.kept() == 0 ? "any" : "back";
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
        Scope.Contents contents = frame.now.collections().get(structure.name());
        if (contents != null && contents.kind() == HeapObject.Kind.MAP && !(gone.isEmpty() && come.isEmpty())) {
            List<Datum> keys = come.stream().map(entry -> entry.parts().get(0)).toList();
            gone.stream()
                    .flatMap(entry -> entry.parts().stream().limit(1))
                    .filter(key -> !keys.contains(key))
                    .forEach(key -> clauses.add(TEXT.get("remove.entry", key.text(), structure.name())));
            come.forEach(entry -> clauses.add(becomes(
                    structure.name() + "[" + entry.parts().get(0).text() + "]",
                    entry.parts().get(1).text())));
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
                : StepCaption.joined(items.stream()
                        .map(item -> {
                            String value = frame.lookUp(structure, item);
                            return value.isEmpty()
                                    ? StepCaption.named(structure, item)
                                    : TEXT.get("withValue", StepCaption.named(structure, item), value);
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

    /** A variable also appears when its function is entered or returned to, and then the line did not set it. */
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

    private static String becomes(String name, String value) {
        return TEXT.get("becomes", name, value);
    }
}
