package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.daba.DabaLiteAlgorithm;
import swlab.engine.lane.deque.DequeAlgorithm;
import swlab.engine.lane.fifodeque.FifoDequeAlgorithm;
import swlab.engine.lane.flattree.FlatTreeAlgorithm;
import swlab.engine.lane.kahan.KahanAlgorithm;
import swlab.engine.lane.neumaier.NeumaierAlgorithm;
import swlab.engine.lane.recompute.RecomputeAlgorithm;
import swlab.engine.lane.rescan.RescanAlgorithm;
import swlab.engine.lane.running.RunningAlgorithm;
import swlab.engine.lane.twostack.TwoStackAlgorithm;
import swlab.engine.lane.twostacklite.TwoStackLiteAlgorithm;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;

/** Every algorithm, in menu order. Adding one takes its folder and a line here. */
public final class AlgorithmCatalogue {
    private static final List<Algorithm> ALL = register();

    private AlgorithmCatalogue() {}

    private static List<Algorithm> register() {
        List<Algorithm> all = new ArrayList<>();
        all.add(new TwoStackAlgorithm());
        all.add(new DequeAlgorithm());
        all.add(new RunningAlgorithm());
        all.add(new RecomputeAlgorithm());
        all.add(new TwoStackLiteAlgorithm());
        all.add(new DabaLiteAlgorithm());
        all.add(new FlatTreeAlgorithm());
        all.add(new FifoDequeAlgorithm());
        all.add(new RescanAlgorithm());
        all.add(new KahanAlgorithm());
        all.add(new NeumaierAlgorithm());
        return List.copyOf(all);
    }

    public static List<Algorithm> all() {
        return ALL;
    }

    public static Algorithm find(String id) {
        return ALL.stream()
                .filter(algorithm -> algorithm.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(Messages.of(Algorithm.class)
                        .get(
                                "unknown",
                                BadInput.quote(id),
                                Spelling.advice(
                                        id, ALL.stream().map(Algorithm::id).toList()))));
    }

    /** Those of some ids whose algorithms can compute an aggregation. */
    public static List<String> fitting(List<String> ids, LabAggregation<?> aggregation) {
        return ids.stream().filter(id -> find(id).refusal(aggregation) == null).toList();
    }
}
