package swlab.feature.classroom.moodle;

import java.util.List;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Feedback;

/**
 * How Moodle is to ask and mark one exercise.
 *
 * @param task HTML that follows the exercise's question; in a cloze it holds the blanks
 * @param answers Moodle takes the first that fits what was typed
 * @param partlyRight HTML for a student who ticks too few boxes
 */
record MoodleQuestion(Kind kind, String task, List<Answer> answers, String partlyRight) {
    enum Kind {
        NUMBER("numerical"),
        WORDS("shortanswer"),
        WORDS_WITH_CASE("shortanswer"),
        ONE_OF("multichoice"),
        ONE_OF_SHUFFLED("multichoice"),
        SOME_OF("multichoice"),
        BLANKS("cloze");

        private final String type;

        Kind(String type) {
            this.type = type;
        }

        String type() {
            return type;
        }

        boolean hasOptions() {
            return type.equals("multichoice");
        }
    }

    /**
     * The text and the feedback are plain, not HTML.
     *
     * @param percent of the question's marks
     * @param tolerance of a number
     */
    record Answer(String text, double percent, String feedback, double tolerance) {
        static Answer of(String text, Feedback verdict) {
            return new Answer(text, verdict.right() ? 100 : 0, verdict.text(), 0);
        }

        /** In a typed answer, Moodle takes a bare asterisk for "anything". */
        String pattern() {
            return text.replace("*", "\\*");
        }
    }

    /** Says why an exercise cannot be a Moodle question. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;

        Unfit(String key, Object... arguments) {
            super(Messages.of(MoodleQuestion.class).get(key, arguments));
        }
    }
}
