package swlab.feature.bench;

import swlab.engine.text.Messages;

/** How far a run has come, and what it is doing. */
public record BenchProgress(double fraction, Phase phase, Contender algorithm, Workload workload) {
    public enum Phase implements Identified {
        COUNTING,
        WEIGHING,
        WARMING,
        TIMING,
        CLOCKING
    }

    public String describe() {
        return Messages.of(BenchProgress.class)
                .get(
                        "progress",
                        phase.title(),
                        algorithm.title(),
                        workload.type().title(),
                        workload.windowTitle());
    }
}
