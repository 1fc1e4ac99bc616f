package swlab.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.picture.Palette;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioWriter;
import swlab.feature.classroom.grading.Grade;
import swlab.feature.classroom.grading.Grader;
import swlab.feature.classroom.grading.HandInReader;
import swlab.feature.export.ExportProgress;
import swlab.feature.files.Storage;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.Homework;
import swlab.feature.lesson.progress.Notebook;
import swlab.feature.lesson.progress.Progress;
import swlab.shell.cli.Cli;
import swlab.shell.ui.Driver;

/** What users stored with release 1.0.0 opens whole. */
class ReleasedFilesTest {
    private static final int EXERCISES = 44;

    /** The pages of the built-in course whose task has been changed on purpose since. Their answers no longer count. */
    private static final List<String> CHANGED_TASKS = List.of();

    @TempDir
    Path folder;

    @BeforeEach
    void copy() throws IOException {
        Fixtures.copyTo(folder);
    }

    private Progress progress() {
        return new Progress(new Storage(folder.resolve("home")), trouble -> {
            throw new AssertionError(trouble);
        });
    }

    private Grade grade(Course course, String answers) {
        return new Grader(course)
                .grade(HandInReader.read(folder.resolve(answers), List.of()), ExportProgress.NONE)
                .get(0);
    }

    private static int solved(Notebook notebook, Course course) {
        return course.lessons().stream()
                .mapToInt(lesson -> notebook.count(lesson, Attempt.Status.SOLVED))
                .sum();
    }

    @Test
    void progressInTheBuiltInCourseKeepsItsCreditAndItsPlace() {
        Course course = Course.bundled();
        assertThat(progress().lesson()).isEqualTo("04-the-flip");
        progress().browse(course);
        Progress migrated = progress();
        migrated.browse(course);
        Notebook notebook = migrated.notebook();
        assertThat(notebook.student()).isEqualTo("Student A");
        assertThat(course.lessons().stream().flatMap(lesson -> notebook.outdated(lesson).stream()))
                .map(work -> work.page())
                .containsExactlyInAnyOrderElementsOf(CHANGED_TASKS);
        assertThat(solved(notebook, course)).isEqualTo(EXERCISES - CHANGED_TASKS.size());
        Lesson last = Course.open(folder.resolve("course")).lessons().get(3);
        assertThat(notebook.lastPage(last)).isEqualTo(1);
        assertThat(notebook.isFinished(last)).isTrue();
    }

    @Test
    @Tag("slow")
    void answersToTheBuiltInCourseAreStillRight() {
        Grade grade = grade(Course.bundled(), "Student-A.answers.json");
        assertThat(grade.notes()).hasSameSizeAs(CHANGED_TASKS);
        assertThat(grade.solved()).isEqualTo(EXERCISES - CHANGED_TASKS.size());
    }

    @Test
    void workOnATeachersLessonSurvivesNewNamesForItsFolderAndFile() throws IOException {
        Path renamed = Files.move(folder.resolve("my-lessons"), folder.resolve("renamed"));
        Files.move(renamed.resolve("week7.md"), renamed.resolve("homework.md"));
        Course course = Course.open(renamed);
        assertThat(grade(course, "handed-in").solved()).isEqualTo(4);
        // Student A's share was done without a name.
        for (String student : List.of("Student A", "Student B")) {
            Progress progress = progress();
            progress.setStudent(student);
            progress.browse(course);
            assertThat(solved(progress.notebook(), course)).isEqualTo(4);
            Homework.of(progress.notebook(), course).write(folder.resolve("again.json"));
            assertThat(grade(course, "again.json").solved()).isEqualTo(4);
        }
    }

    @Test
    @Tag("slow")
    void itsLessonsAndScenariosStillPassTheCheck() throws IOException {
        Files.delete(folder.resolve("examples/million.swl"));
        Cli check = Cli.run("check", folder.toString());
        assertThat(check.status()).as(check.out() + check.err()).isZero();
        assertThat(check.out()).contains("13 lessons", "48 exercises", "17 scenario files");
    }

    @Test
    @Tag("window")
    void theHomeFolderOpensAsItWasLeft() throws IOException {
        Path home = folder.resolve("home");
        String left = Files.readString(home.resolve("playground.swl"));
        String pasted = Files.readString(home.resolve("pasted.properties"));
        try (Driver app = Driver.open(home)) {
            assertThat(app.shell().settings().palette().get()).isEqualTo(Palette.DARK);
            assertThat(app.shell().settings().textScale().get()).isEqualTo(1.1);
            var draft = app.get(app.restart().workspace()::draft);
            assertThat(ScenarioWriter.write(draft.scenario())).isEqualTo(left);
            assertThat(draft.position()).isEqualTo(Position.after(3));
            assertThat(draft.file()).isEqualTo(folder.resolve("mine.swl"));
            assertThat(draft.edited()).isTrue();
            assertThat(app.keys(KeyCode.SHORTCUT, KeyCode.E).text("#script")).isEqualTo("push 4 5 6");
            app.keys(KeyCode.ESCAPE).choose("#file", "Earlier unsaved work", "2026-12-30 05:24:26");
            assertThat(app.get(app.workspace()::scenario).title()).isEqualTo("Shelved");
            app.click("#tab-data");
            assertThat(app.text("#data-source")).containsIgnoringCase("pasted");
        }
        assertThat(Files.readAllLines(home.resolve("pasted.properties")))
                .containsAll(pasted.lines().skip(1).toList());
        try (Stream<Path> files = Files.list(home)) {
            assertThat(files).noneMatch(file -> file.toString().contains("damaged"));
        }
    }

    @Test
    @Tag("window")
    void aScenarioThatTwoWindowsPairedWithTheWrongFileDoesNotReplaceIt() throws IOException {
        Path settings = folder.resolve("home/settings.properties");
        Files.writeString(settings, Files.readString(settings).replace("edited=true", "edited=false"));
        Files.writeString(folder.resolve("home/playground.swl"), "swlab 1\ntitle The 1..10 trace\npush 1..10\n");
        String mine = Files.readString(folder.resolve("mine.swl"));
        try (Driver app = Driver.open(folder.resolve("home"))) {
            app.keys(KeyCode.SHORTCUT, KeyCode.S);
            assertThat(app.notice()).startsWith("Saved");
        }
        assertThat(folder.resolve("mine.swl")).hasContent(mine);
    }
}
