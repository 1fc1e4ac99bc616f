package swlab.feature.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

final class MistakeMatcher {
    private MistakeMatcher() {}

    static Judgement.@Nullable KnownMistake find(
            Problem problem, LoadedCode code, List<ProblemInput> tests, List<TestRun> runs) {
        return null;
    }
}
