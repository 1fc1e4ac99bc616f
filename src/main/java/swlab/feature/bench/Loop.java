package swlab.feature.bench;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** The timed loops. They work in short batches, so that the JIT compiler treats them as ordinary hot methods. */
final class Loop implements Passes {
    private static final int BATCH = 384;

    private final Supplier<Window<Object, Object>> windows;
    private final boolean deepCopy;
    private int pushed;
    private long checksum;

    private Loop(Supplier<Window<Object, Object>> windows, boolean deepCopy) {
        this.windows = windows;
        this.deepCopy = deepCopy;
    }

    /**
     * Takes texts, because the caller's classes belong to another class loader.
     *
     * @param columnType the {@link ValueType} of the values, or empty if they are the lab's elements
     */
    @SuppressWarnings("unchecked") // The caller passes values of the kind that it names here.
    static Passes of(String storedPlan, String contenderId, String columnType) {
        Plan plan = Wire.read(Plan.class, storedPlan);
        Contender contender = new Contender(contenderId);
        if (columnType.isEmpty()) {
            Supplier<? extends Window<?, ?>> windows = labWindows(plan, contender, plan.createAggregation());
            return new Loop(() -> (Window<Object, Object>) windows.get(), false);
        }
        Aggregation<Object, ?, Object> aggregation =
                ColumnAggregations.of(plan.aggregation(), ValueType.valueOf(columnType), plan.deepCopy());
        Algorithm algorithm = AlgorithmCatalogue.find(contenderId);
        return new Loop(() -> algorithm.untraced(aggregation), plan.deepCopy());
    }

    private static <A> Supplier<Window<Element, Value>> labWindows(
            Plan plan, Contender contender, LabAggregation<A> aggregation) {
        if (contender.own()) {
            Function<CountingAggregation<A>, Window<Element, Value>> code =
                    plan.code(contender).compile(aggregation, false);
            return () -> code.apply(new CountingAggregation<>(aggregation));
        }
        Algorithm algorithm = AlgorithmCatalogue.find(contender.id());
        return () -> algorithm.open(aggregation);
    }

    @Override
    public long slide(Object[] values, byte[] steps) {
        Window<Object, Object> window = start();
        for (int step = 0; step < steps.length; ) {
            step = batch(window, values, steps, step, Math.min(steps.length, step + BATCH));
        }
        return checksum;
    }

    @Override
    public long slide(Object[] values, byte[] steps, int[] nanos) {
        Window<Object, Object> window = start();
        for (int from = 0; from < steps.length; from += BATCH) {
            clockedBatch(window, values, steps, from, Math.min(steps.length, from + BATCH), nanos);
        }
        return checksum;
    }

    @Override
    public Object fill(IntFunction<Object> values, byte[] steps, int operations) {
        Window<Object, Object> window = start();
        for (int step = 0, done = 0; done < operations; step++) {
            if (steps[step] == PUSH) {
                window.push(values.apply(pushed++));
            } else if (steps[step] == POP) {
                window.pop();
            }
            done += steps[step] == EVAL ? 0 : 1;
        }
        return window;
    }

    private Window<Object, Object> start() {
        pushed = 0;
        checksum = 0;
        return windows.get();
    }

    /** Does whole rows, and returns the step after the last. */
    private int batch(Window<Object, Object> window, Object[] values, byte[] steps, int from, int to) {
        int step = from;
        int next = pushed;
        long sum = checksum;
        for (; step < to; step++) {
            for (; steps[step] == POP; step++) {
                window.pop();
            }
            if (steps[step] == PUSH) {
                window.push(entering(values[next++]));
                step++;
            }
            sum = fold(sum, window.eval());
        }
        pushed = next;
        checksum = sum;
        return step;
    }

    private void clockedBatch(
            Window<Object, Object> window, Object[] values, byte[] steps, int from, int to, int[] nanos) {
        long clock = System.nanoTime();
        for (int step = from; step < to; step++) {
            switch (steps[step]) {
                case POP -> window.pop();
                case PUSH -> window.push(entering(values[pushed++]));
                default -> checksum = fold(checksum, window.eval());
            }
            long now = System.nanoTime();
            nanos[step] = (int) Math.min(Integer.MAX_VALUE, now - clock);
            clock = now;
        }
    }

    private Object entering(Object value) {
        return deepCopy ? ColumnAggregations.copy(value) : value;
    }

    /** A string caches its hash code, which would charge only the algorithms that return fresh copies. */
    private static long fold(long checksum, @Nullable Object result) {
        int digest = result instanceof String text
                ? text.charAt(text.length() - 1) + 256 * text.charAt(text.length() - 2)
                : Objects.hashCode(result);
        return 31 * checksum + digest;
    }
}
