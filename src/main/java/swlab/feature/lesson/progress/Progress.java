package swlab.feature.lesson.progress;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.feature.files.Storage;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;

/**
 * Where the learner is and what they have done, saved after every change. Each change starts from the file as it is
 * then, in case two windows share a folder whose file system has no locks.
 */
public final class Progress {
    public static final int VERSION = 2;
    private static final String FORMAT = "swlab-progress";
    private static final String FILE = "progress.json";
    private static final int MAX_MEGABYTES = 16;
    private static final Messages TEXT = Messages.of(Progress.class);

    private final Storage storage;
    private final Path file;
    private final Consumer<String> report;

    /** By the key of the student's name. */
    private Map<String, Notebook> notebooks = new LinkedHashMap<>();

    private List<Lesson> lessons = List.of();
    private String course = Course.BUNDLED;
    private String student = "";
    private String lesson = "";

    /** While false, the file is left alone and progress lives in memory. */
    private boolean writable = true;

    /** @param report hears, once each, of a file that had to be set aside or left alone */
    public Progress(Storage storage, Consumer<String> report) {
        this.storage = storage;
        this.file = storage.file(FILE);
        this.report = report;
        Stored stored = load();
        if (stored != null) {
            course = stored.text("course");
            student = stored.text("student");
            lesson = stored.text("lesson");
        }
        bringUpToDate();
    }

    /** The key of the course last open. */
    public String course() {
        return course;
    }

    /** The id of the lesson last open; empty for the course list. */
    public String lesson() {
        return lesson;
    }

    public String student() {
        return student;
    }

    /** The current student's work. */
    public Notebook notebook() {
        return notebooks.computeIfAbsent(Seeds.key(student), unused -> new Notebook(student, List.of()));
    }

    /** Notes that the list of a course is open. */
    public void browse(Course opened) {
        change(() -> {
            course = opened.key();
            lessons = opened.lessons();
            lesson = "";
        });
    }

    /** Each name has work of its own. What was done without a name goes to the name that is entered. */
    public void setStudent(String name) {
        String checked = name.isBlank() ? "" : Homework.name(name);
        change(() -> student = checked);
    }

    public void visit(Lesson opened, int page) {
        change(() -> {
            lesson = opened.id();
            notebook().visit(opened, page);
        });
    }

    public void record(Lesson opened, Page page, Attempt attempt) {
        change(() -> notebook().record(opened, page, attempt));
    }

    private void change(Runnable edit) {
        if (writable && load() != null) {
            bringUpToDate();
        }
        edit.run();
        bringUpToDate();
        if (writable) {
            save();
        }
    }

    private void bringUpToDate() {
        Notebook nameless = student.isEmpty() ? null : notebooks.remove("");
        if (nameless != null) {
            notebook().takeOver(nameless);
        }
        notebook().open(lessons);
    }

    private void save() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(FORMAT, VERSION);
        json.put("course", course);
        json.put("student", student);
        json.put("lesson", lesson);
        json.put("notebooks", notebooks.values().stream().map(Notebook::toJson).toList());
        storage.keep(FILE, Stored.write(json));
    }

    /** Takes over the file's notebooks; null if there is no usable file. */
    private @Nullable Stored load() {
        try {
            Stored stored = storage.read(FILE, MAX_MEGABYTES).map(Stored::parse).orElse(null);
            if (stored == null) {
                return null;
            }
            if (stored.version(FORMAT) > VERSION) {
                writable = false;
                report.accept(TEXT.get("newerProgress", file));
                return null;
            }
            if (stored.version(FORMAT) < 1) {
                throw Stored.damaged(FORMAT);
            }
            List.of("course", "student", "lesson").forEach(stored::text);
            Map<String, Notebook> read = new LinkedHashMap<>();
            for (Stored each : stored.objects("notebooks")) {
                // Format 1 has a notebook for each name and course folder.
                Notebook notebook = Notebook.fromJson(each);
                Notebook earlier = read.putIfAbsent(Seeds.key(notebook.student()), notebook);
                if (earlier != null) {
                    earlier.takeOver(notebook);
                }
            }
            notebooks = read;
            return stored;
        } catch (BadInput damage) {
            setAside(damage);
            return null;
        }
    }

    private void setAside(BadInput damage) {
        try {
            report.accept(TEXT.get("setAside", Home.setAside(file), damage.reason()));
        } catch (BadInput stuck) {
            writable = false;
            report.accept(TEXT.get("unsaved", stuck.describe()));
        }
    }
}
