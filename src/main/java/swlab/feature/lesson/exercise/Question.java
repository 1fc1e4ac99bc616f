package swlab.feature.lesson.exercise;

import java.util.List;
import java.util.Optional;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;

/** One thing to answer. Answers are plain texts, so that they can be saved and judged again. */
public interface Question {
    enum Form {
        TYPE,
        /** One of the options. */
        CHOOSE,
        /** Any number of the options, separated by spaces; each is a value in the picture. */
        CLICK
    }

    record Option(String answer, String label) {}

    Form form();

    /** Where the picture stands while this is asked. */
    Position shown();

    /** Whether the run beyond that stays hidden until it is answered. */
    default boolean locksPicture() {
        return true;
    }

    /** Where the picture goes once it is answered. */
    Position answered();

    /** Throws {@link BadInput} for an answer that cannot be understood, which does not count as a try. */
    Feedback judge(String answer);

    String solution();

    /** The solution for a reader. */
    default String solutionText() {
        return solution();
    }

    /** What to do now, beyond the exercise's own question. */
    default String prompt() {
        return "";
    }

    default List<Option> options() {
        return List.of();
    }

    /** The option that a click on a spot of the picture means. */
    default Optional<String> clicked(String spotKey) {
        return Optional.empty();
    }

    /** The wrong answers that known mistakes lead to, likeliest first. */
    default List<String> mistakenAnswers() {
        return List.of();
    }

    /** Whether someone who makes this mistake would answer wrongly. */
    default boolean exposes(Mistake mistake) {
        return false;
    }
}
