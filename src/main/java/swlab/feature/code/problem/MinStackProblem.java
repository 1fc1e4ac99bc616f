package swlab.feature.code.problem;

import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A stack that tells its smallest value. */
final class MinStackProblem extends ClassProblem {
    MinStackProblem() {
        super("min-stack", Form.STACK);
    }

    @Override
    public List<String> usualNames() {
        return List.of("min", "getmin", "minvalue", "minimum", "peekmin", "findmin", "smallest");
    }

    @Override
    public ProblemInput example() {
        return parse("push 3, push 5, push 2, push 2, pop, pop, push 4");
    }

    @Override
    double eval(Collection<Double> held) {
        return Collections.min(held);
    }
}
