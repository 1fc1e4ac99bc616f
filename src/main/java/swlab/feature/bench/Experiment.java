package swlab.feature.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.value.Value;

/** Carries out an order in this JVM. To be timed fairly, the JVM should have nothing else to do. */
final class Experiment {
    /** A short pass is run again and again, to make a repeat of this length. */
    private static final long SHORTEST_REPEAT_NANOS = 20_000_000;

    /** How often a rate that we chose is lowered when the machine turns out too busy for it. */
    private static final int RATES_TRIED = 3;

    private final WorkOrder order;
    private final Plan plan;
    private final Counting counting;
    private final Consumer<Record> report;
    private final Map<List<Object>, Passes> warm = new HashMap<>();
    private final int steps;
    private int stepsDone;

    /** Reports {@link BenchProgress} and each {@link Row}. */
    Experiment(WorkOrder order, Schedules schedules, Consumer<Record> report) {
        this.order = order;
        this.plan = order.plan();
        this.counting = new Counting(plan, schedules);
        this.report = report;
        int rows = plan.workloads().stream()
                .mapToInt(each -> contenders(each).size())
                .sum();
        this.steps = rows * (order.timed() ? 3 + plan.repeats() + plan.latencyRepeats() : 1);
    }

    void run() {
        for (Workload workload : plan.workloads()) {
            List<Row> counted = new ArrayList<>();
            // One that scans its window takes far the longest, and the other rows should not wait for it.
            for (Contender contender : contenders(workload).stream()
                    .sorted(Comparator.comparing(Contender::scans))
                    .toList()) {
                announce(BenchProgress.Phase.COUNTING, contender, workload);
                Row row = counting.row(workload, contender);
                if (order.timed() && row.finished()) {
                    counted.add(row);
                } else {
                    report.accept(row);
                    stepsDone += order.timed() ? 2 + plan.repeats() + plan.latencyRepeats() : 0;
                }
            }
            if (!counted.isEmpty()) {
                time(prepare(counted));
            }
        }
    }

    private List<Contender> contenders(Workload workload) {
        return plan.contenders(workload.type()).stream()
                .filter(order.contenders()::contains)
                .toList();
    }

    private List<Trial> prepare(List<Row> rows) {
        List<Trial> trials = new ArrayList<>();
        // Weighing comes before the values are made, while the heap is small and a full collection quick.
        for (Row row : rows) {
            announce(BenchProgress.Phase.WEIGHING, row.algorithm(), row.workload());
            Schedule schedule = counting.schedule(row.workload(), row.algorithm());
            String columnType = columnType(row.workload().type(), schedule);
            Passes passes = warm.computeIfAbsent(
                    List.of(row.algorithm(), columnType), unused -> PrivateCopy.of(plan, row.algorithm(), columnType));
            trials.add(new Trial(row, schedule, passes, !columnType.isEmpty()));
        }
        Map<Schedule, Object[]> values = new HashMap<>();
        Map<Schedule, Long> expected = new HashMap<>();
        for (Trial trial : trials) {
            Row row = trial.counted();
            announce(BenchProgress.Phase.WARMING, row.algorithm(), row.workload());
            Object[] own = values.computeIfAbsent(trial.schedule(), unused -> trial.makeValues());
            long checksum = trial.warmUp(own);
            // Contenders that were counted as exact must agree with each other, and any other with itself.
            boolean exact = row.errors().kind() == ResultErrors.Kind.EXACT && trial.onColumnValues();
            trial.expect(exact ? expected.computeIfAbsent(trial.schedule(), unused -> checksum) : checksum);
        }
        // This moves the input out of the young generation, where timed collections would have to copy it.
        System.gc();
        return trials;
    }

    /** Empty where the lab's own values must be used. Beside the user's code or a faulty version that holds for all, to be fair to it. */
    private String columnType(ValueType type, Schedule schedule) {
        boolean plainExtreme = ValueType.STRING.computes(plan.aggregation())
                && IntStream.range(0, schedule.values)
                        .allMatch(i -> schedule.element(i).value() instanceof Value.Real);
        boolean allPlain = order.contenders().stream()
                .noneMatch(
                        each -> each.own() || AlgorithmCatalogue.find(each.id()).isFaulty());
        return allPlain && (type != ValueType.DOUBLE || plainExtreme) ? type.name() : "";
    }

    private void time(List<Trial> trials) {
        // The contenders take turns, so that a slow spell of the machine hits them all.
        for (int repeat = 0; repeat < plan.repeats(); repeat++) {
            for (Trial trial : trials) {
                announce(
                        BenchProgress.Phase.TIMING,
                        trial.counted().algorithm(),
                        trial.counted().workload());
                trial.time(SHORTEST_REPEAT_NANOS);
            }
        }
        int stepsBefore = stepsDone;
        for (int tried = 1; tried <= RATES_TRIED; tried++) {
            stepsDone = stepsBefore;
            double slowest =
                    trials.stream().mapToDouble(Trial::slowestService).max().orElseThrow();
            int rate = plan.rate() > 0 ? plan.rate() : Backlog.halfLoad(slowest);
            trials.forEach(trial -> clock(trial, rate));
            if (plan.rate() > 0 || trials.stream().noneMatch(Trial::overloaded)) {
                break;
            }
        }
        trials.forEach(trial -> report.accept(trial.row()));
    }

    private void clock(Trial trial, int rate) {
        Row row = trial.counted();
        int[] work = counting.workOfSteps(row.workload(), row.algorithm());
        trial.forgetClockedPasses();
        for (int repeat = 0; repeat < plan.latencyRepeats(); repeat++) {
            announce(BenchProgress.Phase.CLOCKING, row.algorithm(), row.workload());
            trial.clock(work, rate);
        }
    }

    private void announce(BenchProgress.Phase phase, Contender contender, Workload workload) {
        report.accept(new BenchProgress(stepsDone++ / (double) steps, phase, contender, workload));
    }
}
