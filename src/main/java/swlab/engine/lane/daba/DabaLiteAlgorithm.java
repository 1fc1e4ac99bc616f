package swlab.engine.lane.daba;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.DabaLite;

public final class DabaLiteAlgorithm extends Algorithm {
    public DabaLiteAlgorithm() {
        super("daba-lite", DabaLite.class, DabaLite.Step.values());
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new DabaLiteLane<>();
    }
}
