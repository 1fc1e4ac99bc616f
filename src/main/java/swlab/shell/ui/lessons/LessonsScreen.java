package swlab.shell.ui.lessons;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.shell.ui.classroom.GradingSheet;
import swlab.shell.ui.export.ExportMenu;
import swlab.shell.ui.export.LessonExportSheet;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;

/** The course and its exercises. */
public final class LessonsScreen implements Screen {
    private static final Messages TEXT = Messages.of(LessonsScreen.class);

    private final App app;
    private final CourseNavigator study;
    private final FolderWatch watch;
    private final LessonTalks talks;
    private final CourseView list;

    private final PageView page;
    private final GradingSheet grading;
    private final BorderPane view = new BorderPane();
    private final List<Node> actions;
    private final StringProperty document = new SimpleStringProperty("");
    private boolean started;
    private boolean showing;
    private boolean stale;

    public LessonsScreen(App app) {
        this.app = app;
        this.study = new CourseNavigator(app, this::update);
        this.watch = new FolderWatch(this::folderChanged);
        this.talks = new LessonTalks(app, new Job(app));
        this.list = new CourseView(app, study, talks::presentLecture);

        this.page = new PageView(app, study);
        this.grading = new GradingSheet(app, study.course());
        this.actions = List.of(
                Controls.menu("course-menu", TEXT.get("menu"), this::menu),
                Controls.button("homework", TEXT.get("homework"), () -> HomeworkSheet.show(app, study)),
                ExportMenu.button(() -> LessonExportSheet.items(app, study.course(), study.lesson())));
        Zoom.apply(app.settings(), view, list);
        view.setId("lessons");
        view.setTop(new VBox(new JobBar(study.job()), new JobBar(talks.job())));
        Controls.addStyles(view, LessonsScreen.class, "lessons.css");
        // The shell focuses the view, but the keys of a page are the page's.
        view.focusedProperty().addListener((property, old, now) -> {
            if (now && !study.isBrowsing()) {
                Platform.runLater(page::takeFocus);
            }
        });
    }

    public void openBundled(String lessonId) {
        study.openBundled(lessonId);
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public List<Node> actions() {
        return actions;
    }

    @Override
    public List<Shortcut> shortcuts() {
        return study.isBrowsing() ? List.of() : page.shortcuts();
    }

    @Override
    public ObservableValue<String> document() {
        return document;
    }

    /** In a code exercise, a notice at the foot of the window would cover the verdict. */
    @Override
    public Optional<Region> noticeArea() {
        return Optional.ofNullable((Region) view.lookup("#bench-writing"));
    }

    @Override
    public void shown() {
        showing = true;
        if (!started) {
            started = true;
            study.resume();
        } else if (stale) {
            folderChanged();
        }
    }

    @Override
    public void hidden() {
        showing = false;
        talks.job().cancel();
        page.pause();
    }

    @Override
    public void open(Path file) {
        study.open(file);
    }

    @Override
    public boolean presents() {
        return true;
    }

    @Override
    public void prepareTalk(Consumer<Optional<Talk>> ready) {
        Lesson lesson = study.lesson();
        page.pause();
        if (lesson == null) {
            ready.accept(Optional.empty());
        } else {
            talks.prepare(() -> lesson, study.index(), study::goTo, talk -> ready.accept(Optional.of(talk)));
        }
    }

    @Override
    public void close() {
        page.close();
        watch.watch(null, List.of());
        study.job().cancel();
        talks.job().cancel();
    }

    private void update() {
        Course course = study.course();
        Lesson lesson = study.lesson();
        document.set(
                course.isBundled()
                        ? ""
                        : lesson == null
                                ? course.name()
                                : String.valueOf(lesson.file().getFileName()));
        watch.watch(course.isBundled() ? null : course.folder(), course.pictures());
        view.setCenter(study.isBrowsing() ? list.scroller() : page);
        if (study.isBrowsing()) {
            page.close();
            list.update();
            list.requestFocus();
        } else {
            page.update();
        }
    }

    private void folderChanged() {
        stale = !showing;
        if (showing) {
            study.reload();
        }
    }

    private List<MenuItem> menu() {
        return List.of(
                Controls.choice(TEXT.get("menu.bundled"), study.course().isBundled(), study::openBundled),
                Controls.item(
                        TEXT.get("menu.folder"),
                        () -> app.files().folder(TEXT.get("menu.folder.title")).ifPresent(study::open)),
                Controls.item(TEXT.get("menu.new"), () -> newLesson("my-lesson.md", Course.template())),
                Controls.item(TEXT.get("menu.lecture"), () -> newLesson("my-lecture.md", Course.lectureText())),
                Controls.item(GradingSheet.title() + "…", () -> grading.show(study.course())));
    }

    private void newLesson(String name, String text) {
        app.attempt(() -> app.files().save(TEXT.get("menu.new.kind"), name).ifPresent(file -> {
            AtomicFile.write(file, text);
            study.open(file);
            app.tell(TEXT.get("menu.new.done", file));
        }));
    }
}
