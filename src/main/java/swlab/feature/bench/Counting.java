package swlab.feature.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;

/** Counts the rows of a plan in this JVM. */
final class Counting {
    /** The run on a contender's worst input has a window of at most this size, and fills it four times. */
    private static final int PROBE_WINDOW = 200;

    /** A contender is slow on its worst input if it does this many times the work that it did on the workload. */
    private static final int MUCH_SLOWER = 5;

    /** A run that is certain to pass the limit is given one part in so many of it. */
    private static final int GLIMPSE = 50;

    private final Plan plan;
    private final Schedules schedules;
    private final LabAggregation<?> aggregation;
    private final Map<Contender, Supplier<CountedWindow>> windows = new HashMap<>();
    private final Map<List<Object>, Row> known = new HashMap<>();
    private @Nullable Prepared last;

    private record Prepared(List<Object> key, Schedule schedule, TrueResults truth) {}

    Counting(Plan plan, Schedules schedules) {
        this.plan = plan;
        this.schedules = schedules;
        this.aggregation = plan.createAggregation();
    }

    /** The exact types all stand for the same numbers, so they are counted once. */
    Row row(Workload workload, Contender contender) {
        return known.computeIfAbsent(List.of(key(workload, contender), contender), unused -> count(workload, contender))
                .with(workload, null);
    }

    Schedule schedule(Workload workload, Contender contender) {
        return prepare(workload, contender).schedule;
    }

    /** The work of every step, for telling an algorithm's slow steps from the machine's. */
    int[] workOfSteps(Workload workload, Contender contender) {
        Prepared prepared = prepare(workload, contender);
        int[] work = new int[prepared.schedule.steps.length];
        CountingPass unused = pass(contender, prepared.schedule, prepared.truth, work);
        return work;
    }

    private Row count(Workload workload, Contender contender) {
        Prepared prepared = prepare(workload, contender);
        CountingPass pass = pass(contender, prepared.schedule, prepared.truth, new int[0]);
        CountedWork work = pass.work();
        Row.Risk risk = risk(contender, workload.type(), Math.min(PROBE_WINDOW, prepared.schedule.largestWindow), work);
        return new Row(contender, workload, work, pass.errors(), risk, null);
    }

    /** The user's code is tried on the worst input of every algorithm that fits. */
    private Row.Risk risk(Contender contender, ValueType type, int window, CountedWork usual) {
        for (Algorithm target :
                contender.own() ? plan.fitting(type) : List.of(AlgorithmCatalogue.find(contender.id()))) {
            Schedule schedule = schedules.worstFor(target, type, window, 4 * window);
            CountingPass pass =
                    pass(contender, schedule, new TrueResults(schedule, aggregation, plan.numbers()), new int[0]);
            if (pass.errors().wrong()) {
                return Row.Risk.WRONG;
            }
            CountedWork worst = pass.work();
            if (worst.perValue() > MUCH_SLOWER * Math.max(2, usual.perValue())
                    || worst.linesPerValue() > MUCH_SLOWER * usual.linesPerValue()) {
                return Row.Risk.SLOW;
            }
        }
        return Row.Risk.NONE;
    }

    private CountingPass pass(Contender contender, Schedule schedule, TrueResults truth, int[] workOfSteps) {
        CountedWindow window = windows.computeIfAbsent(
                        contender, unused -> CountedWindow.of(plan, contender, aggregation))
                .get();
        long limit = plan.limit() / aggregation.weight(schedule.largestWindow);
        // What a scanning eval will cost is known beforehand, so a run that cannot finish is kept short.
        return new CountingPass(
                contender,
                window,
                schedule,
                truth,
                contender.scans() && schedule.valuesEvaluated > limit ? limit / GLIMPSE : limit,
                workOfSteps);
    }

    private Prepared prepare(Workload workload, Contender contender) {
        List<Object> key = key(workload, contender);
        if (last == null || !last.key.equals(key)) {
            // The old one is let go first, because it may be large.
            last = null;
            Schedule schedule = schedules.of(workload, contender);
            last = new Prepared(key, schedule, new TrueResults(schedule, aggregation, plan.numbers()));
        }
        return last;
    }

    /** Equal for workloads with the same schedule. */
    private static List<Object> key(Workload workload, Contender contender) {
        return List.of(
                workload.input(),
                workload.window(),
                workload.type() == ValueType.DOUBLE,
                workload.input().equals(BenchInput.WORST) ? contender.id() : "");
    }
}
