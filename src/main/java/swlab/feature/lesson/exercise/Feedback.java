package swlab.feature.lesson.exercise;

import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.mistake.Diagnosis;
import swlab.feature.lesson.query.PageRun;

/**
 * What became of an answer.
 *
 * @param evidence a run and a moment in it that bear the verdict out
 */
public record Feedback(
        boolean right,
        String text,
        @Nullable Diagnosis diagnosis,
        @Nullable PageRun evidence) {
    static Feedback right(String text) {
        return new Feedback(true, text, null, null);
    }

    static Feedback wrong(String text) {
        return new Feedback(false, text, null, null);
    }

    static Feedback of(Diagnosis diagnosis) {
        return new Feedback(false, diagnosis.mistake().belief(), diagnosis, null);
    }
}
