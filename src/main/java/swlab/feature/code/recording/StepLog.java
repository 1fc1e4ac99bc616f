package swlab.feature.code.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;

/** Collects a run as it is reported: the changes of a step, and then the step. */
public final class StepLog {
    /** The id of the list of running functions, each of which is an object whose fields are its variables. */
    public static final int STACK = 0;
    /** The id of the object whose fields are the global variables. */
    public static final int GLOBALS = 1;

    record Entry(
            int line,
            RecordedStep.Event event,
            int call,
            @Nullable Datum returned,
            int printedLength) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, ObjectHistory> objects = new HashMap<>();
    private final StringBuilder printed = new StringBuilder();

    public StepLog() {
        declare(STACK, HeapObject.Kind.LIST, "");
        declare(GLOBALS, HeapObject.Kind.OBJECT, "");
    }

    public void declare(int id, HeapObject.Kind kind, String type) {
        objects.put(id, new ObjectHistory(id, kind, type, entries.size()));
    }

    public void change(int id, int from, int removed, List<Datum> added) {
        history(id).change(entries.size(), from, removed, added);
    }

    public void print(String text) {
        printed.append(text);
    }

    public void step(int line, RecordedStep.Event event, int call, @Nullable Datum returned) {
        entries.add(new Entry(line, event, call, returned, printed.length()));
    }

    public int size() {
        return entries.size();
    }

    Entry entry(int step) {
        return entries.get(step);
    }

    ObjectHistory history(int id) {
        return requireNonNull(objects.get(id));
    }

    HeapObject object(int id, int step) {
        return history(id).at(step);
    }

    String printed(int step) {
        return printed.substring(0, entries.get(step).printedLength());
    }
}
