package swlab.feature.classroom;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.LessonReader;

/**
 * The lessons to export: one, or all of a course.
 *
 * @param title the lesson's, or the course's
 */
public record LessonSet(String title, List<Lesson> lessons, boolean isCourse) {
    private static final Messages TEXT = Messages.of(LessonSet.class);

    public static LessonSet of(Lesson lesson) {
        return new LessonSet(lesson.title(), List.of(lesson), false);
    }

    public static LessonSet of(Course course) {
        requireWhole(course);
        return new LessonSet(course.isBundled() ? TEXT.get("bundled") : course.name(), course.lessons(), true);
    }

    /** Throws the first problem of the course, so that no lesson is left out unnoticed. */
    public static void requireWhole(Course course) {
        for (Course.Entry entry : course.entries()) {
            if (entry.problem() != null) {
                throw entry.problem();
            }
        }
    }

    /** Whether {@link #open} is the way to read what a user named. */
    public static boolean isNamedBy(Path path) {
        return Files.isDirectory(path)
                || isBundled(path)
                || isLecture(path)
                || path.toString().matches("(?is).*\\.(md|markdown)");
    }

    /** A lesson file or a folder of them. Where no such file exists, {@code lecture}, {@code course} and {@code course/ID} are built in. */
    public static LessonSet open(Path path) {
        if (isLecture(path)) {
            return of(Course.lecture());
        }
        if (!isBundled(path)) {
            return Files.isDirectory(path) ? of(Course.open(path)) : of(LessonReader.read(path));
        }
        Course course = Course.bundled();
        if (path.getNameCount() == 1) {
            return of(course);
        }
        String id = Lesson.idOf(path);
        List<String> ids = course.lessons().stream().map(Lesson::id).toList();
        if (!ids.contains(id)) {
            throw new BadInput(path.toString(), 0, TEXT.get("noLesson", String.join(", ", ids)));
        }
        return of(course.lessons().get(ids.indexOf(id)));
    }

    private static boolean isLecture(Path path) {
        return path.toString().equals("lecture") && Files.notExists(path);
    }

    private static boolean isBundled(Path path) {
        return path.startsWith(Course.BUNDLED) && path.getNameCount() <= 2 && Files.notExists(path.getName(0));
    }
}
