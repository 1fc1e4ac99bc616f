package swlab.feature.bench.subject;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import swlab.window.Trace;
import swlab.window.Window;

/** One algorithm with one aggregation over one type: timed, counted or weighed. */
public record Subject(Contender contender, Aggregate aggregate, ValueType type, boolean deepCopy) {
    private static final int WINDOWS_WEIGHED = 3;

    /** What a counted pass saw. */
    public record Census(long checksum, int mostCells) {}

    /** Cold code, which no other subject shares. */
    public Passes passes() {
        return PrivateCopy.of(this);
    }

    /** Writes the combines of each step, laid out as in {@link Passes}. */
    public Census count(Object[] values, int window, int[] combines) {
        return count(type.arithmetic(), values, window, combines);
    }

    /** The heap that the window and its values take at the fullest moment of the first few windows. */
    public long weigh(long[] numbers, int window) {
        int length = (int) Math.min(numbers.length, (long) WINDOWS_WEIGHED * window);
        int fullest = fill(type.arithmetic(), numbers, window, length).fullestAfter;
        AtomicReference<Filled> held = new AtomicReference<>();
        hold(held, numbers, window, fullest);
        long with = liveBytes();
        held.setRelease(null);
        return Math.max(0, with - liveBytes());
    }

    /** A method of its own, so that no stack slot keeps the window alive afterwards. */
    private void hold(AtomicReference<Filled> held, long[] numbers, int window, int length) {
        held.set(fill(type.arithmetic(), numbers, window, length));
    }

    private record Filled(Window<?, ?> window, int fullestAfter) {}

    private <T> Filled fill(Arithmetic<T> arithmetic, long[] numbers, int size, int length) {
        Contender.Open<T> open = contender.open(aggregate.rule(arithmetic, deepCopy), Trace.OFF);
        int most = 0;
        int fullestAfter = 0;
        for (int i = 0; i < length; i++) {
            if (i >= size) {
                open.window().pop();
            }
            open.window().push(arithmetic.of(numbers[i]));
            if (open.cells().getAsInt() >= most) {
                most = open.cells().getAsInt();
                fullestAfter = i + 1;
            }
        }
        return new Filled(open.window(), fullestAfter);
    }

    private static long liveBytes() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    @SuppressWarnings("unchecked") // the values come from the same type's box()
    private <T> Census count(Arithmetic<T> arithmetic, Object[] values, int size, int[] combines) {
        int[] step = {0};
        Runnable tick = () -> combines[step[0]]++;
        Trace additions = new Trace((taken, detail) -> {
            if (taken.endsWith("ADD")) {
                tick.run();
            }
        });
        Contender.Open<T> open = contender.open(new Rule.Counted<>(aggregate.rule(arithmetic, false), tick), additions);
        Arrays.fill(combines, 0);
        long checksum = 0;
        int mostCells = 0;
        for (int i = 0; i < values.length; i++) {
            step[0] = Passes.STEPS * i + Passes.POP;
            if (i >= size) {
                open.window().pop();
            }
            step[0] = Passes.STEPS * i + Passes.PUSH;
            open.window().push((T) values[i]);
            step[0] = Passes.STEPS * i + Passes.EVAL;
            checksum = Loop.fold(
                    checksum, arithmetic.digest(requireNonNull(open.window().eval())));
            mostCells = Math.max(mostCells, open.cells().getAsInt());
        }
        return new Census(checksum, mostCells);
    }
}
