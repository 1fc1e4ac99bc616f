package swlab.feature.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Passes;
import swlab.feature.bench.subject.Subject;

/** Collects one {@link Row}, pass by pass, and checks the results of each. */
final class Trial {
    private static final int SETTLING_ELEMENTS = 200_000;

    private final Subject subject;
    private final Passes passes;
    private final Object[] values;
    private final int window;
    private final long expected;
    private final List<Double> times = new ArrayList<>();
    private final List<Latency> latencies = new ArrayList<>();
    private @Nullable CountedWork work;
    private int cells;
    private boolean agrees = true;

    Trial(Subject subject, Passes passes, Object[] values, int window, long expected) {
        this.subject = subject;
        this.passes = passes;
        this.values = values;
        this.window = window;
        this.expected = expected;
    }

    Contender algorithm() {
        return subject.contender();
    }

    /** The end of the warm-up: both loops meet the real window, where a new branch may cost a recompilation. */
    void settle() {
        Object[] start = Arrays.copyOf(values, (int) Math.min(values.length, 2L * window + SETTLING_ELEMENTS));
        passes.slide(start, window);
        passes.slide(start, window, new int[Passes.STEPS * start.length]);
    }

    /** One repeat: the fastest of as many passes as fit in the time, because a busy machine only ever adds to them. */
    void time(long leastNanos) {
        List<Double> each = new ArrayList<>();
        long first = System.nanoTime();
        do {
            long start = System.nanoTime();
            agrees &= passes.slide(values, window) == expected;
            each.add((System.nanoTime() - start) / (double) values.length);
        } while (System.nanoTime() - first < leastNanos);
        times.add(Collections.min(each));
    }

    double nanosPerElement() {
        return new Repeats(times).median();
    }

    void count(int[] combines) {
        Subject.Census census = subject.count(values, window, combines);
        agrees &= census.checksum() == expected;
        cells = census.mostCells();
        work = CountedWork.of(algorithm(), combines);
    }

    /** After {@link #count}, with the combines that it wrote. */
    void clock(int[] nanos, int[] combines, int rate) {
        agrees &= passes.slide(values, window, nanos) == expected;
        latencies.add(Latency.of(new Steps(algorithm(), window, nanos, combines), requireNonNull(work), rate));
    }

    Row row(long bytes) {
        Repeats maxPop = maxima(Latency::pop);
        Latency typical = latencies.get(maxPop.repeats().indexOf(maxPop.median()));
        return new Row(
                algorithm(),
                subject.type(),
                window,
                new Repeats(times),
                maxima(Latency::push),
                maxPop,
                requireNonNull(work),
                typical,
                cells,
                bytes,
                agrees);
    }

    private Repeats maxima(Function<Latency, Percentiles> step) {
        return new Repeats(
                latencies.stream().map(step).map(each -> (double) each.max()).toList());
    }
}
