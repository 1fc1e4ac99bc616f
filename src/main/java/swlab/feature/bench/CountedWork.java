package swlab.feature.bench;

import java.io.Serializable;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Passes;

/** Counted work, the same on every machine. A deque's comparisons count as combines. */
public record CountedWork(long combines, int maxPush, int maxPop, int maxEval, int flips) implements Serializable {
    static CountedWork of(Contender algorithm, int[] steps) {
        long combines = 0;
        int[] most = new int[Passes.STEPS];
        int flips = 0;
        for (int at = 0; at < steps.length; at += Passes.STEPS) {
            for (int step = 0; step < Passes.STEPS; step++) {
                combines += steps[at + step];
                most[step] = Math.max(most[step], steps[at + step]);
            }
            // Two stacks combine in a pop only to flip.
            flips += steps[at + Passes.POP] > 0 ? 1 : 0;
        }
        boolean stacks = Spike.Cause.of(algorithm) == Spike.Cause.FLIP;
        return new CountedWork(combines, most[Passes.PUSH], most[Passes.POP], most[Passes.EVAL], stacks ? flips : 0);
    }
}
