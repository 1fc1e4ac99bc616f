package swlab.shell.ui.classroom;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.feature.classroom.grading.ClassSummary;
import swlab.feature.classroom.grading.ExerciseResult.Standing;
import swlab.feature.classroom.grading.Grade;
import swlab.feature.classroom.grading.GradeSheet;
import swlab.feature.classroom.grading.Grader;
import swlab.feature.classroom.grading.HandIn;
import swlab.feature.classroom.grading.HandInReader;
import swlab.feature.files.CsvFile;
import swlab.feature.lesson.Course;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;

/** Grades what a class handed in against the open course. Its results stay when it is closed, until the course changes. */
public final class GradingSheet {
    private static final Messages TEXT = Messages.of(GradingSheet.class);

    /** The files are kept, so that running the Python grades the same ones. */
    private record Graded(Course course, Path source, List<HandIn> files, List<Grade> grades, ClassSummary summary) {}

    private final App app;
    private final Job job;
    private final VBox results = Controls.column();
    private final Label trouble = Controls.text("", "bad");
    private Course course;
    private @Nullable Graded graded;
    private Runnable close = () -> {};

    public GradingSheet(App app, Course course) {
        this.app = app;
        this.course = course;
        this.job = new Job(app);
        trouble.setId("grading-trouble");
        Controls.showWhen(trouble, trouble.textProperty().isNotEmpty());
        results.disableProperty().bind(job.running());
    }

    public static String title() {
        return TEXT.get("title");
    }

    public void show(Course open) {
        close.run();
        if (!open.key().equals(course.key())) {
            graded = null;
        }
        course = open;
        trouble.setText("");
        Button zip = Controls.button(
                "grade-zip",
                TEXT.get("zip"),
                () -> app.files().open(TEXT.get("zip.kind"), "*.zip", "*.json").ifPresent(this::grade));
        Button folder = Controls.button(
                "grade-folder",
                TEXT.get("folder"),
                () -> app.files().folder(TEXT.get("folder.title")).ifPresent(this::grade));
        VBox content = Controls.column(Controls.flow(zip, folder), new JobBar(job), trouble, results);
        Controls.styled(content, "grading");
        Controls.addStyles(content, GradingSheet.class, "grading.css");
        showResults();
        close = app.showSheet(title(), content);
        Controls.whenHidden(content, job::cancel);
    }

    private void grade(Path source) {
        start(course, source, () -> HandInReader.read(source, List.of()), false);
    }

    private void start(Course set, Path source, Supplier<List<HandIn>> reading, boolean runsPython) {
        trouble.setText("");
        job.start(
                TEXT.get("grading"),
                progress -> {
                    Grader grader = new Grader(set, runsPython);
                    List<HandIn> files = reading.get();
                    List<Grade> grades = grader.grade(files, (done, total) -> progress.accept((double) done / total));
                    return new Graded(set, source, files, grades, ClassSummary.of(set, grades));
                },
                done -> {
                    graded = done;
                    showResults();
                },
                complaint -> trouble.setText(complaint.describe()));
    }

    private void showResults() {
        Graded shown = graded;
        if (shown == null) {
            String set = course.isBundled() ? TEXT.get("course.bundled") : TEXT.get("course.own", course.name());
            results.getChildren().setAll(Controls.text(TEXT.get("about")), Controls.text(set, "muted"));
            return;
        }
        long refused =
                shown.grades().stream().filter(grade -> !grade.isGraded()).count();
        Label state = Controls.text(
                TEXT.get(
                                "graded",
                                shown.summary().students(),
                                String.valueOf(shown.source().getFileName()))
                        + (refused == 0 ? "" : " " + TEXT.get("refused", refused)),
                "strong");
        state.setId("grading-state");
        results.getChildren().setAll(state);
        int notChecked = shown.grades().stream()
                .mapToInt(grade -> grade.count(Standing.NOT_CHECKED))
                .sum();
        if (notChecked > 0) {
            results.getChildren().add(Controls.text(TEXT.get("notChecked", notChecked), "bad"));
        }
        if (shown.summary().count(Standing.NOT_RUN) > 0) {
            results.getChildren().add(pythonOffer(shown));
        }
        results.getChildren()
                .addAll(
                        new ClassTables(shown.course(), shown.grades(), shown.summary(), this::watch),
                        Controls.row(
                                Controls.spacer(),
                                Controls.button(
                                        "save-summary",
                                        TEXT.get("save.summary"),
                                        () -> save("summary.csv", GradeSheet.csv(shown.summary()))),
                                Controls.primary(
                                        "save-grades",
                                        TEXT.get("save.grades"),
                                        () -> save("grades.csv", GradeSheet.csv(shown.course(), shown.grades())))));
    }

    private Node pythonOffer(Graded shown) {
        Button run = Controls.button(
                "run-python", TEXT.get("python.run"), () -> start(shown.course(), shown.source(), shown::files, true));
        run.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(
                Controls.text(TEXT.get("python", shown.summary().count(Standing.NOT_RUN))), Controls.spacer(), run);
    }

    private void watch(Mistake mistake) {
        close.run();
        app.openInPlayground(ScenarioReader.read(mistake.example(), mistake.id()), Position.START);
    }

    private void save(String name, String csv) {
        app.attempt(() -> app.files().save("CSV", name).ifPresent(file -> {
            CsvFile.write(file, csv);
            app.tell(TEXT.get("saved", file));
        }));
    }
}
