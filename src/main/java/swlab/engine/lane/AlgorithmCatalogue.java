package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.daba.DabaLiteLane;
import swlab.engine.lane.deque.DequeLane;
import swlab.engine.lane.faulty.FaultyVersions;
import swlab.engine.lane.fifodeque.FifoDequeLane;
import swlab.engine.lane.flattree.FlatTreeLane;
import swlab.engine.lane.kahan.KahanLane;
import swlab.engine.lane.neumaier.NeumaierLane;
import swlab.engine.lane.recompute.RecomputeLane;
import swlab.engine.lane.rescan.RescanLane;
import swlab.engine.lane.running.RunningLane;
import swlab.engine.lane.twostack.TwoStackLane;
import swlab.engine.lane.twostacklite.TwoStackLiteLane;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.window.DabaLite;
import swlab.window.FifoDeque;
import swlab.window.FlatTree;
import swlab.window.MonotonicDeque;
import swlab.window.Recompute;
import swlab.window.Rescan;
import swlab.window.Running;
import swlab.window.RunningKahan;
import swlab.window.RunningNeumaier;
import swlab.window.TwoStack;
import swlab.window.TwoStackLite;

/** Every algorithm, in menu order. Adding one takes its class and a line here. */
public final class AlgorithmCatalogue {
    /** The list can be changed only so that a test can add an algorithm. */
    static final List<Algorithm> ALL = new ArrayList<>(List.of(
            Algorithm.of("two-stack", TwoStack.class, TwoStack::new).drawnBy(TwoStackLane::new),
            Algorithm.selective("deque", MonotonicDeque.class, MonotonicDeque::new)
                    .drawnBy(DequeLane::new),
            Algorithm.invertible("running", Running.class, Running::new).drawnBy(RunningLane::new),
            Algorithm.of("recompute", Recompute.class, Recompute::new)
                    .drawnBy(RecomputeLane::new)
                    .scanningOnEval(),
            Algorithm.of("two-stack-lite", TwoStackLite.class, TwoStackLite::new)
                    .drawnBy(TwoStackLiteLane::new),
            Algorithm.of("daba-lite", DabaLite.class, DabaLite::new).drawnBy(DabaLiteLane::new),
            Algorithm.of("flat-tree", FlatTree.class, FlatTree::new).drawnBy(FlatTreeLane::new),
            Algorithm.selective("deque-fifo", FifoDeque.class, FifoDeque::new)
                    .needing(Trait.COMMUTATIVE)
                    .drawnBy(FifoDequeLane::new),
            Algorithm.selective("rescan", Rescan.class, Rescan::new).drawnBy(RescanLane::new),
            Algorithm.compensated("running-kahan", RunningKahan.class, RunningKahan::new)
                    .drawnBy(KahanLane::new),
            Algorithm.compensated("running-neumaier", RunningNeumaier.class, RunningNeumaier::new)
                    .drawnBy(NeumaierLane::new)));

    /** The wrong versions, each made by {@link Algorithm#faulty}. */
    static final List<Algorithm> FAULTY = new ArrayList<>(
            ALL.stream().flatMap(right -> FaultyVersions.of(right).stream()).toList());

    private AlgorithmCatalogue() {}

    /** Returns the right algorithms, without their faulty versions. */
    public static List<Algorithm> all() {
        return List.copyOf(ALL);
    }

    public static List<Algorithm> faultyVersions(Algorithm right) {
        return FAULTY.stream().filter(each -> each.original().equals(right)).toList();
    }

    /** Finds a right algorithm or a faulty version. Throws {@link BadInput} for an unknown id. */
    public static Algorithm find(String id) {
        return Stream.concat(ALL.stream(), FAULTY.stream())
                .filter(algorithm -> algorithm.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> unknown(id));
    }

    /** Keeps the ids of those algorithms that can compute an aggregation. */
    public static List<String> fitting(List<String> ids, LabAggregation<?> aggregation) {
        return ids.stream().filter(id -> find(id).refusal(aggregation) == null).toList();
    }

    private static BadInput unknown(String id) {
        List<Algorithm> versions =
                id.contains(":") ? faultyVersions(find(id.substring(0, id.indexOf(':')))) : List.of();
        List<String> known = (versions.isEmpty() ? ALL : versions)
                .stream().map(Algorithm::id).toList();
        return new BadInput(
                Messages.of(Algorithm.class).get("unknown", BadInput.quote(id), Spelling.advice(id, known)));
    }
}
