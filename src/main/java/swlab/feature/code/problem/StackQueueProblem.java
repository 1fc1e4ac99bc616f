package swlab.feature.code.problem;

import java.util.Collection;
import java.util.List;

/** A queue made of two stacks. */
final class StackQueueProblem extends ClassProblem {
    StackQueueProblem() {
        super("two-stack-queue", Form.QUEUE);
    }

    @Override
    public List<String> usualNames() {
        return List.of("peek", "front", "first", "head", "element", "getfront", "top");
    }

    @Override
    public boolean popAnswers() {
        return true;
    }

    @Override
    double eval(Collection<Double> held) {
        return held.iterator().next();
    }
}
