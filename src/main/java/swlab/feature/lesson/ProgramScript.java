package swlab.feature.lesson;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.Problems;
import swlab.feature.lesson.exercise.BlockLine;

/** The lines of a scenario block that runs a program. It is always Java, which is checked and confined before it runs. */
final class ProgramScript {
    private static final Messages TEXT = Messages.of(ProgramScript.class);
    private static final int MOST_VALUES = 100;

    private ProgramScript() {}

    /** A pick has become a push by now. Without code of the lesson's own, the problem's model runs. */
    static CodeRun record(List<BlockLine> lines, @Nullable BlockLine code) {
        BlockLine head = null;
        BlockLine lastInput = null;
        StringJoiner typed = new StringJoiner(", ");
        for (BlockLine line : lines) {
            if (line.keyword().equals("run") && head == null) {
                head = line;
            } else if (line.keyword().equals("input") || line.keyword().equals("push")) {
                lastInput = line;
                typed.add(line.text());
            } else if (!line.keyword().isEmpty()) {
                throw line.complaint(TEXT.get("program.badLine", BadInput.quote(line.keyword())));
            }
        }
        if (head == null) {
            throw new IllegalArgumentException("no run line");
        }
        Problem problem = head.read(Problems::byId);
        ProblemInput input = lastInput == null
                ? input(problem, problem.describe(problem.example()))
                : lastInput.read(unused -> input(problem, typed.toString()));
        if (code == null) {
            return CodeRun.record(Submission.starter(problem, Language.JAVA, Problem.Starter.MODEL), input);
        }
        try {
            return CodeRun.record(new Submission(problem, Language.JAVA, code.text()), input);
        } catch (BadInput e) {
            throw new BadInput("", code.number() + e.line(), e.reason());
        }
    }

    private static ProblemInput input(Problem problem, String typed) {
        ProblemInput input = problem.parse(typed);
        if (input.valueCount() > MOST_VALUES) {
            throw new BadInput(TEXT.get("program.tooLong", MOST_VALUES));
        }
        // A peek moves values between the stacks, so the picture shows only those that were asked for.
        return problem.popAnswers() && input instanceof ProblemInput.Calls calls
                ? new ProblemInput.Calls(calls.written())
                : input;
    }
}
