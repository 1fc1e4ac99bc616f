package swlab.feature.bench;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Passes;

/** The time and the counted work of every step of one pass, side by side and laid out as in {@link Passes}. */
final class Steps {
    /** Fewer combines take too little time to stand out. A tree's push or pop stays below this. */
    static final int HEAVY = 64;

    /** A heavy step that took this many times the usual time per combine was held up by something else. */
    private static final int HELD_UP = 10;

    private static final int SAMPLE = 1001;

    final int[] nanos;
    final int[] combines;
    final int window;
    final int elements;
    private final Spike.Cause work;
    private final double nanosPerCombine;

    Steps(Contender algorithm, int window, int[] nanos, int[] combines) {
        this.nanos = nanos;
        this.combines = combines;
        this.window = window;
        this.elements = nanos.length / Passes.STEPS;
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
                step / Passes.STEPS,
                step % Passes.STEPS == Passes.POP,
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

    /** An element's pop, push and eval together. */
    long service(int element) {
        int at = Passes.STEPS * element;
        return (long) nanos[at + Passes.POP] + nanos[at + Passes.PUSH] + nanos[at + Passes.EVAL];
    }

    /** The first few pushes and pops with at least so many combines. */
    private IntStream costing(int least) {
        IntStream.Builder found = IntStream.builder();
        int count = 0;
        for (int step = 0; step < combines.length && count < SAMPLE; step++) {
            int kind = step % Passes.STEPS;
            if (combines[step] >= least
                    && (kind == Passes.PUSH || (kind == Passes.POP && step / Passes.STEPS >= window))) {
                found.add(step);
                count++;
            }
        }
        return found.build();
    }
}
