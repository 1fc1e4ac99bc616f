package swlab.shell.ui.lessons;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import swlab.engine.lane.program.PlainProgram;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.slides.LessonSlides;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.SharedChoices;

/** Makes a lesson's slides in a job, since that runs all of its pages. */
record LessonTalks(App app, Job job) {
    private static final Messages TEXT = Messages.of(LessonTalks.class);

    void presentLecture() {
        prepare(Course::lecture, 0, page -> {}, app::present);
    }

    /** Code exercises are in Python if the playground's code is. */
    void prepare(Supplier<Lesson> lesson, int page, IntConsumer onLeave, Consumer<Talk> ready) {
        boolean python = SharedChoices.codeLanguage(app.settings()).get().equals(PlainProgram.PYTHON);
        job.start(
                TEXT.get("slides.making"),
                progress -> LessonSlides.of(lesson.get(), python ? Language.PYTHON : Language.JAVA),
                slides -> ready.accept(Talk.ofLesson(slides, page, onLeave)));
    }
}
