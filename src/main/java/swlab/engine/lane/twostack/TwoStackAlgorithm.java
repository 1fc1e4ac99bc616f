package swlab.engine.lane.twostack;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.TwoStack;

public final class TwoStackAlgorithm extends Algorithm {
    public TwoStackAlgorithm() {
        super("two-stack", TwoStack.class, TwoStack.Step.values());
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new TwoStackLane<>();
    }
}
