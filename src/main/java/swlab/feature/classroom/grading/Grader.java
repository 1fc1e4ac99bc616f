package swlab.feature.classroom.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.export.ExportProgress;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;
import swlab.feature.lesson.progress.Notebook;

/** Grades answers files by running each student's inputs again. What a file says of its own success is ignored. */
public final class Grader {
    private static final Messages TEXT = Messages.of(Grader.class);

    private final Course course;
    private final List<SetExercise> exercises;

    /** Throws the first problem of the course: grades against half a course would mislead. */
    public Grader(Course course) {
        this.course = course;
        for (Course.Entry entry : course.entries()) {
            if (entry.problem() != null) {
                throw entry.problem();
            }
        }
        this.exercises = SetExercise.all(course);
    }

    /** One grade for each file. */
    public List<Grade> grade(List<HandIn> files, ExportProgress progress) {
        List<Grade> grades = new ArrayList<>();
        for (HandIn file : files) {
            progress.reach(grades.size(), files.size());
            Homework homework = file.homework();
            grades.add(
                    homework == null ? Grade.refused(file.name(), "", file.problem()) : grade(file.name(), homework));
        }
        progress.reach(files.size(), files.size());
        Map<String, Long> perName = grades.stream()
                .collect(Collectors.groupingBy(grade -> Seeds.key(grade.student()), Collectors.counting()));
        grades.replaceAll(grade ->
                !grade.student().isEmpty() && perName.getOrDefault(Seeds.key(grade.student()), 0L) > 1
                        ? grade.noting(TEXT.get("sameName"))
                        : grade);
        return grades;
    }

    private Grade grade(String name, Homework homework) {
        int unknown = homework.countOutside(course);
        if (unknown > 0 && unknown == homework.works().size()) {
            return Grade.refused(name, homework.student(), TEXT.get("otherCourse", BadInput.quote(homework.course())));
        }
        Notebook notebook = homework.notebook(course);
        Map<String, ExerciseResult> results = new HashMap<>();
        List<String> notes = new ArrayList<>();
        for (SetExercise exercise : exercises) {
            notebook.work(exercise.lesson(), exercise.page())
                    .ifPresent(work -> results.put(exercise.id(), judge(notebook, exercise, work, notes)));
        }
        for (Lesson lesson : course.lessons()) {
            notebook.outdated(lesson).forEach(work -> notes.add(TEXT.get("changed", lesson.id(), work.page())));
        }
        if (unknown > 0) {
            notes.add(TEXT.get("unknown", unknown));
        }
        return new Grade(name, homework.student(), true, results, notes);
    }

    private ExerciseResult judge(Notebook notebook, SetExercise exercise, ExerciseRecord work, List<String> notes) {
        Lesson lesson = exercise.lesson();
        Page page = exercise.page();
        ExerciseResult result = ExerciseResult.of(OpenPage.open(lesson, page, notebook.seed(lesson, page)), work.log());
        if (work.status() == Attempt.Status.SOLVED && !result.standing().earnsCredit()) {
            notes.add(TEXT.get("claimed", lesson.id(), page.title()));
        } else if (work.nameless() && page.picksValues()) {
            notes.add(TEXT.get("nameless", lesson.id(), page.title()));
        }
        return result;
    }
}
