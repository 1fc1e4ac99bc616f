package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.mistake.Mistake;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Lessons;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;

class GradeCommandTest {
    private static final String LESSON = Lessons.page("pick 4 from 1..900", "predict result at the end")
            + "## Second\n```exercise\npredict values at the end\nquestion Q\n```\n";

    @TempDir
    Path lessons;

    @TempDir
    Path handedIn;

    @BeforeEach
    void setLesson() throws IOException {
        Files.writeString(lessons.resolve("sums.md"), LESSON);
    }

    private Path handIn(String file, String student, Consumer<Attempt> work) {
        Lesson lesson = Course.open(lessons).lessons().get(0);
        List<ExerciseRecord> works = new ArrayList<>();
        for (Page page : lesson.exercises()) {
            Attempt attempt =
                    OpenPage.open(lesson, page, Seeds.of(student, lesson, page)).newAttempt();
            work.accept(attempt);
            works.add(ExerciseRecord.of(lesson, page, attempt));
        }
        new Homework(student, "sums", works).write(handedIn.resolve(file));
        return handedIn.resolve(file);
    }

    private List<String> grades(String... columns) {
        Cli grade = Cli.run("grade", handedIn.toString(), "--lessons", lessons.toString());
        assertThat(grade.status()).isZero();
        return CsvReader.builder().ofNamedCsvRecord(grade.out()).stream()
                .map(row -> cells(row, columns))
                .toList();
    }

    private static String cells(NamedCsvRecord row, String... columns) {
        return Stream.of(columns).map(row::getField).collect(Collectors.joining("|"));
    }

    @Test
    void onlyAnswersFoundByTheStudentEarnCredit() {
        handIn("a.json", "Student A", Lessons::solve);
        handIn("b.json", "Student B", attempt -> {
            attempt.answer("-1");
            Lessons.solve(attempt);
        });
        handIn("c.json", "Student C", attempt -> {
            attempt.hint();
            attempt.reveal();
        });
        handIn("d.json", "Student D", attempt -> {});
        assertThat(grades("student", "solved", "out_of", "first_try", "revealed", "hints", "sums"))
                .containsExactly(
                        "Student A|2|2|2|0|0|2",
                        "Student B|2|2|0|0|0|2",
                        "Student C|0|2|0|2|2|0",
                        "Student D|0|2|0|0|0|0");
    }

    @Test
    void aCopyUnderAnotherNameIsWrong() throws IOException {
        String original = Files.readString(handIn("a.json", "Student A", Lessons::solve));
        Files.writeString(handedIn.resolve("b.json"), original.replace("Student A", "Student B"));
        Files.writeString(handedIn.resolve("c.json"), "\uFEFF" + original.replace("\n", "\r\n"));
        assertThat(grades("solved", "note"))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("2|Another file has the same student."),
                        row -> assertThat(row).startsWith("0|").contains("do not solve it for this name"),
                        row -> assertThat(row).startsWith("2|"));
    }

    @Test
    void aBadFileGetsItsOwnRowWithTheReason() throws IOException {
        String good = Files.readString(handIn("a.json", "Student A", Lessons::solve));
        Files.writeString(handedIn.resolve("b.json"), good.substring(0, 120));
        Files.writeString(handedIn.resolve("c.json"), good.replaceFirst("1", "2"));
        Files.write(handedIn.resolve("d.pdf"), new byte[] {'%', 'P', 0, 0});
        Files.writeString(handedIn.resolve("e.json"), "");
        Files.writeString(handedIn.resolve("f.json"), "{}");
        Files.writeString(
                handedIn.resolve("g.json"),
                good.replace("\"sums\"", "\"other\"")
                        .replace("\"T\"", "\"Other\"")
                        .replace("t A", "t G"));
        Files.writeString(handedIn.resolve(".DS_Store"), "");
        assertThat(grades("file", "status", "solved", "note"))
                .zipSatisfy(
                        List.of(
                                "a.json|graded|2|",
                                "cut short",
                                "newer version",
                                "d.pdf|error||",
                                "is empty",
                                "not an answers file",
                                "--lessons"),
                        (row, part) -> assertThat(row).contains(part));
    }

    @Test
    void anExerciseChangedAfterwardsIsNotedAndNotCounted() throws IOException {
        handIn("a.json", "Student A", Lessons::solve);
        Files.writeString(lessons.resolve("sums.md"), LESSON.replace("values at", "window at"));
        assertThat(grades("solved", "note"))
                .singleElement()
                .asString()
                .startsWith("1|")
                .contains("another version");
    }

    @Test
    void eachExerciseHasItsResultAfterTheOldColumnsAndTheSummaryCountsStudents() throws IOException {
        Files.writeString(
                lessons.resolve("sums.md"),
                Lessons.page("algorithms running\nwindow 2\npush 1 2 4\nshow after push 2", "predict result at the end")
                        + "## Why\n```exercise\nchoose\nright Yes\nwrong =No\nwrong Maybe\nquestion Q\n```\n");
        Consumer<Attempt> slipping = attempt -> {
            String wrong = attempt.question().options().isEmpty() ? "7" : "=No";
            attempt.answer(wrong);
            attempt.answer(wrong);
        };
        handIn("a.json", "Student A", Lessons::solve);
        handIn("b.json", "Student B", slipping.andThen(Lessons::solve));
        handIn("b2.json", "student b", slipping);
        handIn(
                "c.json",
                "Student C",
                attempt -> attempt.answer(attempt.question().options().isEmpty() ? "7" : "Yes"));
        Path out = lessons.resolve("grades.csv");
        Path summary = lessons.resolve("summary.csv");

        Cli grade = Cli.run(
                "grade", "" + handedIn, "--lessons", "" + lessons, "--out", "" + out, "--summary", "" + summary);

        assertThat(Files.readAllLines(out).get(0))
                .isEqualTo("file,student,status,solved,out_of,first_try,revealed,wrong_answers,hints,sums,note,"
                        + "misconceptions,sums: P,sums: Why");
        assertThat(grades("misconceptions", "sums: P", "sums: Why"))
                .containsExactly(
                        "|first_try|first_try",
                        "never-pops|solved|solved",
                        "never-pops|unsolved|unsolved",
                        "never-pops|unsolved|first_try");
        assertThat(CsvReader.builder()
                        .ofNamedCsvRecord(Files.readString(summary).replace("\uFEFF", ""))
                        .stream()
                        .map(row -> cells(row, "what", "students", "out_of", "unsolved")))
                .containsExactly("P|2|3|1", "Why|1|3|0", Mistake.NEVER_POPS.title() + "|2|3|", "Chose “=No”|1|3|");
        assertThat(grade.out()).contains("3 students", "P (lesson 1): 2 of 3 missed it at the first try, and 1 never");
    }

    @Test
    void aNameIsNeverAFormula() {
        handIn("a.json", "=SUM(1,\"2\")", Lessons::solve);
        assertThat(grades("student", "solved")).containsExactly("'=SUM(1,\"2\")|2");
    }

    @Test
    void theSheetMayLieAmongTheAnswersButNeverReplacesOne() {
        Path answers = handIn("a.json", "Student A", Lessons::solve);
        Path out = handedIn.resolve("grades.csv");
        for (Path target : List.of(out, out, answers)) {
            Cli grade =
                    Cli.run("grade", handedIn.toString(), "--lessons", lessons.toString(), "--out", target.toString());
            assertThat(grade.status()).isEqualTo(target.equals(out) ? 0 : 2);
        }
        assertThat(out).content().hasLineCount(2);
        assertThat(Homework.read(answers).student()).isEqualTo("Student A");
    }
}
