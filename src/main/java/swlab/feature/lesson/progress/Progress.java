package swlab.feature.lesson.progress;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.feature.files.Storage;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;

/**
 * Where the learner is and what they have done, saved after every change. Each change starts from the file as it is
 * then, so two windows do not undo each other's work.
 */
public final class Progress {
    public static final int VERSION = 1;
    private static final String FORMAT = "swlab-progress";
    private static final String FILE = "progress.json";
    private static final int MAX_MEGABYTES = 16;
    private static final Messages TEXT = Messages.of(Progress.class);

    private final Storage storage;
    private final Path file;
    private final Consumer<String> report;
    private List<Notebook> notebooks = new ArrayList<>();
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

    /** The current student's work on the current course. */
    public Notebook notebook() {
        for (Notebook notebook : notebooks) {
            if (notebook.isOf(course, student)) {
                return notebook;
            }
        }
        notebooks.add(new Notebook(course, student));
        return notebooks.get(notebooks.size() - 1);
    }

    /** Notes that the list of a course is open. */
    public void browse(Course opened) {
        change(() -> {
            course = opened.key();
            lesson = "";
        });
    }

    /** Each name has work of its own, because it has inputs of its own. */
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

    public void record(ExerciseRecord work) {
        change(() -> notebook().record(work));
    }

    private void change(Runnable edit) {
        if (writable && storage.trouble().isEmpty()) {
            load();
        }
        edit.run();
        if (writable) {
            save();
        }
    }

    private void save() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(FORMAT, VERSION);
        json.put("course", course);
        json.put("student", student);
        json.put("lesson", lesson);
        json.put("notebooks", notebooks.stream().map(Notebook::toJson).toList());
        storage.keep(FILE, Stored.write(json));
    }

    /** Takes over the file's notebooks; null if there is no usable file. */
    private @Nullable Stored load() {
        if (!Files.exists(file)) {
            return null;
        }
        try {
            Stored stored = Stored.parse(TextFile.read(file, MAX_MEGABYTES));
            if (stored.version(FORMAT) > VERSION) {
                writable = false;
                report.accept(TEXT.get("newerProgress", file));
                return null;
            }
            if (stored.version(FORMAT) != VERSION) {
                throw Stored.damaged(FORMAT);
            }
            List.of("course", "student", "lesson").forEach(stored::text);
            notebooks = new ArrayList<>(
                    stored.objects("notebooks").stream().map(Notebook::fromJson).toList());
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
