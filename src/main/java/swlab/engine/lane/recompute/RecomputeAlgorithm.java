package swlab.engine.lane.recompute;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.Recompute;

public final class RecomputeAlgorithm extends Algorithm {
    public RecomputeAlgorithm() {
        super("recompute", Recompute.class, Recompute.Step.values());
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new RecomputeLane<>();
    }

    @Override
    public boolean scansOnEval() {
        return true;
    }
}
