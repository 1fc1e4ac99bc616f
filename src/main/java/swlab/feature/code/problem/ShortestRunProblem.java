package swlab.feature.code.problem;

import java.util.List;
import java.util.Random;
import swlab.feature.code.problem.ProblemInput.Values;

/** The length of the shortest run whose sum reaches a target, or -1. */
final class ShortestRunProblem extends FunctionProblem {
    ShortestRunProblem() {
        super("shortest-run", Form.ONE_NUMBER);
    }

    @Override
    public String parameter() {
        return "target";
    }

    @Override
    public List<String> usualNames() {
        return List.of("shortest");
    }

    @Override
    public ProblemInput example() {
        return parse("[2, 3, -4, 5, -1, 3, 1], target = 7");
    }

    @Override
    List<Long> solve(List<Integer> values, int target) {
        long shortest = Long.MAX_VALUE;
        for (int start = 0; start < values.size(); start++) {
            long sum = 0;
            for (int end = start; end < values.size(); end++) {
                sum += values.get(end);
                if (sum >= target) {
                    shortest = Math.min(shortest, end - start + 1);
                    break;
                }
            }
        }
        return List.of(shortest == Long.MAX_VALUE ? -1 : shortest);
    }

    @Override
    int randomParameter(Random random, List<Integer> values) {
        int start = random.nextInt(values.size());
        int sum = sum(values.subList(start, start + 1 + random.nextInt(values.size() - start)));
        return Math.max(1, sum + random.nextInt(2));
    }

    /** A third of the whole sum takes a run of about one window. */
    @Override
    public ProblemInput stress(ValuePattern pattern, int window) {
        List<Integer> values = pattern.values(3 * window, window);
        return new Values(values, sum(values) / 3);
    }

    private static int sum(List<Integer> values) {
        return values.stream().mapToInt(Integer::intValue).sum();
    }
}
