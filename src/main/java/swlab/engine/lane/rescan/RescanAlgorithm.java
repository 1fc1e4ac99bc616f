package swlab.engine.lane.rescan;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.Rescan;

public final class RescanAlgorithm extends Algorithm {
    public RescanAlgorithm() {
        super("rescan", Rescan.class, Rescan.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return needs(aggregation, Trait.SELECTIVE);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new RescanLane<>();
    }

    @Override
    public boolean compares() {
        return true;
    }

    /** Sorted so that the best value is always the one about to leave. */
    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        boolean lowWins = lowWins(aggregation);
        return IntStream.range(0, count)
                .mapToDouble(i -> lowWins ? 1 + i : count - i)
                .toArray();
    }
}
