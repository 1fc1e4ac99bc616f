package swlab.shell.ui.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.classroom.moodle.ImportedBank;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Lessons;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;
import swlab.shell.cli.Cli;
import swlab.shell.ui.Driver;

@Tag("window")
class GradingSheetTest {
    @TempDir
    Path home;

    @TempDir
    Path lessons;

    @TempDir
    Path work;

    @BeforeEach
    void setLesson() throws IOException {
        Files.writeString(
                lessons.resolve("sums.md"),
                Lessons.page("algorithms running\nwindow 2\npush 1 2 4\nshow after push 2", "predict result at the end")
                        + "## Code\n```exercise\nwrite window-max\nquestion Q\n```\n");
    }

    private Path submissions() throws IOException {
        Lesson lesson = Course.open(lessons).lessons().get(0);
        List<List<String>> logs = List.of(List.of("answer 7", "answer 6"), List.of("ran Python right\npass"));
        List<ExerciseRecord> works = new ArrayList<>();
        for (Page page : lesson.exercises()) {
            works.add(ExerciseRecord.of(
                    lesson, page, OpenPage.open(lesson, page, 0).newAttempt().resume(logs.get(works.size()))));
        }
        new Homework("Student A", "sums", works).write(work.resolve("a.json"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(work.resolve("class.zip")))) {
            zip.putNextEntry(new ZipEntry("Student A_1_assignsubmission_file/a.json"));
            zip.write(Files.readAllBytes(work.resolve("a.json")));
            zip.putNextEntry(new ZipEntry("Student B_2_assignsubmission_file/b.pdf"));
        }
        return work.resolve("class.zip");
    }

    @Test
    void aZipIsGradedSavedAndItsCommonestMistakeCanBeWatched() throws IOException {
        Path zip = submissions();
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().open(lessons)).settle();
            app.choose("#course-menu", "Grade homework…");
            app.willChoose(Files.writeString(work.resolve("broken.zip"), "PK"));
            assertThat(app.click("#grade-zip").settle().text("#grading-trouble"))
                    .contains("broken.zip", "not a zip file");
            app.willChoose(zip);
            assertThat(app.click("#grade-zip").settle().text("#grading-state"))
                    .contains("1 student from class.zip", "1 file could not");
            assertThat(app.text("#run-python")).contains("Python");
            app.willChoose(work.resolve("grades.csv"));
            app.click("#save-grades");
            app.click("#class-misconceptions").click("#watch-mistake").settle();
            assertThat(app.get(() -> app.shell().playgroundScenario().algorithms()))
                    .contains("recompute:never-pops");
            app.assertNoFault();
        }
        assertThat(work.resolve("grades.csv"))
                .content()
                .isEqualTo(Cli.run("grade", "" + zip, "--lessons", "" + lessons).out())
                .contains("never-pops,solved,not_run");
    }

    @Test
    void theExportMenuWritesSlidesAndAQuestionBankAndListsWhatThatLacks() throws Exception {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().open(lessons)).settle();
            app.choose("#export", "Question bank (Moodle XML)…").settle();
            assertThat(app.text("#export-left-out")).contains("“Code”: Moodle cannot run");
            app.willChoose(work.resolve("bank.xml"));
            app.click("#export-save").settle();
            app.willChoose(work.resolve("slides.pdf"));
            app.choose("#export", "Slides (PDF)…")
                    .settle()
                    .click("#export-save")
                    .settle()
                    .assertNoFault();
        }
        assertThat(Files.readString(work.resolve("slides.pdf"), StandardCharsets.ISO_8859_1))
                .startsWith("%PDF");
        assertThat(ImportedBank.read(Files.readAllBytes(work.resolve("bank.xml"))))
                .hasSize(1);
    }
}
