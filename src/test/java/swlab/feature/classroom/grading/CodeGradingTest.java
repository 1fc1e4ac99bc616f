package swlab.feature.classroom.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.feature.classroom.grading.ExerciseResult.Standing;
import swlab.feature.code.Judge;
import swlab.feature.code.Solutions;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.export.ExportProgress;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;

@Tag("process")
class CodeGradingTest {
    private static final Problem PROBLEM = Problems.byId("window-max");

    @TempDir
    Path folder;

    private Course course() throws IOException {
        Files.writeString(folder.resolve("code.md"), "# T\n## P\n```exercise\nwrite window-max\nquestion Q\n```\n");
        return Course.open(folder);
    }

    /** A file that says of any code that it is right. */
    private static HandIn claiming(Course course, String student, Language language, String source) {
        Lesson lesson = course.lessons().get(0);
        Page page = lesson.pages().get(0);
        Attempt attempt = OpenPage.open(lesson, page, 0)
                .newAttempt()
                .resume(List.of("ran " + language.title() + " right\n" + source));
        return new HandIn(student, new Homework(student, "c", List.of(ExerciseRecord.of(lesson, page, attempt))), "");
    }

    private static Standing standing(Grade grade) {
        return List.copyOf(grade.results().values()).get(0).standing();
    }

    @Test
    void javaIsJudgedAgainWhateverTheFileSays() throws IOException {
        Course course = course();
        String model = PROBLEM.source(Language.JAVA, Problem.Starter.MODEL);

        List<Grade> grades = new Grader(course)
                .grade(
                        List.of(
                                claiming(course, "A", Language.JAVA, model + "// mine\n"),
                                claiming(
                                        course, "B", Language.JAVA, PROBLEM.source(Language.JAVA, Problem.Starter.BUG)),
                                claiming(course, "C", Language.JAVA, "class {"),
                                claiming(course, "D", Language.JAVA, model)),
                        ExportProgress.NONE);

        assertThat(grades)
                .extracting(CodeGradingTest::standing)
                .containsExactly(Standing.FIRST_TRY, Standing.UNSOLVED, Standing.UNSOLVED, Standing.FIRST_TRY);
        assertThat(grades.get(0).notes()).isEmpty();
        assertThat(grades.get(1).notes()).singleElement().asString().contains("the code does not pass");
        assertThat(grades.get(1).mistakes()).isNotEmpty();
        assertThat(grades.get(3).notes()).singleElement().asString().contains("word for word");
    }

    @Test
    void codeOnWhichTheJudgeFailsIsNotWrongAndIsJudgedAfresh() throws IOException {
        Course course = course();
        Grader grader = new Grader(course);
        String source = PROBLEM.source(Language.JAVA, Problem.Starter.MODEL) + "// mine\n";
        List<HandIn> files = List.of(claiming(course, "A", Language.JAVA, source));

        Solutions.whileJavaCannotStart(() -> {
            Grade grade = grader.grade(files, ExportProgress.NONE).get(0);
            assertThat(standing(grade)).isEqualTo(Standing.NOT_CHECKED);
            assertThat(grade.sum(ExerciseResult::wrongAnswers)).isZero();
            assertThat(grade.notes()).singleElement().asString().contains("could not be checked", "exit status 1");
        });

        assertThat(standing(grader.grade(files, ExportProgress.NONE).get(0))).isEqualTo(Standing.FIRST_TRY);
    }

    @Test
    void pythonRunsOnlyWhenTheTeacherAsks() throws IOException {
        Course course = course();
        Path trace = folder.resolve("ran.txt");
        String source =
                PROBLEM.source(Language.PYTHON, Problem.Starter.MODEL) + "open(r'" + trace + "', 'w').close()\n";
        List<HandIn> files = List.of(claiming(course, "A", Language.PYTHON, source));

        List<Grade> grades = new Grader(course).grade(files, ExportProgress.NONE);

        assertThat(standing(grades.get(0))).isEqualTo(Standing.NOT_RUN);
        assertThat(ClassSummary.of(course, grades).count(Standing.NOT_RUN)).isOne();
        assertThat(trace).doesNotExist();
        assumeTrue(Judge.unavailable(Language.PYTHON).isEmpty());
        assertThat(standing(new Grader(course, true)
                        .grade(files, ExportProgress.NONE)
                        .get(0)))
                .isEqualTo(Standing.FIRST_TRY);
        assertThat(trace).exists();
    }
}
