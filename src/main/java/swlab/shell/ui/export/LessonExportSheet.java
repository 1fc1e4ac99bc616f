package swlab.shell.ui.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonExport;
import swlab.feature.classroom.LessonSet;
import swlab.feature.classroom.SlidesPdf;
import swlab.feature.classroom.moodle.QuestionBank;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.Size;
import swlab.feature.export.Variants;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;

/** The dialog that exports a lesson or its whole course. Closing it cancels the export. */
public final class LessonExportSheet {
    private static final Messages TEXT = Messages.of(LessonExportSheet.class);

    private enum Scope {
        LESSON,
        COURSE,
        LECTURE
    }

    private final App app;
    private final Course course;
    private final @Nullable Lesson lesson;
    private final Job planning;
    private final Job writing;
    private final ObjectProperty<Scope> scope;
    private final boolean slides;
    private final ObjectProperty<Size> size = new SimpleObjectProperty<>(Size.DEFAULT);
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);
    private final TextField variants = Controls.field("export-variants", TEXT.get("variants.count"), "");
    private final TextField seed = Controls.field("export-seed", TEXT.get("variants.seed"), "");
    private final Label status = Controls.text("");
    private final Label leftOut = Controls.text("", "muted");
    private final ObjectProperty<@Nullable LessonExport> planned = new SimpleObjectProperty<>();
    private Runnable close = () -> {};

    private LessonExportSheet(App app, Course course, @Nullable Lesson lesson, boolean slides) {
        this.app = app;
        this.course = course;
        this.lesson = lesson;
        this.planning = new Job(app);
        this.writing = new Job(app);
        this.slides = slides;
        this.scope = new SimpleObjectProperty<>(lesson == null ? Scope.COURSE : Scope.LESSON);
    }

    /** @param lesson the one that is open, if any */
    public static List<MenuItem> items(App app, Course course, @Nullable Lesson lesson) {
        return List.of(
                Controls.item(TEXT.get("slides") + "…", () -> new LessonExportSheet(app, course, lesson, true).show()),
                Controls.item(
                        TEXT.get("moodle") + "…", () -> new LessonExportSheet(app, course, lesson, false).show()));
    }

    private Node form() {
        VBox form = Controls.column();
        List<Scope> scopes = Stream.of(Scope.values())
                .filter(each -> each != Scope.LESSON || lesson != null)
                .filter(each -> each != Scope.LECTURE || (slides && course.isBundled()))
                .toList();
        if (scopes.size() > 1) {
            form.getChildren()
                    .add(ExportForm.option(
                            "lessons", ExportForm.choices(scope, scopes, each -> TEXT.get("lessons." + each))));
        }
        if (slides) {
            form.getChildren()
                    .addAll(
                            ExportForm.option(
                                    "shape",
                                    ExportForm.choices(
                                            size,
                                            List.of(Size.DEFAULT, new Size(1024, 768)),
                                            each -> each.equals(Size.DEFAULT) ? "16:9" : "4:3")),
                            ExportForm.option(
                                    "theme",
                                    ExportForm.choices(
                                            palette,
                                            List.of(Palette.values()),
                                            each -> TEXT.get("theme." + each.id()))));
        } else {
            variants.setText(Integer.toString(QuestionBank.USUAL_VARIANTS));
            seed.setText("1");
            variants.setPrefColumnCount(3);
            seed.setPrefColumnCount(4);
            form.getChildren()
                    .add(ExportForm.option(
                            "moodle.variants", Controls.row(variants, new Label(TEXT.get("variants.from")), seed)));
        }
        Stream.<ObservableValue<?>>of(scope, size, palette, variants.textProperty(), seed.textProperty())
                .forEach(value -> value.addListener((unused, before, now) -> plan()));
        form.disableProperty().bind(writing.running());
        return Controls.styled(form, "export-form");
    }

    private void show() {
        Button save = Controls.primary("export-save", TEXT.get("save"), this::choose);
        save.setDefaultButton(true);
        save.setMinWidth(Region.USE_PREF_SIZE);
        save.disableProperty().bind(planned.isNull().or(writing.running()));
        status.setId("export-status");
        leftOut.setId("export-left-out");
        Node list = Controls.styled(Controls.scrolling(leftOut), "export-left-out");
        Controls.showWhen(list, leftOut.textProperty().isNotEmpty());
        VBox content = Controls.column(
                Controls.text(TEXT.get(slides ? "lessonSlides.about" : "moodle.about"), "muted"),
                form(),
                list,
                Controls.row(status, Controls.spacer(), save),
                new JobBar(writing));
        Controls.addStyles(Controls.styled(content, "export-lessons"), LessonExportSheet.class, "export.css");
        close = app.showSheet(TEXT.get(slides ? "slides" : "moodle"), content);
        Controls.whenHidden(content, () -> {
            planning.cancel();
            writing.cancel();
        });
        plan();
    }

    private void plan() {
        planned.set(null);
        tell(TEXT.get("planning"), false);
        try {
            planning.start(TEXT.get("planning"), work(lessons()), this::accept, this::refuse);
        } catch (BadInput complaint) {
            planning.cancel();
            refuse(complaint);
        }
    }

    private Job.Work<LessonExport> work(LessonSet set) {
        if (slides) {
            Size shape = size.get();
            Palette theme = palette.get();
            return progress -> new SlidesPdf(set, shape, theme);
        }
        Variants wanted =
                Variants.of(ExportForm.number(seed, "badVariants"), ExportForm.number(variants, "badVariants"));
        return progress -> new QuestionBank(set, wanted);
    }

    private LessonSet lessons() {
        return switch (scope.get()) {
            case LESSON -> LessonSet.of(requireNonNull(lesson));
            case COURSE -> LessonSet.of(course);
            case LECTURE -> LessonSet.of(Course.lecture());
        };
    }

    private void accept(LessonExport export) {
        planned.set(export);
        tell(export.summary(), false);
        List<String> missing = export.leftOut();
        leftOut.setText(
                missing.isEmpty() ? "" : TEXT.get("leftOut", missing.size()) + "\n" + String.join("\n", missing));
    }

    private void refuse(BadInput complaint) {
        tell(complaint.describe(), true);
    }

    private void tell(String text, boolean bad) {
        status.getStyleClass().remove("bad");
        if (bad) {
            status.getStyleClass().add("bad");
        }
        status.setText(text);
    }

    private void choose() {
        LessonExport export = planned.get();
        if (export != null) {
            app.files()
                    .save(
                            slides ? "PDF" : "Moodle XML",
                            ExportSheet.fileStem(lessons().title()) + (slides ? ".pdf" : ".xml"))
                    .ifPresent(file -> write(export, file));
        }
    }

    private void write(LessonExport export, Path file) {
        Function<DoubleConsumer, ExportProgress> cancellable = ExportSheet.cancelledWith(writing);
        writing.start(
                TEXT.get("writing"),
                progress -> {
                    AtomicFile.write(file, out -> export.write(out, cancellable.apply(progress)));
                    return file;
                },
                written -> {
                    close.run();
                    app.tell(TEXT.get("saved", written));
                },
                this::refuse);
    }
}
