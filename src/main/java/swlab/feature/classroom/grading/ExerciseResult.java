package swlab.feature.classroom.grading;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Exercise;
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
        NOT_RUN,
        /** It holds code on which the judge itself failed. */
        NOT_CHECKED;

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

    /** Of an attempt whose log has been judged again. */
    static ExerciseResult of(Attempt attempt, Exercise exercise) {
        Set<String> wrongOptions = new LinkedHashSet<>();
        if (exercise.task().keyword().equals("choose")) {
            Question question = attempt.question();
            question.options().stream()
                    .filter(option -> !option.answer().equals(question.solution())
                            && attempt.log().contains("answer " + option.answer()))
                    .forEach(option -> wrongOptions.add(option.label()));
        }
        Standing standing = switch (attempt.status()) {
            case SOLVED -> attempt.wrongAnswers() == 0 ? Standing.FIRST_TRY : Standing.SOLVED;
            case REVEALED -> Standing.REVEALED;
            case OPEN ->
                attempt.notChecked().isPresent()
                        ? Standing.NOT_CHECKED
                        : attempt.notRun() ? Standing.NOT_RUN : Standing.UNSOLVED;
        };
        return new ExerciseResult(
                standing, attempt.wrongAnswers(), attempt.hintsShown(), attempt.mistakes(), wrongOptions);
    }
}
