package swlab.feature.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.wire.EntryPoint;
import swlab.feature.code.wire.Signature;
import swlab.feature.code.wire.WireMessage;
import swlab.feature.files.TextFile;

/** A submission that a child process has compiled and is ready to run. */
final class LoadedCode implements AutoCloseable {
    private static final Messages TEXT = Messages.of(LoadedCode.class);
    /** The exit status after SIGHUP, SIGINT, SIGKILL and SIGTERM. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143);

    private final Submission submission;
    private final ChildProcess child;
    private final WireMessage loaded;
    private boolean reusable = true;
    private boolean closed;

    LoadedCode(Submission submission) {
        if (submission.source().length() > CodeLimits.SOURCE_CHARACTERS) {
            throw new BadInput(TEXT.get("tooLong", Messages.count(CodeLimits.SOURCE_CHARACTERS)));
        }
        Cancellation.check();
        this.submission = submission;
        child = ChildPool.take(submission.language());
        // Web pages indent with no-break spaces, and chats put a fence round code. Neither language takes those.
        String source =
                TextFile.normalize(submission.source()).replace('\u00a0', ' ').replaceAll("(?m)^```\\w*\\h*$", "");
        child.ask(Map.of("do", "load", "source", source), CodeLimits.LONG_SECONDS);
        WireMessage answer = child.next();
        if (answer == null) {
            throw child.timedOut()
                    ? new NotChecked(TEXT.get("noAnswer", submission.language().title()))
                    : endedEarly();
        }
        loaded = answer;
    }

    List<CodeError> errors() {
        return loaded.rows("errors").stream()
                .map(row -> error(row, (String) row.get(3)))
                .toList();
    }

    List<CodeError> refusals() {
        return loaded.rows("refused").stream()
                .map(row -> error(row, TEXT.get("refused", row.get(3))))
                .toList();
    }

    /** Ends early, after the first run that did not finish. */
    List<TestRun> run(List<ProblemInput> inputs, int steps) {
        ask(inputs, steps, false);
        List<TestRun> runs = new ArrayList<>();
        for (ProblemInput input : inputs) {
            TestRun run = result(input, step -> {});
            runs.add(run);
            if (run.end() != TestRun.End.DONE) {
                break;
            }
        }
        return runs;
    }

    TestRun record(ProblemInput input, Consumer<WireMessage> steps) {
        ask(List.of(input), CodeLimits.STEPS, true);
        return result(input, steps);
    }

    /** Says what was tested, where the user might think that it was something else. Mostly it is empty. */
    String scopeNote() {
        return EntryPoint.find(submission.problem(), outline()).note(outline());
    }

    /** The solution's own name for pop or eval. */
    String nameOf(ProblemInput.Method method) {
        List<Integer> places = EntryPoint.find(submission.problem(), outline()).methods();
        return outline()
                .get(places.get(method == ProblemInput.Method.POP ? 1 : 2))
                .name();
    }

    boolean isAlive() {
        return child.isAlive();
    }

    Submission submission() {
        return submission;
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (reusable) {
            ChildPool.giveBack(submission.language(), child);
        } else {
            child.end();
        }
    }

    private List<Signature> outline() {
        return loaded.parts("outline").stream().map(Signature::of).toList();
    }

    private void ask(List<ProblemInput> inputs, int steps, boolean record) {
        EntryPoint entry = EntryPoint.find(submission.problem(), outline());
        // Python code can change its interpreter, so that is never used for a second solution.
        reusable &= submission.language() == Language.JAVA;
        child.ask(
                Map.of(
                        "do", "run",
                        "aggregation", submission.problem().aggregation(),
                        "methods", entry.methods(),
                        "arguments", entry.arguments(),
                        "popAnswers", submission.problem().popAnswers(),
                        "inputs", inputs.stream().map(this::fields).toList(),
                        "limits", CodeLimits.forChild(steps),
                        "record", record),
                record ? CodeLimits.LONG_SECONDS : CodeLimits.SECONDS);
    }

    private TestRun result(ProblemInput input, Consumer<WireMessage> steps) {
        WireMessage answer = child.next();
        for (; answer != null && answer.get("step") != null; answer = child.next()) {
            steps.accept(answer);
        }
        if (answer == null) {
            if (!child.timedOut() && !endedItself()) {
                throw endedEarly();
            }
            return new TestRun(input, child.timedOut() ? TestRun.End.TIME : TestRun.End.DIED, 0, "", List.of(), 0, 0);
        }
        TestRun run = TestRun.of(input, answer);
        // Either error can strike while the JVM sets up one of its own classes, which then stays broken.
        reusable &= run.end() != TestRun.End.MEMORY && run.end() != TestRun.End.DEPTH;
        return run;
    }

    /** Java that could end its process is refused, so only Python can. */
    private boolean endedItself() {
        return submission.language() == Language.PYTHON && !KILLED.contains(child.exitStatus());
    }

    private NotChecked endedEarly() {
        return new NotChecked(TEXT.get("endedEarly", submission.language().title(), child.exitStatus()));
    }

    /** A pop comes with the value that leaves, because some solutions ask for it. */
    private Map<String, Object> fields(ProblemInput input) {
        if (input instanceof ProblemInput.Values given) {
            return Map.of("values", given.values(), "k", given.k(), "count", given.valueCount());
        }
        Problem problem = submission.problem();
        Deque<Double> held = new ArrayDeque<>();
        List<List<Object>> calls = new ArrayList<>();
        for (ProblemInput.Call call : ((ProblemInput.Calls) input).calls()) {
            double value = call.value();
            if (call.method() == ProblemInput.Method.PUSH) {
                held.addLast(value);
            } else if (call.method() == ProblemInput.Method.POP) {
                value = problem.form() == Problem.Form.STACK ? held.removeLast() : held.removeFirst();
            }
            calls.add(
                    problem.holdsDoubles()
                            ? List.of(call.method().name(), value)
                            : List.of(call.method().name(), (int) value));
        }
        return Map.of("calls", calls, "count", input.valueCount());
    }

    private static CodeError error(List<?> row, String message) {
        return new CodeError((Integer) row.get(0), (Integer) row.get(1), (Integer) row.get(2), message);
    }
}
