package swlab.feature.bench;

import java.io.Serializable;
import swlab.engine.text.Messages;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Identified;
import swlab.feature.bench.subject.ValueType;

/** How far a run has come, and what it is doing. */
public record BenchProgress(double fraction, Phase phase, Contender algorithm, ValueType type, int window)
        implements Serializable {
    public enum Phase implements Identified {
        WEIGHING,
        WARMING,
        TIMING,
        COUNTING,
        CLOCKING
    }

    public String describe() {
        return Messages.of(BenchProgress.class)
                .get("progress", phase.title(), algorithm.title(), type.title(), Messages.count(window));
    }
}
