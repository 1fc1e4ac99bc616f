package swlab.feature.code.problem;

import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A queue that tells its largest or its smallest value. */
final class ExtremeQueueProblem extends ClassProblem {
    private final boolean max;

    ExtremeQueueProblem(boolean max) {
        super(max ? "max-queue" : "min-queue", Form.QUEUE);
        this.max = max;
    }

    @Override
    public String aggregation() {
        return max ? "max" : "min";
    }

    @Override
    public List<String> usualNames() {
        return max
                ? List.of("max", "getmax", "maxvalue", "maximum", "peekmax", "findmax", "largest")
                : List.of("min", "getmin", "minvalue", "minimum", "peekmin", "findmin", "smallest");
    }

    @Override
    double eval(Collection<Double> held) {
        return max ? Collections.max(held) : Collections.min(held);
    }
}
