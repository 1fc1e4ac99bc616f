package swlab.engine.lane.flattree;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Lane;
import swlab.window.FlatTree;

public final class FlatTreeAlgorithm extends Algorithm {
    public FlatTreeAlgorithm() {
        super("flat-tree", FlatTree.class, FlatTree.Step.values());
    }

    @Override
    public <A> Lane<A, ?> lane(LabAggregation<A> aggregation) {
        return new FlatTreeLane<>();
    }
}
