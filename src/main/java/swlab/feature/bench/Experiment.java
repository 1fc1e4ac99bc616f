package swlab.feature.bench;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Expected;
import swlab.feature.bench.subject.Passes;
import swlab.feature.bench.subject.ValueType;

/** Carries out a plan in this JVM, which should have nothing else to do. */
final class Experiment {
    private static final int WARM_ELEMENTS = 20_000;
    /** Enough batches for the optimizing compiler. The windows are small, so that rare branches are seen too. */
    private static final int WARM_ROUNDS = 4;

    private static final List<Integer> WARM_WINDOWS = List.of(3, 20, 100);
    /** A short pass is run again and again, to make a repeat of this length. */
    private static final long SHORTEST_REPEAT_NANOS = 20_000_000;

    private final Plan plan;
    private final Machine machine;
    private final Consumer<Serializable> report;
    private final Map<List<Object>, Long> bytes = new HashMap<>();
    private int stepsDone;

    /** Reports {@link BenchProgress} and each {@link Row}. */
    Experiment(Plan plan, Machine machine, Consumer<Serializable> report) {
        this.plan = plan;
        this.machine = machine;
        this.report = report;
    }

    void run() {
        weigh();
        int[] nanos = new int[Passes.STEPS * plan.elements()];
        int[] combines = new int[nanos.length];
        for (ValueType type : plan.types()) {
            Map<Contender, Passes> warm = new LinkedHashMap<>();
            plan.algorithms().forEach(algorithm -> warm.put(algorithm, warmUp(algorithm, type)));
            for (List<Integer> windows : windowsByInput()) {
                long[] numbers = plan.input().numbers(plan, windows.get(0));
                measure(type, numbers, windows, warm, nanos, combines);
            }
        }
    }

    /** The windows, grouped by the input they share. */
    private List<List<Integer>> windowsByInput() {
        return plan.input() == Input.DEQUE_WORST
                ? plan.windows().stream().map(List::of).toList()
                : List.of(plan.windows());
    }

    /** First of all, while the heap is small and a full collection quick. */
    private void weigh() {
        // The first weighing would include what the JVM sets up for it.
        plan.subject(plan.algorithms().get(0), plan.types().get(0)).weigh(new long[] {1, 2}, 1);
        for (List<Integer> windows : windowsByInput()) {
            long[] numbers = plan.input().numbers(plan, windows.get(0));
            for (int window : windows) {
                for (ValueType type : plan.types()) {
                    for (Contender algorithm : plan.algorithms()) {
                        announce(BenchProgress.Phase.WEIGHING, algorithm, type, window);
                        bytes.put(
                                List.of(algorithm, type, window),
                                plan.subject(algorithm, type).weigh(numbers, window));
                    }
                }
            }
        }
    }

    private Passes warmUp(Contender algorithm, ValueType type) {
        announce(BenchProgress.Phase.WARMING, algorithm, type, plan.windows().get(0));
        Plan.Builder brief = plan.edit();
        brief.elements = WARM_ELEMENTS;
        Passes passes = plan.subject(algorithm, type).passes();
        int[] nanos = new int[Passes.STEPS * WARM_ELEMENTS];
        for (int window : WARM_WINDOWS) {
            Object[] values = type.box(plan.input().numbers(brief.build(), window));
            for (int round = 0; round < WARM_ROUNDS; round++) {
                passes.slide(values, window);
                passes.slide(values, window, nanos);
            }
        }
        return passes;
    }

    private void measure(
            ValueType type,
            long[] numbers,
            List<Integer> windows,
            Map<Contender, Passes> warm,
            int[] nanos,
            int[] combines) {
        Object[] values = type.box(numbers);
        // Moves the input out of the young generation, where timed collections would have to copy it.
        System.gc();
        for (int window : windows) {
            long expected = Expected.checksum(plan.aggregate(), type, numbers, window);
            List<Trial> trials = new ArrayList<>();
            warm.forEach((algorithm, passes) ->
                    trials.add(new Trial(plan.subject(algorithm, type), passes, values, window, expected)));
            trials.forEach(Trial::settle);
            // The algorithms take turns, so that a slow spell of the machine hits them all.
            for (int repeat = 0; repeat < plan.repeats(); repeat++) {
                for (Trial trial : trials) {
                    announce(BenchProgress.Phase.TIMING, trial.algorithm(), type, window);
                    trial.time(SHORTEST_REPEAT_NANOS);
                }
            }
            double slowest =
                    trials.stream().mapToDouble(Trial::nanosPerElement).max().orElseThrow();
            int rate = plan.rate() > 0 ? plan.rate() : Backlog.halfLoad(slowest + Passes.STEPS * machine.clockNanos());
            for (Trial trial : trials) {
                announce(BenchProgress.Phase.COUNTING, trial.algorithm(), type, window);
                trial.count(combines);
                for (int repeat = 0; repeat < plan.latencyRepeats(); repeat++) {
                    announce(BenchProgress.Phase.CLOCKING, trial.algorithm(), type, window);
                    trial.clock(nanos, combines, rate);
                }
                report.accept(trial.row(bytes.getOrDefault(List.of(trial.algorithm(), type, window), 0L)));
            }
        }
    }

    private void announce(BenchProgress.Phase phase, Contender algorithm, ValueType type, int window) {
        int steps = plan.rowCount() * (plan.repeats() + 1 + 2 * plan.latencyRepeats())
                + 2 * plan.algorithms().size() * plan.types().size();
        report.accept(new BenchProgress(stepsDone / (double) steps, phase, algorithm, type, window));
        stepsDone += switch (phase) {
            case WEIGHING -> 0;
            case TIMING, COUNTING -> 1;
            case WARMING, CLOCKING -> 2;
        };
    }
}
