package swlab.feature.code.problem;

import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;

/** Every problem, in the order of the menu. */
public final class Problems {
    private static final List<Problem> ALL = List.of(
            new WindowExtremeProblem(true),
            new WindowExtremeProblem(false),
            new WindowSumProblem(),
            new ExtremeQueueProblem(true),
            new ExtremeQueueProblem(false),
            new SumQueueProblem(),
            new StackQueueProblem(),
            new MinStackProblem(),
            new LongestRunProblem(),
            new ShortestRunProblem(),
            new JumpScoreProblem());

    private Problems() {}

    public static List<Problem> all() {
        return ALL;
    }

    /** Throws BadInput, which lists the ids. */
    public static Problem byId(String id) {
        return ALL.stream()
                .filter(problem -> problem.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(Problem.TEXT.get(
                        "unknown",
                        BadInput.quote(id),
                        ALL.stream().map(Problem::id).collect(Collectors.joining(", ")))));
    }
}
