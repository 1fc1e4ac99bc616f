package swlab.feature.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.value.Element;

/** Takes the times of one {@link Row}, pass by pass. */
final class Trial {
    /** Enough batches for the optimizing compiler. The windows are small, so that rare branches are seen too. */
    private static final int WARM_VALUES = 20_000;

    private static final List<Integer> WARM_WINDOWS = List.of(3, 20, 100);
    private static final int WARM_ROUNDS = 4;
    private static final int MOST_WEIGHINGS = 7;
    private static final long LONGEST_WARM_UP_NANOS = 300_000_000;

    /** A run is noisy if its slowest repeat took this many times as long as its fastest. */
    private static final double NOISY_SPREAD = 1.5;

    /** It is noisy too if the JVM had the processor for less than this share of the time. */
    private static final double QUIET_SHARE = 0.75;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Row counted;
    private final Schedule schedule;
    private final Passes passes;
    private final boolean onColumnValues;
    private final long bytes;
    private final List<Double> times = new ArrayList<>();
    private final List<Latency> latencies = new ArrayList<>();
    private Object[] values = {};
    private long expected;
    private boolean agrees = true;
    private double allocated;
    private double slowestService;
    private long elapsed;
    private long running;

    /** Weighs the window at once. */
    Trial(Row counted, Schedule schedule, Passes passes, boolean onColumnValues) {
        this.counted = counted;
        this.schedule = schedule;
        this.passes = passes;
        this.onColumnValues = onColumnValues;
        this.bytes = agreed(this::weigh);
    }

    /** The JVM's own threads free things at moments of their choosing, which spoils a weighing. So two in a row must agree. */
    static long agreed(LongSupplier weighing) {
        List<Long> weights = new ArrayList<>(List.of(weighing.getAsLong()));
        while (weights.size() < MOST_WEIGHINGS) {
            long weight = weighing.getAsLong();
            if (weight == weights.get(weights.size() - 1)) {
                return weight;
            }
            weights.add(weight);
        }
        Collections.sort(weights);
        return weights.get(MOST_WEIGHINGS / 2);
    }

    static boolean isNoisy(Repeats times, double shareOfProcessor) {
        return times.high() > NOISY_SPREAD * times.low() || shareOfProcessor < QUIET_SHARE;
    }

    Row counted() {
        return counted;
    }

    Schedule schedule() {
        return schedule;
    }

    boolean onColumnValues() {
        return onColumnValues;
    }

    Object[] makeValues() {
        return IntStream.range(0, schedule.values).mapToObj(this::value).toArray();
    }

    /** Ends with both loops on the real window, where a new branch may cost a recompilation. Returns the checksum. */
    long warmUp(Object[] input) {
        values = input;
        Object[] few = IntStream.range(0, WARM_VALUES)
                .mapToObj(i -> input[i % input.length])
                .toArray();
        // A faulty version or the user's code is known to get through the real window only.
        boolean trusted = !counted.algorithm().own()
                && !AlgorithmCatalogue.find(counted.algorithm().id()).isFaulty();
        for (int window : trusted ? WARM_WINDOWS : Collections.nCopies(WARM_WINDOWS.size(), 0)) {
            byte[] steps = trusted
                    ? Schedule.sliding(
                                    WARM_VALUES,
                                    window,
                                    i -> schedule.element(0).value())
                            .steps
                    : schedule.steps;
            int[] nanos = new int[steps.length];
            long start = System.nanoTime();
            for (int round = 0; round < WARM_ROUNDS && System.nanoTime() - start < LONGEST_WARM_UP_NANOS; round++) {
                passes.slide(trusted ? few : values, steps);
                passes.slide(trusted ? few : values, steps, nanos);
            }
        }
        long checksum = passes.slide(values, schedule.steps);
        int[] nanos = new int[schedule.steps.length];
        passes.slide(values, schedule.steps, nanos);
        noteService(nanos);
        return checksum;
    }

    void expect(long checksum) {
        expected = checksum;
    }

    /** One repeat: the fastest of as many passes as fit in the time, because a busy machine only ever adds to them. */
    void time(long leastNanos) {
        long fastest = Long.MAX_VALUE;
        long ranBefore = nanosRun();
        long first = System.nanoTime();
        do {
            long allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            agrees &= passes.slide(values, schedule.steps) == expected;
            fastest = Math.min(fastest, System.nanoTime() - start);
            allocated = (THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore) / (double) values.length;
        } while (System.nanoTime() - first < leastNanos);
        elapsed += System.nanoTime() - first;
        running += nanosRun() - ranBefore;
        times.add(fastest / (double) values.length);
    }

    /** The mean time for a row in the slowest clocked pass so far, the clock and the machine's pauses included. */
    double slowestService() {
        return slowestService;
    }

    void forgetClockedPasses() {
        latencies.clear();
    }

    void clock(int[] workOfSteps, int rate) {
        int[] nanos = new int[schedule.steps.length];
        agrees &= passes.slide(values, schedule.steps, nanos) == expected;
        noteService(nanos);
        latencies.add(Latency.of(new Steps(counted.algorithm(), schedule, nanos, workOfSteps), counted.work(), rate));
    }

    boolean overloaded() {
        return median(Latency::pop).backlog().overloaded();
    }

    Row row() {
        Repeats perValue = new Repeats(times);
        return counted.with(
                counted.workload(),
                new TimedWork(
                        perValue,
                        maxima(Latency::push),
                        maxima(Latency::pop),
                        median(Latency::push).pushPaused(),
                        median(Latency::pop),
                        bytes,
                        allocated,
                        agrees,
                        isNoisy(perValue, running / (double) elapsed)));
    }

    /** The clocked pass whose slowest push, or pop, was the median one. */
    private Latency median(Function<Latency, Percentiles> step) {
        Repeats slowest = maxima(step);
        return latencies.get(slowest.repeats().indexOf(slowest.median()));
    }

    private Repeats maxima(Function<Latency, Percentiles> step) {
        return new Repeats(
                latencies.stream().map(step).map(each -> (double) each.max()).toList());
    }

    private void noteService(int[] nanos) {
        slowestService =
                Math.max(slowestService, Arrays.stream(nanos).asLongStream().sum() / (double) schedule.rowEnds.length);
    }

    private Object value(int arrival) {
        Element element = schedule.element(arrival);
        return onColumnValues ? counted.workload().type().box(element.number()) : element;
    }

    private long weigh() {
        AtomicReference<Object> held = new AtomicReference<>();
        hold(held);
        long with = liveBytes();
        held.setRelease(null);
        return Math.max(0, with - liveBytes());
    }

    /** A method of its own, so that no stack slot keeps the window alive afterwards. */
    private void hold(AtomicReference<Object> held) {
        held.set(passes.fill(this::value, schedule.steps, counted.work().fullest()));
    }

    private static long liveBytes() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    /** The time that this thread has had the processor, or has waited for the garbage collector. */
    private static long nanosRun() {
        long collecting = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
        return THREADS.getCurrentThreadCpuTime() + 1_000_000 * collecting;
    }
}
