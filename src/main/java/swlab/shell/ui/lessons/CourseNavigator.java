package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Notebook;
import swlab.feature.lesson.progress.Progress;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** Where the learner is in a course, and the ways to move. The views only show it. */
final class CourseNavigator {
    private static final Messages TEXT = Messages.of(CourseNavigator.class);
    private static final int BRIEF_MILLIS = 250;

    private final App app;
    private final Job job;
    private final Progress progress;
    private final Runnable changed;
    private final Practice practice;
    private Course course;
    private Course.@Nullable Entry entry;
    private int index;
    private @Nullable ShownPage sitting;
    private @Nullable BadInput problem;

    CourseNavigator(App app, Runnable changed) {
        this.app = app;
        this.changed = changed;
        this.job = new Job(app);
        this.practice = new Practice(app.settings(), app.random());
        this.progress = new Progress(app.storage(), trouble -> app.complain(new BadInput(trouble)));
        this.course = new Course(Course.BUNDLED, app.home(), List.of());
    }

    /** Returns to the course, lesson and page of last time. */
    void resume() {
        String key = progress.course();
        String lesson = progress.lesson();
        job.start(
                TEXT.get("opening"),
                unused -> key.equals(Course.BUNDLED) ? Course.bundled() : Course.open(Path.of(key)),
                opened -> enter(opened, lesson),
                gone -> {
                    openBundled();
                    app.complain(gone);
                });
        job.awaitBriefly(BRIEF_MILLIS);
    }

    void openBundled() {
        openBundled("");
    }

    void openBundled(String lessonId) {
        load(Course::bundled, opened -> enter(opened, lessonId));
    }

    /** A folder of lessons, or one lesson with the others of its folder. */
    void open(Path path) {
        boolean folder = Files.isDirectory(path);
        load(
                () -> {
                    Course opened = Course.open(
                            folder ? path : requireNonNull(path.toAbsolutePath().getParent()));
                    if (!folder && opened.find(Lesson.idOf(path)).isEmpty()) {
                        throw new BadInput(path.toString(), 0, TEXT.get("notLesson"));
                    }
                    return opened;
                },
                opened -> enter(opened, folder ? "" : Lesson.idOf(path)));
    }

    /** Reads the folder again, and stays on the page. */
    void reload() {
        Path folder = course.folder();
        load(() -> Course.open(folder), opened -> {
            Course.Entry before = entry;
            course = opened;
            progress.browse(opened);
            entry = before == null ? null : opened.find(before.id()).orElse(null);
            Lesson lesson = lesson();
            String title = sitting == null ? "" : sitting.page().page().title();
            int same = lesson == null
                    ? -1
                    : lesson.pages().stream().map(Page::title).toList().indexOf(title);
            goTo(same >= 0 ? same : index);
        });
    }

    void showList() {
        entry = null;
        goTo(0);
    }

    /** At the page last seen, or from the start if the lesson is finished. */
    void openLesson(String id) {
        entry = course.find(id).orElse(null);
        Lesson lesson = lesson();
        goTo(lesson == null || notebook().isFinished(lesson) ? 0 : notebook().lastPage(lesson));
    }

    void open(Notebook.Bookmark place) {
        entry = course.find(place.lesson().id()).orElse(null);
        goTo(place.page());
    }

    void goTo(int page) {
        Lesson lesson = lesson();
        practice.stop();
        if (lesson == null) {
            job.cancel();
            if (entry == null) {
                progress.browse(course);
            }
            show(null, entry == null ? null : entry.problem());
            return;
        }
        index = Math.max(0, Math.min(page, lesson.pages().size() - 1));
        progress.visit(lesson, index);
        Page wanted = lesson.pages().get(index);
        long seed = notebook().seed(lesson, wanted);
        List<String> log =
                notebook().work(lesson, wanted).map(ExerciseRecord::log).orElse(List.of());
        run(() -> ShownPage.open(lesson, wanted, seed, log, false));
    }

    /** The next page; after the last, the course list. In practice, another exercise. */
    void next() {
        Lesson lesson = lesson();
        if (sitting != null && sitting.practice()) {
            if (sitting.isAsking()) {
                practice.count(sitting.page().lesson(), sitting.page().page(), requireNonNull(sitting.attempt()));
            }
            practisePage();
        } else if (lesson == null || index == lesson.pages().size() - 1) {
            showList();
        } else {
            goTo(index + 1);
        }
    }

    /** The page before; in practice, back to where it began. */
    void previous() {
        boolean practising = sitting != null && sitting.practice();
        if (practising ? practice.isMixed() : index == 0) {
            showList();
        } else {
            goTo(practising ? index : index - 1);
        }
    }

    /** Exercises drawn from these lessons, on ever new values. */
    void practise(List<Lesson> topics) {
        practice.mix(topics);
        practisePage();
    }

    /** This page's exercise on new values, or while lessons are being practised, the next one drawn from them. */
    void practisePage() {
        if (practice.isMixed()) {
            Practice.Drill drawn = practice.draw();
            entry = course.find(drawn.lesson().id()).orElseThrow();
            index = drawn.lesson().pages().indexOf(drawn.page());
        }
        Lesson lesson = lesson();
        if (lesson != null) {
            Page page = lesson.pages().get(index);
            long seed = practice.newSeed();
            run(() -> ShownPage.open(lesson, page, seed, List.of(), true));
        }
    }

    /** To be called after every answer, hint and reveal. */
    void record() {
        Attempt attempt = sitting == null ? null : sitting.attempt();
        if (sitting == null || attempt == null) {
            return;
        }
        practice.noteSlips(sitting.page().lesson(), sitting.page().page(), attempt);
        if (!sitting.practice()) {
            progress.record(sitting.page().lesson(), sitting.page().page(), attempt);
        } else if (attempt.isFinished()) {
            practice.count(sitting.page().lesson(), sitting.page().page(), attempt);
        }
    }

    void setStudent(String name) {
        progress.setStudent(name);
        if (entry == null || practice.isMixed()) {
            showList();
        } else {
            openLesson(entry.id());
        }
    }

    Course course() {
        return course;
    }

    Notebook notebook() {
        return progress.notebook();
    }

    /** Whether the course list is showing, rather than a lesson. */
    boolean isBrowsing() {
        return entry == null;
    }

    @Nullable
    Lesson lesson() {
        return entry == null ? null : entry.lesson();
    }

    int index() {
        return index;
    }

    @Nullable
    ShownPage sitting() {
        return sitting;
    }

    /** Why the lesson or its page cannot be shown. */
    @Nullable
    BadInput problem() {
        return problem;
    }

    Practice practice() {
        return practice;
    }

    Job job() {
        return job;
    }

    private void enter(Course opened, String lessonId) {
        course = opened;
        progress.browse(opened);
        entry = opened.find(lessonId).orElse(null);
        Lesson lesson = lesson();
        goTo(lesson == null ? 0 : notebook().lastPage(lesson));
    }

    private void load(Supplier<Course> reading, Consumer<Course> then) {
        job.start(TEXT.get("opening"), unused -> reading.get(), then, refused -> {
            app.complain(refused);
            if (course.entries().isEmpty()) {
                openBundled();
            }
        });
        job.awaitBriefly(BRIEF_MILLIS);
    }

    private void run(Supplier<ShownPage> opening) {
        job.start(TEXT.get("opening"), unused -> opening.get(), opened -> show(opened, null), bad -> show(null, bad));
        job.awaitBriefly(BRIEF_MILLIS);
    }

    private void show(@Nullable ShownPage opened, @Nullable BadInput failure) {
        sitting = opened;
        problem = failure;
        changed.run();
    }
}
