package swlab.engine.lane.twostacklite;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.TwoStackLite;

public final class TwoStackLiteAlgorithm extends Algorithm {
    public TwoStackLiteAlgorithm() {
        super("two-stack-lite", TwoStackLite.class, TwoStackLite.Step.values());
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new TwoStackLiteLane<>();
    }
}
