package swlab.feature.code;

import java.util.List;
import java.util.Optional;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.Recording;

/**
 * Runs users' code, always in a child process. Every method blocks, and may be called from any thread but the UI's.
 * Interrupting the thread ends the child and throws CancellationException.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Judge {
    private Judge() {}

    /** Throws BadInput, with the line, if the code does not compile or has no entry point, or if Python is missing. */
    public static Judgement judge(Submission submission) {
        throw new UnsupportedOperationException();
    }

    /** Also records a run that crashes or is stopped. Throws BadInput as {@link #judge} does, and for refused code. */
    public static Recording record(Submission submission, ProblemInput input) {
        throw new UnsupportedOperationException();
    }

    /** Compiles the code and runs none of it. The list holds compile errors and what would be refused. */
    public static List<CodeError> check(Submission submission) {
        return List.of();
    }

    /** Why code in this language cannot run on this computer, and how to mend that. */
    public static Optional<String> unavailable(Language language) {
        return Optional.empty();
    }

    /** Starts the child process ahead of the first run. */
    public static void warmUp(Language language) {}
}
