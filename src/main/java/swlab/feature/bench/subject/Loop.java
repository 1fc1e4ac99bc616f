package swlab.feature.bench.subject;

import static java.util.Objects.requireNonNull;

import swlab.window.Trace;
import swlab.window.Window;

/** The timed loops. They work in short batches, so that the JIT compiler treats them as ordinary hot methods. */
final class Loop<T> implements Passes {
    private static final int BATCH = 128;

    private final Contender contender;
    private final Arithmetic<T> arithmetic;
    private final Rule<T, ?> rule;
    private final boolean deepCopy;

    private Loop(Contender contender, Aggregate aggregate, Arithmetic<T> arithmetic, boolean deepCopy) {
        this.contender = contender;
        this.arithmetic = arithmetic;
        this.rule = aggregate.rule(arithmetic, deepCopy);
        this.deepCopy = deepCopy;
    }

    /** Takes names, because the caller's enums belong to another class loader. */
    static Passes named(String contender, String aggregate, String type, boolean deepCopy) {
        return new Loop<>(
                Contender.valueOf(contender),
                Aggregate.valueOf(aggregate),
                ValueType.valueOf(type).arithmetic(),
                deepCopy);
    }

    static long fold(long checksum, long digest) {
        return 31 * checksum + digest;
    }

    @Override
    public long slide(Object[] values, int size) {
        Window<T, T> window = contender.open(rule, Trace.OFF).window();
        long checksum = 0;
        for (int from = 0; from < values.length; from += BATCH) {
            checksum = batch(window, values, from, size, checksum);
        }
        return checksum;
    }

    @Override
    public long slide(Object[] values, int size, int[] nanos) {
        Window<T, T> window = contender.open(rule, Trace.OFF).window();
        long checksum = 0;
        for (int from = 0; from < values.length; from += BATCH) {
            checksum = clockedBatch(window, values, from, size, checksum, nanos);
        }
        return checksum;
    }

    private long batch(Window<T, T> window, Object[] values, int from, int size, long before) {
        long checksum = before;
        for (int i = from; i < Math.min(values.length, from + BATCH); i++) {
            if (i >= size) {
                window.pop();
            }
            window.push(entering(values[i]));
            checksum = fold(checksum, arithmetic.digest(requireNonNull(window.eval())));
        }
        return checksum;
    }

    private long clockedBatch(Window<T, T> window, Object[] values, int from, int size, long before, int[] nanos) {
        long checksum = before;
        long clock = System.nanoTime();
        for (int i = from; i < Math.min(values.length, from + BATCH); i++) {
            if (i >= size) {
                window.pop();
                clock = lap(clock, nanos, STEPS * i + POP);
            } else {
                nanos[STEPS * i + POP] = 0;
            }
            window.push(entering(values[i]));
            clock = lap(clock, nanos, STEPS * i + PUSH);
            checksum = fold(checksum, arithmetic.digest(requireNonNull(window.eval())));
            clock = lap(clock, nanos, STEPS * i + EVAL);
        }
        return checksum;
    }

    private static long lap(long since, int[] nanos, int step) {
        long now = System.nanoTime();
        nanos[step] = (int) Math.min(Integer.MAX_VALUE, now - since);
        return now;
    }

    @SuppressWarnings("unchecked") // the values come from the same type's box()
    private T entering(Object value) {
        return deepCopy ? arithmetic.copy((T) value) : (T) value;
    }
}
