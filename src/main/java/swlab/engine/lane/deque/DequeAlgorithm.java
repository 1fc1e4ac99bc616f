package swlab.engine.lane.deque;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.MonotonicDeque;

public final class DequeAlgorithm extends Algorithm {
    public DequeAlgorithm() {
        super("deque", MonotonicDeque.class, MonotonicDeque.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return needs(aggregation, Trait.SELECTIVE);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new DequeLane<>();
    }

    @Override
    public boolean compares() {
        return true;
    }

    /** Runs in which nobody is beaten, each followed by a value that beats them all. */
    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        boolean lowWins = lowWins(aggregation);
        return IntStream.range(0, count)
                .mapToDouble(i -> lowWins ? 1 + i % window : window - i % window)
                .toArray();
    }
}
