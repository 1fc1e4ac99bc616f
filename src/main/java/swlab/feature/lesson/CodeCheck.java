package swlab.feature.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Judge;
import swlab.feature.code.Judgement;
import swlab.feature.code.NotChecked;
import swlab.feature.code.Submission;
import swlab.feature.code.Verdict;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.exercise.BlockLine;
import swlab.feature.lesson.exercise.CodeTask;

/** Sees that a code exercise can be solved, and that it is not solved before the learner begins. */
final class CodeCheck {
    private static final Messages TEXT = Messages.of(CodeCheck.class);

    final List<BadInput> differences = new ArrayList<>();
    final List<BadInput> warnings = new ArrayList<>();

    /** Several exercises usually share one model. */
    private final Map<Submission, Judgement> judged = new HashMap<>();

    /** Throws BadInput if code that must run does not. */
    void check(CodeTask task, String file, int line, boolean runsPython) {
        for (Language language : task.languages()) {
            if (language == Language.JAVA || runsPython) {
                Judge.unavailable(language).ifPresent(how -> {
                    throw new BadInput(file, line, how);
                });
                checkModel(task, language, file, lineOf(task, language, "model", line));
                checkStart(task, language, file, lineOf(task, language, "start", line));
            } else if (task.hasOwnCode(language)) {
                warnings.add(new BadInput(file, line, TEXT.get("code.pythonNotRun")));
            }
        }
    }

    private void checkModel(CodeTask task, Language language, String file, int line) {
        Judgement model = judge(task, language, task.model(language), file, line);
        if (!task.accepts(model)) {
            String advice = model.verdict() == Verdict.SLOW ? TEXT.get("code.slowModel") : model.message();
            differences.add(
                    new BadInput(file, line, TEXT.get("code.badModel", language.title(), model.headline(), advice)));
        }
    }

    private void checkStart(CodeTask task, Language language, String file, int line) {
        try {
            if (task.accepts(judge(task, language, task.start(language), file, line))) {
                differences.add(new BadInput(file, line, TEXT.get("code.solvedAlready", language.title())));
            }
        } catch (NotChecked failure) {
            throw failure;
        } catch (BadInput doesNotCompile) {
            // Shuffled lines and a skeleton need not compile, but a bug must be one that can be watched.
            if (task.kind() == CodeTask.Kind.FIX) {
                throw doesNotCompile;
            }
        }
    }

    private Judgement judge(CodeTask task, Language language, String source, String file, int line) {
        try {
            return judged.computeIfAbsent(new Submission(task.problem(), language, source), Judge::judge);
        } catch (NotChecked failure) {
            throw failure;
        } catch (BadInput e) {
            throw new BadInput(file, line + e.line(), e.reason());
        }
    }

    private static int lineOf(CodeTask task, Language language, String role, int otherwise) {
        return task.own(language, role).map(BlockLine::number).orElse(otherwise);
    }
}
