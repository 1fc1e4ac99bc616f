package swlab.shell.ui.lessons;

import java.util.List;
import java.util.Random;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.Notebook;

/** Endless practice: which exercise comes next, on what values, and how many were right in a row. */
final class Practice {
    private final Random random = new Random();
    private boolean mixed;
    private int streak;

    /** Whether exercises come from the whole course, rather than from one page. */
    boolean isMixed() {
        return mixed;
    }

    void setMixed(boolean value) {
        mixed = value;
    }

    /** Exercises solved in a row without a wrong answer. */
    int streak() {
        return streak;
    }

    /** To be told of an attempt that is finished or skipped. */
    void count(Attempt attempt) {
        streak = attempt.status() == Attempt.Status.SOLVED && attempt.wrongAnswers() == 0 ? streak + 1 : 0;
    }

    void stop() {
        mixed = false;
        streak = 0;
    }

    long newSeed() {
        return random.nextLong();
    }

    /** One of the lessons opened so far that has something to practise; any such lesson if none was opened. */
    Lesson anyLesson(Course course, Notebook notebook) {
        List<Lesson> all = course.lessons().stream()
                .filter(lesson -> lesson.pages().stream().anyMatch(Page::isPractisable))
                .toList();
        List<Lesson> seen =
                all.stream().filter(lesson -> notebook.lastPage(lesson) >= 0).toList();
        return any(seen.isEmpty() ? all : seen);
    }

    Page anyPage(Lesson lesson) {
        return any(lesson.pages().stream().filter(Page::isPractisable).toList());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
