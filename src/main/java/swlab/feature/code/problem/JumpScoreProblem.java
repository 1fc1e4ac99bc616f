package swlab.feature.code.problem;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import swlab.feature.code.problem.ProblemInput.Values;

/** The best sum of the values landed on, from the first to the last, in jumps of at most k places. */
final class JumpScoreProblem extends FunctionProblem {
    JumpScoreProblem() {
        super("jump-score", Form.ONE_NUMBER);
    }

    @Override
    public List<String> usualNames() {
        return List.of("maxresult", "score", "jump");
    }

    @Override
    public ProblemInput example() {
        return parse("[2, -3, -1, 4, -6, -2, 5], k = 2");
    }

    @Override
    List<Long> solve(List<Integer> values, int k) {
        long[] best = new long[values.size()];
        for (int i = 0; i < best.length; i++) {
            best[i] = values.get(i)
                    + Arrays.stream(best, Math.max(0, i - k), i).max().orElse(0);
        }
        return List.of(best[best.length - 1]);
    }

    @Override
    int randomParameter(Random random, List<Integer> values) {
        return 1 + random.nextInt(random.nextBoolean() ? values.size() + 1 : 3);
    }

    /** With gains alone the last place is always the best one to jump from, so the values are losses. */
    @Override
    public ProblemInput stress(ValuePattern pattern, int window) {
        return new Values(
                pattern.values(3 * window, window).stream().map(value -> -value).toList(), window);
    }
}
