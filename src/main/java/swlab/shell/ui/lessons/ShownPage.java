package swlab.shell.ui.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;

/**
 * A page in front of the learner.
 *
 * @param attempt null if the page has no exercise
 * @param practice whether it runs on throwaway values, for no credit
 */
record ShownPage(OpenPage page, @Nullable Attempt attempt, boolean practice) {
    /** Runs the page, and takes up its exercise where the log left it. Slow enough to leave the FX thread. */
    static ShownPage open(Lesson lesson, Page page, long seed, List<String> log, boolean practice) {
        OpenPage open = OpenPage.open(lesson, page, seed);
        return new ShownPage(
                open, page.exercise() == null ? null : open.newAttempt().resume(log), practice);
    }

    /** Whether the rest of the run would give an open question away. */
    boolean hidesAnswer() {
        return attempt != null && !attempt.isFinished() && attempt.question().locksPicture();
    }

    /** Whether an answer is still owed. */
    boolean isAsking() {
        return attempt != null && !attempt.isFinished();
    }
}
