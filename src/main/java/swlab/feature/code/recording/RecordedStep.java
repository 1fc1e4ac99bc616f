package swlab.feature.code.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;

/** One line that ran, and the state after it. Objects are put together when they are asked for. */
public final class RecordedStep {
    public enum Event {
        /** The line ran to its end. */
        LINE,
        /** The line is about to call one of the user's functions. It gets another step when that has returned. */
        CALL,
        /** The line was the last of its function, whose variables are still shown. */
        RETURN,
        /** The run crashed or was stopped in this line. */
        FAIL
    }

    /** A function that has been called and has not returned. Its object is the variable this or self. */
    public record Activation(int id, String function, Map<String, Datum> variables) {}

    private final Recording recording;
    private final int index;
    private final StepLog.Entry entry;

    RecordedStep(Recording recording, int index) {
        this.recording = recording;
        this.index = index;
        this.entry = recording.log().entry(index);
    }

    public int index() {
        return index;
    }

    /** From 1. */
    public int line() {
        return entry.line();
    }

    /** The line of the next step, which tells whether a condition held; 0 at the end. */
    public int nextLine() {
        return index + 1 < recording.size() ? recording.log().entry(index + 1).line() : 0;
    }

    public Event event() {
        return entry.event();
    }

    /** What the function gives back, at a RETURN of a function that gives something. */
    public @Nullable Datum returned() {
        return entry.returned();
    }

    /** The place in the input's calls of the one being served; -1 in the constructor, and for a function. */
    public int call() {
        return entry.call();
    }

    /** The outermost function first, and the running one last. */
    public List<Activation> stack() {
        List<Activation> stack = new ArrayList<>();
        for (Datum frame : object(StepLog.STACK).items()) {
            HeapObject variables = object(((Datum.Ref) frame).id());
            stack.add(new Activation(variables.id(), variables.type(), variables.fields()));
        }
        return stack;
    }

    /** Static fields in Java; global and class variables in Python. */
    public Map<String, Datum> globals() {
        return object(StepLog.GLOBALS).fields();
    }

    /** Works for every id that can be reached from this step's variables. */
    public HeapObject object(int id) {
        return recording.log().object(id, index);
    }

    /** The results produced so far, to set beside {@link Recording#expected}. */
    public List<Datum> output() {
        return recording.outputAt(index);
    }

    /** What the code has printed so far. */
    public String printed() {
        return recording.log().printed(index);
    }
}
