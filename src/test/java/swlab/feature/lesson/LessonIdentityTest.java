package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.feature.classroom.grading.Grade;
import swlab.feature.classroom.grading.Grader;
import swlab.feature.classroom.grading.HandInReader;
import swlab.feature.export.ExportProgress;
import swlab.feature.files.Storage;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;
import swlab.feature.lesson.progress.Progress;

/** Work follows a lesson wherever it goes, and never lands on another. */
class LessonIdentityTest {
    private static final String PICK =
            "```scenario\npick 4 from 1..900\n```\n```exercise\npredict result at the end\nquestion Q\n```\n";
    private static final String CHOICE = "```exercise\nchoose\nright Yes\nwrong No\nquestion Q\n```\n";
    private static final String WEEK = "# Week 7\n## Sum\nSome prose.\n" + PICK + "## Check\n" + CHOICE;

    @TempDir
    Path root;

    private Course course(String folder, String file, String text) throws IOException {
        Path place = Files.createDirectories(root.resolve(folder));
        Files.writeString(place.resolve(file), text);
        return Course.open(place);
    }

    /** As after a restart. */
    private Progress open(Course course) {
        Progress progress = new Progress(new Storage(root.resolve("home")), trouble -> {
            throw new AssertionError(trouble);
        });
        progress.browse(course);
        return progress;
    }

    /** As the screen opens it: with the student's values, and their answers so far. */
    private static Attempt attempt(Progress progress, Lesson lesson, Page page) {
        return OpenPage.open(lesson, page, progress.notebook().seed(lesson, page))
                .newAttempt()
                .replay(progress.notebook()
                        .work(lesson, page)
                        .map(ExerciseRecord::log)
                        .orElse(List.of()));
    }

    private Progress solveFirstLesson(Course course, String student) {
        Progress progress = open(course);
        progress.setStudent(student);
        Lesson lesson = course.lessons().get(0);
        for (Page page : lesson.exercises()) {
            progress.visit(lesson, lesson.pages().indexOf(page));
            progress.record(lesson, page, Lessons.solve(attempt(progress, lesson, page)));
        }
        return progress;
    }

    private List<Long> solved(Course course) {
        Progress progress = open(course);
        return course.lessons().stream()
                .map(lesson -> lesson.exercises().stream()
                        .filter(page -> attempt(progress, lesson, page).status() == Attempt.Status.SOLVED)
                        .count())
                .toList();
    }

    private Grade grade(Course studied, Course set) {
        Path answers = root.resolve("answers.json");
        Homework.of(open(studied).notebook(), studied).write(answers);
        return new Grader(set)
                .grade(HandInReader.read(answers, List.of()), ExportProgress.NONE)
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "week7.md,prose,words",
        "week7 (1).md,prose,words",
        "Anything else.md,prose,words",
        "week7.md,Week 7,Seventh week",
        "week7 - Copy (2).md,Week 7,Seventh week",
        "week7 (1).md,'## ','## The '",
        "week7.md,## Sum,'## New\nText.\n## Sum'"
    })
    void aMovedRenamedOrRewordedLessonKeepsItsCredit(String file, String before, String after) throws IOException {
        Course first = course("first", "week7.md", WEEK);
        Course later = course("later", file, WEEK.replace(before, after));
        solveFirstLesson(first, "Student A");
        assertThat(solved(later)).containsExactly(2L);
        assertThat(open(later).notebook().isFinished(later.lessons().get(0))).isTrue();
        for (Grade grade : List.of(grade(first, later), grade(later, first))) {
            assertThat(grade.solved()).isEqualTo(2);
            assertThat(grade.notes()).isEmpty();
        }
    }

    @Test
    void answersGivenInASecondDownloadAreGraded() throws IOException {
        Course download = course("downloads", "week7 (1).md", WEEK);
        solveFirstLesson(download, "Student A");
        assertThat(grade(download, course("set", "week7.md", WEEK)).solved()).isEqualTo(2);
        assertThat(solved(course("downloads", "week7.md", WEEK))).containsExactly(2L, 2L);
    }

    @Test
    void theSameTaskInAnotherLessonOrOnAnAddedPageEarnsNothing() throws IOException {
        solveFirstLesson(course("set", "week7.md", WEEK), "Student A");
        course("set", "week7.md", WEEK.replace("## Sum", "## Before\n" + PICK + "## Sum") + "## After\n" + CHOICE);
        Course both = course("set", "week8.md", WEEK);
        assertThat(solved(both)).containsExactly(2L, 0L);
        assertThat(grade(both, both).solved()).isEqualTo(2);
        assertThat(solved(course("other", "week9.md", WEEK.replace("Week 7", "Week 9"))))
                .containsExactly(0L);
        assertThat(solved(course("unrelated", "week7.md", "# Queues\n## Order\n" + CHOICE)))
                .containsExactly(0L);
    }

    @Test
    void workOnAChangedTaskIsKeptAndReported() throws IOException {
        Course first = course("first", "week7.md", WEEK);
        Course changed = course("changed", "week7.md", WEEK.replace("pick 4", "pick 5"));
        Lesson lesson = changed.lessons().get(0);
        solveFirstLesson(first, "Student A");
        assertThat(solved(changed)).containsExactly(1L);
        assertThat(open(changed).notebook().outdated(lesson))
                .extracting(ExerciseRecord::page)
                .containsExactly("Sum");
        assertThat(solveFirstLesson(changed, "Student A").notebook().outdated(lesson))
                .isEmpty();
        assertThat(solved(first)).containsExactly(2L);
    }

    @Test
    void workDoneBeforeTheNameGoesToThatNameAndNoOther() throws IOException {
        Course course = course("set", "week7.md", WEEK);
        solveFirstLesson(course, "").setStudent("Student A");
        assertThat(solved(course)).containsExactly(2L);
        Grade grade = grade(course, course);
        assertThat(grade.solved()).isEqualTo(2);
        assertThat(grade.notes()).singleElement().asString().contains("Sum", "before the name");
        open(course).setStudent("Student B");
        assertThat(solved(course)).containsExactly(0L);
    }

    @Test
    void anExerciseLeftOpenBeforeTheNameGetsTheStudentsOwnValues() throws IOException {
        Course course = course("set", "week7.md", WEEK);
        Lesson lesson = course.lessons().get(0);
        Page page = lesson.pages().get(0);
        Progress progress = open(course);
        Attempt hinted = attempt(progress, lesson, page);
        hinted.hint();
        progress.record(lesson, page, hinted);
        progress.setStudent("Student A");
        assertThat(progress.notebook().seed(lesson, page)).isEqualTo(Seeds.of("Student A", lesson, page));
    }

    @Test
    void handedInAnswersHoldNoWorkOnOtherCourses() throws IOException {
        solveFirstLesson(course("other", "other.md", WEEK.replace("Week 7", "Other")), "Student A");
        Course set = course("set", "week7.md", WEEK);
        assertThat(Homework.of(solveFirstLesson(set, "Student A").notebook(), set)
                        .works())
                .hasSize(2);
    }
}
