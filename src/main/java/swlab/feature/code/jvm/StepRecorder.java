package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.wire.WireMessage;

/** Reports each line that a solution runs, with what it changed. The solution's probes call the public methods. */
public final class StepRecorder {
    private static @Nullable StepRecorder active;

    /** A method that is running. */
    static final class Running {
        final String id;
        final String name;
        int line;
        String names = "";

        @Nullable
        Object[] values = {};

        Running(String id, String name, int line) {
            this.id = id;
            this.name = name;
            this.line = line;
        }
    }

    private final List<Running> stack = new ArrayList<>();
    private final HeapWatcher heap;
    private final PrintedText printed;
    private final WireMessage limits;
    private final Consumer<Map<String, Object>> send;
    private int steps;
    int call = -1;

    StepRecorder(WireMessage limits, PrintedText printed, Consumer<Map<String, Object>> send) {
        this.limits = limits;
        this.printed = printed;
        this.send = send;
        heap = new HeapWatcher(stack, (int) limits.number("size"));
    }

    static void use(@Nullable StepRecorder recorder) {
        active = recorder;
    }

    public static void enter(
            String id, Class<?> owner, String name, int line, String names, @Nullable Object[] values) {
        StepRecorder recorder = active;
        if (recorder != null) {
            if (!recorder.stack.isEmpty()) {
                recorder.step("CALL", line);
            }
            if (recorder.stack.size() >= recorder.limits.number("depth")) {
                throw recorder.giveUp();
            }
            recorder.heap.watchStatics(owner);
            recorder.stack.add(new Running(id, name, line));
            recorder.update(id, names, values);
        }
    }

    /** A line that starts again, as a loop on one line does, is a new step. */
    public static void line(String id, int line, boolean again, String names, @Nullable Object[] values) {
        StepRecorder recorder = active;
        if (recorder != null && recorder.update(id, names, values) && (again || recorder.top().line != line)) {
            recorder.step("LINE", line);
            recorder.top().line = line;
        }
    }

    public static void leave(@Nullable Object[] result, String id, String names, @Nullable Object[] values) {
        StepRecorder recorder = active;
        if (recorder != null && recorder.update(id, names, values)) {
            recorder.step("RETURN", recorder.top().line, result);
            recorder.stack.remove(recorder.stack.size() - 1);
        }
    }

    public static void stored(@Nullable Object array, int index) {
        if (active != null && array != null) {
            active.heap.stored(array, index);
        }
    }

    /** Reports the state in which the run crashed or was stopped. */
    void fail() {
        if (!stack.isEmpty()) {
            report("FAIL", top().line, new Object[0]);
        }
    }

    private Running top() {
        return stack.get(stack.size() - 1);
    }

    /** Methods that an exception has left are dropped here. */
    private boolean update(String id, String names, @Nullable Object[] values) {
        while (!stack.isEmpty() && !top().id.equals(id)) {
            stack.remove(stack.size() - 1);
        }
        if (stack.isEmpty()) {
            return false;
        }
        top().names = names;
        top().values = values;
        return true;
    }

    private void step(String event, int nextLine, @Nullable Object... result) {
        // Looking into a user's own collection runs its methods, which must not be recorded.
        active = null;
        report(event, nextLine, result);
        active = this;
        if (++steps >= limits.number("recorded") || heap.itemsSent() > limits.number("items")) {
            throw giveUp();
        }
    }

    private Error giveUp() {
        active = null;
        return StepCounter.stop("length", top().line);
    }

    private void report(String event, int nextLine, @Nullable Object[] result) {
        Map<String, Object> report = new HashMap<>();
        heap.describeChanges(result, report);
        report.put("step", List.of(top().line, event, call, nextLine));
        report.put("printed", printed.take());
        send.accept(report);
    }
}
