package swlab.feature.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.ProblemInput;

/**
 * A verdict and its evidence, worded in the current language.
 *
 * @param headline such as "Wrong on [3, 2, 1], k = 2"
 * @param message the sentences under the headline, without the mistake's
 * @param line where it crashed, was stopped or was refused; 0 if there is no such line
 * @param counterexample for wrong, crashed and stopped
 * @param growth for slow
 */
public record Judgement(
        Verdict verdict,
        String headline,
        String message,
        int line,
        @Nullable Counterexample counterexample,
        @Nullable KnownMistake mistake,
        @Nullable Growth growth) {

    /** The smallest failing input found. After a crash, got holds only the results that came before it. */
    public record Counterexample(ProblemInput input, List<Datum> expected, List<Datum> got) {}

    /** A mistake of the catalogue that behaves like the solution on every test, and the id of its lesson. */
    public record KnownMistake(String id, String explanation, String lesson) {}

    /** Counted steps for each value, at one size of window. */
    public record Work(int window, double yours, double model) {}

    /**
     * @param pattern the kind of input that hurts, for the middle of a sentence: "falling values"
     * @param input a small input of that kind, to watch
     * @param line the line that does the most work
     */
    public record Growth(String pattern, ProblemInput input, int line, List<Work> points) {}

    /** The input that "Show me" should run, if the verdict has one. */
    public @Nullable ProblemInput inputToShow() {
        if (counterexample != null) {
            return counterexample.input();
        }
        return growth == null ? null : growth.input();
    }
}
