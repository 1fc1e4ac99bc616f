package swlab.feature.code;

import java.util.List;
import java.util.Optional;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.recording.Recording;

/**
 * Runs users' code, always in a child process. Every method blocks, and may be called from any thread but the UI's.
 * Interrupting the thread ends the child and throws CancellationException.
 */
public final class Judge {
    private static final Messages TEXT = Messages.of(Judge.class);

    private Judge() {}

    /**
     * Throws BadInput, with the line, if the code does not compile or has no entry point. Throws {@link NotChecked} if the
     * child does not start or is killed.
     */
    public static Judgement judge(Submission submission) {
        try (LoadedCode code = new LoadedCode(submission)) {
            throwFirst(code.errors());
            if (!code.refusals().isEmpty()) {
                CodeError first = code.refusals().get(0);
                String headline = TEXT.get("refused.at", first.line());
                return new Judgement(Verdict.REFUSED, headline, first.message(), first.line(), null, null, null);
            }
            return new Examiner(submission.problem(), code).judge();
        }
    }

    /** Also records a run that crashes or is stopped. Throws BadInput as {@link #judge} does, and for refused code. */
    public static Recording record(Submission submission, ProblemInput input) {
        try (LoadedCode code = new LoadedCode(submission)) {
            throwFirst(code.errors());
            throwFirst(code.refusals());
            return RecordingReader.record(code, submission.problem(), input);
        }
    }

    /** Compiles the code and runs none of it. The list holds compile errors and what would be refused. */
    public static List<CodeError> check(Submission submission) {
        try (LoadedCode code = new LoadedCode(submission)) {
            return code.errors().isEmpty() ? code.refusals() : code.errors();
        } catch (NotChecked noFaultOfTheCode) {
            return List.of();
        } catch (BadInput whole) {
            return List.of(new CodeError(1, 1, 2, whole.reason()));
        }
    }

    /** Why code in this language cannot run on this computer, and how to mend that. */
    public static Optional<String> unavailable(Language language) {
        return (language == Language.PYTHON && PythonLaunch.program().isEmpty())
                ? Optional.of(TEXT.get("noPython"))
                : Optional.empty();
    }

    /** Gets a Java child ready for the next run, by recording a model solution in it. */
    public static Recording warmUp() {
        Submission model = Submission.starter(Problems.all().get(0), Language.JAVA, Problem.Starter.MODEL);
        return record(model, model.problem().example());
    }

    private static void throwFirst(List<CodeError> errors) {
        if (!errors.isEmpty()) {
            CodeError first = errors.get(0);
            throw new BadInput("", first.line(), TEXT.get("atColumn", first.message(), first.column()));
        }
    }
}
