package swlab.feature.lesson.progress;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.Course;

/** The one file that a student hands in: their name, and everything they answered. */
public record Homework(String student, String course, List<ExerciseRecord> works) {
    public static final int VERSION = 1;
    public static final int MAX_MEGABYTES = 2;
    private static final int LONGEST_NAME = 100;
    private static final String FORMAT = "swlab-answers";
    private static final Messages TEXT = Messages.of(Homework.class);

    public static Homework of(Notebook notebook, Course course) {
        return new Homework(name(notebook.student()), course.name(), notebook.worksOnCourse());
    }

    /** A typed name made tidy. Throws {@link BadInput} if it will not do. */
    public static String name(String typed) {
        String name = typed.replaceAll("[\\s\\h\\p{Cc}]+", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInput(TEXT.get("badName", LONGEST_NAME));
        }
        return name;
    }

    /** Why some other file cannot be graded. */
    public static String notAnswers() {
        return TEXT.get("notAnswers");
    }

    public static Homework read(Path file) {
        return parse(TextFile.read(file, MAX_MEGABYTES), file.toString());
    }

    public static Homework read(InputStream in, String fileName) {
        return parse(TextFile.read(in, fileName, MAX_MEGABYTES), fileName);
    }

    private static Homework parse(String text, String fileName) {
        try {
            Stored json = Stored.parse(text);
            int version = json.version(FORMAT);
            if (version != VERSION) {
                throw new BadInput(
                        version > VERSION ? TEXT.get("newerAnswers", version, VERSION) : TEXT.get("notAnswers"));
            }
            return new Homework(
                    name(json.text("student")),
                    json.text("course"),
                    json.objects("exercises").stream()
                            .map(ExerciseRecord::fromJson)
                            .toList());
        } catch (BadInput e) {
            throw e.at(fileName, 0);
        }
    }

    /** The answers, matched to the exercises of a course. */
    public Notebook notebook(Course set) {
        Notebook notebook = new Notebook(student, works);
        notebook.open(set.lessons());
        return notebook;
    }

    /** How many of the answers are for lessons that a course does not have. */
    public int countOutside(Course set) {
        return works.size() - notebook(set).worksOnCourse().size();
    }

    public void write(Path file) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(FORMAT, VERSION);
        json.put("student", student);
        json.put("course", course);
        json.put("exercises", works.stream().map(ExerciseRecord::toJson).toList());
        AtomicFile.write(file, Stored.write(json));
    }

    /** A file name that every system accepts. */
    public String suggestedFileName() {
        return student.replaceAll("[^\\p{L}\\p{N}]+", "-") + ".answers.json";
    }
}
