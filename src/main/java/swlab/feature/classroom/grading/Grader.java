package swlab.feature.classroom.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonSet;
import swlab.feature.code.Judge;
import swlab.feature.code.problem.Language;
import swlab.feature.export.ExportProgress;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.progress.ExerciseRecord;
import swlab.feature.lesson.progress.Homework;
import swlab.feature.lesson.progress.Notebook;

/** Grades answers files by running each student's inputs again. What a file says of its own success is ignored. */
public final class Grader {
    private static final Messages TEXT = Messages.of(Grader.class);

    private final Course course;
    private final List<SetExercise> exercises;
    private final boolean runsPython;

    /** Judging code takes seconds, and many students hand in the same mended or ordered lines. */
    private final Map<List<Object>, Attempt> judgedCode = new HashMap<>();

    /** Judges handed-in Java, and runs no Python. */
    public Grader(Course course) {
        this(course, false);
    }

    /** Throws the first problem of the course, since grades against half a course would mislead, or that Python is missing. */
    public Grader(Course course, boolean runsPython) {
        LessonSet.requireWhole(course);
        if (runsPython) {
            Judge.unavailable(Language.PYTHON).ifPresent(reason -> {
                throw new BadInput(reason);
            });
        }
        this.course = course;
        this.runsPython = runsPython;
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
        Exercise task = requireNonNull(page.exercise());
        Supplier<Attempt> replay = () -> OpenPage.open(lesson, page, notebook.seed(lesson, page))
                .newAttempt()
                .replay(work.log(), language -> runsPython || language != Language.PYTHON);
        Cancellation.check();
        Attempt attempt = task.isCode()
                ? judgedCode.computeIfAbsent(List.of(exercise.id(), work.log()), unused -> replay.get())
                : replay.get();
        ExerciseResult result = ExerciseResult.of(attempt, task);
        if (attempt.notChecked().isPresent()) {
            // The next student with this code gets a new try.
            judgedCode.values().remove(attempt);
            notes.add(TEXT.get(
                    "notChecked",
                    lesson.id(),
                    page.title(),
                    attempt.notChecked().get()));
        } else if (attempt.notRun()) {
            notes.add(TEXT.get("notRun", lesson.id(), page.title()));
        } else if (attempt.copiedModel() && result.standing().earnsCredit()) {
            notes.add(TEXT.get("copied", lesson.id(), page.title()));
        } else if (work.status() == Attempt.Status.SOLVED && !result.standing().earnsCredit()) {
            notes.add(TEXT.get(task.isCode() ? "claimed.code" : "claimed", lesson.id(), page.title()));
        } else if (work.nameless() && page.picksValues()) {
            notes.add(TEXT.get("nameless", lesson.id(), page.title()));
        }
        return result;
    }
}
