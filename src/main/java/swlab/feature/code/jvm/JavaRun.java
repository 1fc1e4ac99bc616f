package swlab.feature.code.jvm;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregations;
import swlab.feature.code.wire.WireMessage;

/** Runs a program on the inputs of one request. */
final class JavaRun {
    private final JavaProgram program;
    private final JavaOutline outline;
    private final WireMessage request;
    private final WireMessage limits;
    private final Consumer<Map<String, Object>> send;
    private @Nullable ClassLoader loader;
    private List<Method> methods = List.of();

    JavaRun(JavaProgram program, JavaOutline outline, WireMessage request, Consumer<Map<String, Object>> send) {
        this.program = program;
        this.outline = outline;
        this.request = request;
        this.limits = request.part("limits");
        this.send = send;
    }

    /** Returns whether the run finished. */
    boolean answer(WireMessage input) {
        PrintedText printed = new PrintedText(limits.number("shown"), limits.number("printed"));
        PrintStream out = new PrintStream(printed, false, StandardCharsets.UTF_8);
        System.setOut(out);
        System.setErr(out);
        StepCounter.start(program.lineCount(), limits.number("steps"), limits.number("work"));
        StepRecorder recorder = request.flag("record") ? new StepRecorder(limits, printed, send) : null;
        List<Object> got = new ArrayList<>();
        Throwable thrown = null;
        try {
            call(input, got, recorder);
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            thrown = e;
        }
        StepRecorder.use(null);
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            // Static fields may hold the memory that the answer needs.
            loader = null;
            methods = List.of();
            recorder = null;
        }
        if (recorder != null && thrown != null) {
            recorder.fail();
        }
        StepCounter.Stop stop = StepCounter.stopped();
        String end = stop != null ? stop.reason() : end(thrown);
        send.accept(Map.of(
                "end",
                end,
                "line",
                stop != null ? stop.line() : thrown == null ? 0 : line(thrown),
                "detail",
                thrown == null ? "" : detail(thrown),
                "got",
                got,
                "work",
                StepCounter.work(),
                "busiest",
                StepCounter.busiestLine()));
        return end.equals("done");
    }

    private void call(WireMessage input, List<Object> got, @Nullable StepRecorder recorder)
            throws ReflectiveOperationException {
        List<Integer> chosen = request.list("methods", Integer.class);
        // Each test gets fresh static fields, so that a failing input fails on its own too.
        if (loader == null || program.hasStaticState()) {
            ClassLoader fresh =
                    program.load(recorder == null ? JavaProgram.Probes.COUNTING : JavaProgram.Probes.RECORDING);
            methods = chosen.stream().map(at -> outline.method(at, fresh)).toList();
            loader = fresh;
        }
        boolean isClass = input.get("calls") != null;
        StepRecorder.use(isClass ? recorder : null);
        Object target = create(outline.owner(chosen.get(0), loader), (int) input.number("count"));
        StepRecorder.use(recorder);
        if (!isClass) {
            Object[] given = request.list("arguments", String.class).stream()
                    .map(name -> requireNonNull(input.get(name)))
                    .toArray();
            got.addAll(JavaArguments.results(invoke(methods.get(0), target, given), (int) limits.number("size")));
            return;
        }
        for (List<?> call : input.rows("calls")) {
            if (recorder != null) {
                recorder.call++;
            }
            int which = List.of("PUSH", "POP", "EVAL").indexOf((String) call.get(0));
            Object result = invoke(methods.get(which), target, call.get(1));
            if (which == 2 || (which == 1 && request.flag("popAnswers"))) {
                got.add(JavaArguments.result(result));
            }
        }
    }

    private @Nullable Object create(Class<?> owner, int capacity) throws ReflectiveOperationException {
        if (methods.stream().allMatch(method -> Modifier.isStatic(method.getModifiers()))) {
            return null;
        }
        Constructor<?> constructor = JavaOutline.constructor(owner).orElseThrow();
        if (constructor.getParameterCount() == 0) {
            return constructor.newInstance();
        }
        if (constructor.getParameterTypes()[0] == int.class) {
            return constructor.newInstance(capacity);
        }
        Comparator<Number> order = Comparator.comparingDouble(Number::doubleValue);
        String id = request.text("aggregation");
        return constructor.newInstance(
                id.equals("sum")
                        ? Aggregations.sum()
                        : id.equals("max") ? Aggregations.max(order) : Aggregations.min(order));
    }

    private static @Nullable Object invoke(Method method, @Nullable Object target, Object... given)
            throws ReflectiveOperationException {
        Object[] arguments = new Object[method.getParameterCount()];
        Arrays.setAll(
                arguments,
                at -> JavaArguments.convert(
                        given[at], method.getParameterTypes()[at], method.getGenericParameterTypes()[at]));
        return method.invoke(target, arguments);
    }

    private static String end(@Nullable Throwable thrown) {
        if (thrown == null) {
            return "done";
        }
        return thrown instanceof OutOfMemoryError
                ? "memory"
                : thrown instanceof StackOverflowError ? "depth" : "crashed";
    }

    private static int line(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> JavaProgram.FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0)
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(StepCounter.currentLine());
    }

    private static String detail(Throwable thrown) {
        String message = thrown.getMessage();
        String text = thrown.getClass().getSimpleName()
                + (message == null ? "" : ": " + message.replaceAll("\\bjava\\.(lang|util)\\.", ""));
        return text.substring(0, Math.min(200, text.length()));
    }
}
