package swlab.feature.code.jvm;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.wire.EntryPoint;
import swlab.feature.code.wire.Signature;
import swlab.window.Window;

/**
 * A user's Java queue, or their class that implements {@link Window}, as a window to measure. It has passed the allow-list,
 * but nothing limits its time or memory, so use it only in a child process under a watchdog.
 */
public final class OwnWindow {
    private static final Messages TEXT = Messages.of(OwnWindow.class);
    private static final int CAPACITY = 1 << 20;

    private final JavaProgram program;
    private final JavaOutline outline;
    private final List<Integer> chosen;
    private final Constructor<?> constructor;
    private final List<Method> methods;
    private List<MethodHandle> handles = List.of();

    private OwnWindow(JavaProgram program, JavaOutline outline, List<Integer> chosen, JavaProgram.Probes probes) {
        this.program = program;
        this.outline = outline;
        this.chosen = chosen;
        ClassLoader loader = program.load(probes);
        constructor = JavaOutline.constructor(outline.owner(chosen.get(0), loader))
                .orElseThrow(() -> new BadInput(TEXT.get("noQueue")));
        methods = chosen.stream().map(at -> outline.method(at, loader)).toList();
    }

    /** Runs none of the code. Throws BadInput, with the line, if it does not compile, is refused or holds no queue. */
    public static OwnWindow compile(String fileName, String source) {
        JavaProgram program = new JavaProgram(source);
        if (!program.errors().isEmpty()) {
            JavaProgram.Fault error = program.errors().get(0);
            throw new BadInput(fileName, error.line(), error.text());
        }
        if (!program.refusals().isEmpty()) {
            JavaProgram.Fault refusal = program.refusals().get(0);
            throw new BadInput(fileName, refusal.line(), TEXT.get("refused", refusal.text()));
        }
        JavaOutline outline = new JavaOutline(program);
        for (String problem : List.of("max-queue", "min-queue", "sum-queue")) {
            Optional<EntryPoint> entry = EntryPoint.ofClass(Problems.byId(problem), outline.signatures())
                    .filter(found ->
                            outline.signatures().get(found.methods().get(1)).required() == 0);
            if (entry.isPresent()) {
                return new OwnWindow(program, outline, entry.get().methods(), JavaProgram.Probes.NONE);
            }
        }
        throw new BadInput(fileName, 0, TEXT.get("noQueue"));
    }

    /** The same code, counting its lines and what library calls hide into {@link #steps}. Too slow to time. */
    public OwnWindow counting() {
        StepCounter.start(program.lineCount(), Long.MAX_VALUE, Long.MAX_VALUE);
        return new OwnWindow(program, outline, chosen, JavaProgram.Probes.COUNTING);
    }

    /** The steps since {@link #counting} was last called. */
    public static long steps() {
        return StepCounter.work();
    }

    /** Whether it is a Window whose constructor takes the aggregation. If not, use {@link #openQueue}. */
    public boolean takesAggregation() {
        return Window.class.isAssignableFrom(constructor.getDeclaringClass())
                && constructor.getParameterCount() == 1
                && constructor.getParameterTypes()[0] != int.class;
    }

    /** Whether its push takes an int or a long, so that fractions are cut off. */
    public boolean holdsWholeNumbers() {
        return outline.signatures().get(chosen.get(0)).kinds().get(0) == Signature.Kind.WHOLE;
    }

    @SuppressWarnings("unchecked") // The user's class is generic in the aggregation's types.
    public <V, O> Window<V, O> open(Aggregation<V, ?, O> aggregation) {
        return (Window<V, O>) create(aggregation);
    }

    /** What a queue computes, found by running it on four values: max, min or sum; empty if it is none of them. */
    public Optional<String> aggregationId() {
        Window<Double, Double> queue = openQueue();
        List.of(4.0, 7.0, 2.0, 5.0).forEach(queue::push);
        int at = List.of(7.0, 2.0, 18.0).indexOf(Objects.requireNonNullElse(queue.eval(), 0.0));
        return at < 0
                ? Optional.empty()
                : Optional.of(List.of("max", "min", "sum").get(at));
    }

    /** Whatever the user's code throws comes out as the cause of an IllegalStateException. */
    public Window<Double, Double> openQueue() {
        Object queue = constructor.getParameterCount() == 0 ? create() : create(CAPACITY);
        if (handles.isEmpty()) {
            // The JVM compiles each new handle anew, which would be timed as the user's work if every queue had its
            // own.
            Class<?> taken =
                    methodType(methods.get(0).getParameterTypes()[0]).unwrap().returnType();
            handles = List.of(
                    MethodHandles.explicitCastArguments(
                            handle(0)
                                    .asType(methodType(
                                            void.class, Object.class, taken.isPrimitive() ? taken : double.class)),
                            methodType(void.class, Object.class, double.class)),
                    handle(1).asType(methodType(void.class, Object.class)),
                    handle(2).asType(methodType(double.class, Object.class)));
        }
        return new Adapter(queue, handles.get(0), handles.get(1), handles.get(2));
    }

    /** Its first argument is the queue, which a static method ignores. */
    private MethodHandle handle(int which) {
        try {
            Method method = methods.get(which);
            MethodHandle handle = MethodHandles.lookup().unreflect(method);
            return handle.type().parameterCount() > method.getParameterCount()
                    ? handle
                    : MethodHandles.dropArguments(handle, 0, Object.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object create(Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    private static final class Adapter implements Window<Double, Double> {
        private final Object queue;
        private final MethodHandle push;
        private final MethodHandle pop;
        private final MethodHandle eval;
        private int size;

        Adapter(Object queue, MethodHandle push, MethodHandle pop, MethodHandle eval) {
            this.queue = queue;
            this.push = push;
            this.pop = pop;
            this.eval = eval;
        }

        @Override
        public void push(Double value) {
            try {
                push.invokeExact(queue, (double) value);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
            size++;
        }

        @Override
        public void pop() {
            if (size == 0) {
                throw new NoSuchElementException();
            }
            try {
                pop.invokeExact(queue);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
            size--;
        }

        /** A solution need not answer for an empty queue. */
        @Override
        public @Nullable Double eval() {
            try {
                return size == 0 ? null : (Double) (double) eval.invokeExact(queue);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public int size() {
            return size;
        }
    }
}
