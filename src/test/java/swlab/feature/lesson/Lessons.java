package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import swlab.feature.lesson.exercise.Attempt;

/** Small lessons for tests. */
public final class Lessons {
    public static final String TRACE = "window 4\npush 1..10\npop x4\n";

    private Lessons() {}

    public static Lesson read(String text) {
        return LessonReader.read(text, Path.of("test.md"));
    }

    public static String page(String scenario, String exercise) {
        return "# T\n## P\n```scenario\n" + scenario + "\n```\n```exercise\n" + exercise + "\nquestion Q\n```\n";
    }

    public static OpenPage open(String text, long seed) {
        Lesson lesson = read(text);
        return OpenPage.open(lesson, lesson.pages().get(0), seed);
    }

    public static Attempt attempt(String scenario, String exercise) {
        return open(page(scenario, exercise), 1).newAttempt();
    }

    /** Answers everything that is left, correctly. */
    public static Attempt solve(Attempt attempt) {
        while (!attempt.isFinished()) {
            assertThat(attempt.answer(attempt.question().solution()).right()).isTrue();
        }
        return attempt;
    }
}
