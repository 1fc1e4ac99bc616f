package swlab.feature.code.recording;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** One run of a solution on one input. It does not change, and any thread may read it. */
public final class Recording {
    public enum Ending {
        FINISHED,
        CRASHED,
        /** It ran out of steps, time or memory. The steps up to there are kept. */
        STOPPED
    }

    private final Problem problem;
    private final ProblemInput input;
    private final StepLog log;
    private final Ending ending;
    private final String message;
    private final List<Datum> expected;
    private final List<Datum> got;
    private final OutputTrail output;

    public Recording(Problem problem, ProblemInput input, StepLog log, List<Datum> got, Ending ending, String message) {
        this.problem = problem;
        this.input = input;
        this.log = log;
        this.ending = ending;
        this.message = message;
        this.expected = problem.expected(input);
        this.got = List.copyOf(got);
        this.output = new OutputTrail(this);
    }

    public Problem problem() {
        return problem;
    }

    public ProblemInput input() {
        return input;
    }

    /** The number of steps, which is at least 1. */
    public int size() {
        return log.size();
    }

    /** From 0. */
    public RecordedStep step(int index) {
        return new RecordedStep(this, index);
    }

    public Ending ending() {
        return ending;
    }

    /** Why it crashed or was stopped, as a sentence; empty if it finished. */
    public String message() {
        return message;
    }

    public List<Datum> expected() {
        return expected;
    }

    /** What the function returned, or the results of the calls that were completed. */
    public List<Datum> got() {
        return got;
    }

    /** The list or array in which a function gathers its results, if it has one. */
    public OptionalInt outputId() {
        return output.id();
    }

    /** The list or array that a function was given. */
    public OptionalInt inputId() {
        return output.inputId();
    }

    /** The first step that shows a wrong result, or else the last step of a run that failed; null if all is right. */
    public @Nullable RecordedStep firstWrongStep() {
        int wrong = problem.firstDifference(expected, got);
        if (ending == Ending.FINISHED && wrong < 0) {
            return null;
        }
        return step(wrong >= 0 && wrong < got.size() ? output.stepThatGave(wrong) : size() - 1);
    }

    List<Datum> outputAt(int step) {
        return output.at(step);
    }

    StepLog log() {
        return log;
    }
}
