package swlab.feature.classroom.grading;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Feedback;
import swlab.feature.lesson.exercise.Question;

/**
 * How one student did on one exercise.
 *
 * @param mistakes the known mistakes that explain their wrong answers
 * @param wrongOptions the wrong options that they chose, where the lesson's author wrote the options
 */
public record ExerciseResult(
        Standing standing, int wrongAnswers, int hints, Set<Mistake> mistakes, Set<String> wrongOptions) {
    public enum Standing {
        FIRST_TRY,
        SOLVED,
        REVEALED,
        UNSOLVED,
        /** It holds code that was not run. */
        NOT_RUN;

        /** As the grades spell it, in every language. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String title() {
            return Messages.of(Standing.class).get("standing." + id());
        }

        public boolean earnsCredit() {
            return this == FIRST_TRY || this == SOLVED;
        }
    }

    /** Judges a log again, entry by entry, to hear the verdict on each. */
    static ExerciseResult of(OpenPage page, List<String> log) {
        boolean isChoice =
                requireNonNull(page.page().exercise()).task().keyword().equals("choose");
        Attempt attempt = page.newAttempt();
        Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);
        Set<String> wrongOptions = new LinkedHashSet<>();
        for (String entry : log) {
            Cancellation.check();
            Feedback last = attempt.replay(List.of(entry)).last();
            if (last != null && !last.right() && last.diagnosis() != null) {
                mistakes.add(last.diagnosis().mistake());
            }
            Question question = attempt.question();
            if (isChoice && !attempt.isFinished()) {
                question.options().stream()
                        .filter(option -> entry.equals("answer " + option.answer()))
                        .forEach(option -> wrongOptions.add(option.label()));
            }
        }
        Standing standing = switch (attempt.status()) {
            case SOLVED -> attempt.wrongAnswers() == 0 ? Standing.FIRST_TRY : Standing.SOLVED;
            case REVEALED -> Standing.REVEALED;
            case OPEN -> Standing.UNSOLVED;
        };
        return new ExerciseResult(standing, attempt.wrongAnswers(), attempt.hintsShown(), mistakes, wrongOptions);
    }
}
