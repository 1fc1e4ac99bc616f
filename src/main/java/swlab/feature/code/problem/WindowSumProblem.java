package swlab.feature.code.problem;

import java.util.List;
import java.util.Random;

/** The sum of every full window of small integers, for which a running total is right. */
final class WindowSumProblem extends FunctionProblem {
    WindowSumProblem() {
        super("window-sum", Form.EACH_WINDOW);
    }

    @Override
    public List<String> usualNames() {
        return List.of("windowsums", "sum");
    }

    @Override
    public ProblemInput example() {
        return parse("[3, 8, 2, 6, 5, 1, 7], k = 4");
    }

    @Override
    List<Long> solve(List<Integer> values, int k) {
        return eachWindow(
                values,
                k,
                window -> window.stream().mapToLong(Integer::longValue).sum());
    }

    @Override
    int randomParameter(Random random, List<Integer> values) {
        return 1 + random.nextInt(values.size());
    }
}
