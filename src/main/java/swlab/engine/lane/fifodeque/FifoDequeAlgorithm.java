package swlab.engine.lane.fifodeque;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.FifoDeque;

public final class FifoDequeAlgorithm extends Algorithm {
    public FifoDequeAlgorithm() {
        super("deque-fifo", FifoDeque.class, FifoDeque.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return needs(aggregation, Trait.SELECTIVE, Trait.COMMUTATIVE);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new FifoDequeLane<>();
    }

    @Override
    public boolean compares() {
        return true;
    }

    /** Ties, which it must all keep, each run followed by a value that beats them all. */
    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        boolean lowWins = lowWins(aggregation);
        return IntStream.range(0, count)
                .mapToDouble(i -> lowWins ? 1 + (count - 1) / window - i / window : 1 + i / window)
                .toArray();
    }
}
