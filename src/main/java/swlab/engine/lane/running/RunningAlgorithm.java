package swlab.engine.lane.running;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.Running;

public final class RunningAlgorithm extends Algorithm {
    public RunningAlgorithm() {
        super("running", Running.class, Running.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return needs(aggregation, Trait.INVERTIBLE);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new RunningLane<>();
    }

    /** Its cost never varies; what hurts it is one value that swallows the rest. */
    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        return IntStream.range(0, count).mapToDouble(i -> i == 1 ? 1e20 : 1).toArray();
    }
}
