package swlab.feature.code.problem;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The largest or the smallest value of every full window. */
final class WindowExtremeProblem extends FunctionProblem {
    private final boolean max;

    WindowExtremeProblem(boolean max) {
        super(max ? "window-max" : "window-min", Form.EACH_WINDOW);
        this.max = max;
    }

    @Override
    public String aggregation() {
        return max ? "max" : "min";
    }

    @Override
    public List<String> usualNames() {
        return max ? List.of("maxslidingwindow", "max") : List.of("minslidingwindow", "min");
    }

    @Override
    public ProblemInput example() {
        return parse("[4, 2, 7, 5, 3, 1, 6, 2], k = 3");
    }

    @Override
    List<Long> solve(List<Integer> values, int k) {
        return eachWindow(values, k, window -> max ? Collections.max(window) : Collections.min(window));
    }

    @Override
    int randomParameter(Random random, List<Integer> values) {
        return 1 + random.nextInt(random.nextBoolean() ? values.size() : Math.min(4, values.size()));
    }
}
