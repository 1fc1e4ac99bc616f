package swlab.engine.lane.neumaier;

import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.window.RunningNeumaier;

public final class NeumaierAlgorithm extends Algorithm {
    public NeumaierAlgorithm() {
        super("running-neumaier", RunningNeumaier.class, RunningNeumaier.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return CompensatedLane.refusal(aggregation);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new NeumaierLane<>(aggregation);
    }

    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        return CompensatedLane.worstCase(count);
    }
}
