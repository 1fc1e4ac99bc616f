package swlab.feature.code;

import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;

/** A user's code for one problem, exactly as it was pasted. */
public record Submission(Problem problem, Language language, String source) {
    public static Submission starter(Problem problem, Language language, Problem.Starter starter) {
        return new Submission(problem, language, problem.source(language, starter));
    }
}
