package swlab.feature.code.problem;

import java.util.List;
import java.util.Random;

/** The length of the longest run whose largest and smallest values differ by at most a limit. */
final class LongestRunProblem extends FunctionProblem {
    LongestRunProblem() {
        super("longest-run", Form.ONE_NUMBER);
    }

    @Override
    public String parameter() {
        return "limit";
    }

    @Override
    int leastParameter() {
        return 0;
    }

    @Override
    public List<String> usualNames() {
        return List.of("longest");
    }

    @Override
    public ProblemInput example() {
        return parse("[9, 3, 5, 4, 6, 1, 2, 8], limit = 3");
    }

    @Override
    List<Long> solve(List<Integer> values, int limit) {
        long longest = 0;
        for (int start = 0; start < values.size(); start++) {
            long max = Long.MIN_VALUE;
            long min = Long.MAX_VALUE;
            for (int end = start; end < values.size(); end++) {
                max = Math.max(max, values.get(end));
                min = Math.min(min, values.get(end));
                if (max - min > limit) {
                    break;
                }
                longest = Math.max(longest, end - start + 1);
            }
        }
        return List.of(longest);
    }

    /** The difference of two of the values is where "at most" and "less than" part. */
    @Override
    int randomParameter(Random random, List<Integer> values) {
        int one = values.get(random.nextInt(values.size()));
        return Math.abs(one - values.get(random.nextInt(values.size())));
    }
}
