package swlab.feature.lesson.progress;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;

/** Grades answers files by running each student's inputs again. What a file says of its own success is ignored. */
public final class Grader {
    private static final Messages TEXT = Messages.of(Grader.class);
    private static final int MOST_FILES = 5_000;
    private static final int DEEPEST = 4;

    private final Course course;

    /** Throws the first problem of the course: grades against half a course would mislead. */
    public Grader(Course course) {
        this.course = course;
        for (Course.Entry entry : course.entries()) {
            if (entry.problem() != null) {
                throw entry.problem();
            }
        }
    }

    /** One grade for each file in and below a folder, but for hidden files and the one to skip. */
    public List<Grade> grade(Path folder, @Nullable Path skip) {
        List<Grade> grades = new ArrayList<>();
        for (Path file : files(folder, skip)) {
            String name = (file.equals(folder) ? file.getFileName() : folder.relativize(file)).toString();
            grades.add(gradeFile(file, name.replace(File.separatorChar, '/')));
        }
        Map<String, Long> perName = grades.stream()
                .collect(Collectors.groupingBy(grade -> Seeds.key(grade.student()), Collectors.counting()));
        grades.replaceAll(grade ->
                !grade.student().isEmpty() && perName.getOrDefault(Seeds.key(grade.student()), 0L) > 1
                        ? grade.noting(TEXT.get("sameName"))
                        : grade);
        return grades;
    }

    private Grade gradeFile(Path file, String name) {
        Homework homework;
        try {
            homework = Homework.read(file);
        } catch (BadInput e) {
            return new Grade(
                    name, "", null, List.of(e.line() > 0 ? TEXT.get("atLine", e.line(), e.reason()) : e.reason()));
        }
        Notebook notebook = new Notebook(homework.student(), homework.works());
        notebook.open(course.lessons());
        int unknown = homework.works().size() - notebook.worksOnCourse().size();
        if (unknown > 0 && unknown == homework.works().size()) {
            return new Grade(
                    name,
                    homework.student(),
                    null,
                    List.of(TEXT.get("otherCourse", BadInput.quote(homework.course()))));
        }
        Map<String, List<Attempt>> attempts = new HashMap<>();
        List<String> notes = new ArrayList<>();
        for (Lesson lesson : course.lessons()) {
            attempts.put(lesson.id(), replay(notebook, lesson, notes));
            notebook.outdated(lesson).forEach(work -> notes.add(TEXT.get("changed", lesson.id(), work.page())));
        }
        if (unknown > 0) {
            notes.add(TEXT.get("unknown", unknown));
        }
        return new Grade(name, homework.student(), attempts, notes);
    }

    private static List<Attempt> replay(Notebook notebook, Lesson lesson, List<String> notes) {
        List<Attempt> attempts = new ArrayList<>();
        for (Page page : lesson.exercises()) {
            notebook.work(lesson, page).ifPresent(work -> {
                Attempt attempt = OpenPage.open(lesson, page, work.seed(notebook.student()))
                        .newAttempt()
                        .replay(work.log());
                attempts.add(attempt);
                if (work.status() == Attempt.Status.SOLVED && attempt.status() != Attempt.Status.SOLVED) {
                    notes.add(TEXT.get("claimed", lesson.id(), page.title()));
                } else if (work.nameless() && page.picksValues()) {
                    notes.add(TEXT.get("nameless", lesson.id(), page.title()));
                }
            });
        }
        return attempts;
    }

    private static List<Path> files(Path folder, @Nullable Path skip) {
        if (!Files.isDirectory(folder)) {
            if (Files.notExists(folder)) {
                throw new BadInput(folder.toString(), 0, TEXT.get("noFolder"));
            }
            return List.of(folder);
        }
        Path skipped = skip == null ? null : skip.toAbsolutePath().normalize();
        try (Stream<Path> all = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file -> !folder.relativize(file).toString().matches("(.*[/\\\\])?\\..*"))
                    .filter(file -> !file.toAbsolutePath().normalize().equals(skipped))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (files.isEmpty() || files.size() > MOST_FILES) {
                throw new BadInput(
                        folder.toString(),
                        0,
                        TEXT.get(files.isEmpty() ? "noFiles" : "tooManyFiles", Messages.count(MOST_FILES)));
            }
            return files;
        } catch (IOException e) {
            throw TextFile.unreadable(folder.toString(), e);
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(folder.toString(), requireNonNull(e.getCause()));
        }
    }
}
