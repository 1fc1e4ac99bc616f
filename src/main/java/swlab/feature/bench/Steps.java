package swlab.feature.bench;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The time and the counted work of every step of one pass over a schedule, side by side. */
final class Steps {
    /** Fewer combines take too little time to stand out. A tree's push or pop stays below this. */
    private static final int HEAVY = 64;

    /** A heavy step that took this many times the usual time per combine was held up by something else. */
    private static final int HELD_UP = 10;

    private static final int SAMPLE = 1001;

    final Schedule schedule;
    final int[] nanos;
    final int elements;
    private final int[] combines;
    private final Spike.Cause work;
    private final double nanosPerCombine;

    Steps(Contender algorithm, Schedule schedule, int[] nanos, int[] combines) {
        this.schedule = schedule;
        this.nanos = nanos;
        this.combines = combines;
        this.elements = schedule.rowEnds.length;
        this.work = Spike.Cause.of(algorithm);
        double[] usual = costing(HEAVY)
                .mapToDouble(step -> nanos[step] / (double) combines[step])
                .sorted()
                .toArray();
        this.nanosPerCombine = usual.length == 0 ? 0 : usual[(usual.length - 1) / 2];
    }

    /** Whether the counts account for the step's time. */
    boolean isWork(int step) {
        return combines[step] >= HEAVY && nanos[step] <= HELD_UP * nanosPerCombine * combines[step];
    }

    Spike spike(int step) {
        return new Spike(
                schedule.operationOf(step),
                schedule.rowOf(step),
                schedule.steps[step] == Passes.POP,
                nanos[step],
                combines[step],
                isWork(step) ? work : Spike.Cause.MACHINE);
    }

    /** Of the pushes and pops with the most combines, the one of median time. */
    Spike costliest(CountedWork counted) {
        List<Integer> steps = costing(Math.max(counted.maxPush(), counted.maxPop()))
                .boxed()
                .sorted(Comparator.comparingInt(step -> nanos[step]))
                .toList();
        return spike(steps.get((steps.size() - 1) / 2));
    }

    /** The first step of a row; for the row after the last, the number of steps. */
    int start(int element) {
        return element == 0 ? 0 : schedule.rowEnds[element - 1] + 1;
    }

    /** A row's pops, push and eval together. */
    long service(int element) {
        long sum = 0;
        for (int step = start(element); step <= schedule.rowEnds[element]; step++) {
            sum += nanos[step];
        }
        return sum;
    }

    /** The first few pushes and pops with at least so many combines. */
    private IntStream costing(int least) {
        return IntStream.range(0, combines.length)
                .filter(step -> combines[step] >= least && schedule.steps[step] != Passes.EVAL)
                .limit(SAMPLE);
    }
}
