package swlab.shell.ui.lessons;

import java.util.function.IntConsumer;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.slides.LessonSlides;
import swlab.shell.ui.kit.Talk;

/** A lesson for Present. */
final class Slides {
    private Slides() {}

    static Talk of(Lesson lesson, int page, IntConsumer onLeave) {
        return Talk.ofLesson(LessonSlides.of(lesson, Language.JAVA), page, onLeave);
    }
}
