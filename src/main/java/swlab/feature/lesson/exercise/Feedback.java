package swlab.feature.lesson.exercise;

import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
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

    /** The evidence is the step where the mistake shows, or the last before it that gives nothing away. */
    static Feedback of(Diagnosis diagnosis, PageRun run) {
        Position safe = diagnosis.parting().compareTo(run.now()) <= 0 ? diagnosis.parting() : run.now();
        return new Feedback(false, diagnosis.describe(run.now()), diagnosis, new PageRun(run.playback(), safe));
    }
}
