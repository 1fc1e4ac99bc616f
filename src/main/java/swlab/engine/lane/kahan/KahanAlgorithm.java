package swlab.engine.lane.kahan;

import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.window.RunningKahan;

public final class KahanAlgorithm extends Algorithm {
    public KahanAlgorithm() {
        super("running-kahan", RunningKahan.class, RunningKahan.Step.values());
    }

    @Override
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return CompensatedLane.refusal(aggregation);
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new KahanLane<>(aggregation);
    }

    @Override
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        return CompensatedLane.worstCase(count);
    }
}
