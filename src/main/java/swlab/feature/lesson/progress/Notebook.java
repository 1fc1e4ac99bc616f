package swlab.feature.lesson.progress;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;

/** One student's work on one course. The student is blank until a name is given for homework. */
public final class Notebook {
    private final String course;
    private final String student;
    private final List<ExerciseRecord> works = new ArrayList<>();

    /** For each lesson the title of the page last seen. */
    private final Map<String, String> lastPage = new LinkedHashMap<>();

    private final Set<String> finished = new LinkedHashSet<>();

    Notebook(String course, String student) {
        this.course = course;
        this.student = student;
    }

    public String student() {
        return student;
    }

    /** Empty if the exercise has not been tried, or has changed since. */
    public Optional<ExerciseRecord> work(Lesson lesson, Page page) {
        return works.stream()
                .filter(work -> work.isOn(lesson.id(), page.title())
                        && work.fingerprint().equals(page.fingerprint()))
                .findFirst();
    }

    public Attempt.Status status(Lesson lesson, Page page) {
        return work(lesson, page).map(ExerciseRecord::status).orElse(Attempt.Status.OPEN);
    }

    public int count(Lesson lesson, Attempt.Status status) {
        return (int) lesson.exercises().stream()
                .filter(page -> status(lesson, page) == status)
                .count();
    }

    /** The index of the page last seen; -1 if the lesson was never opened. */
    public int lastPage(Lesson lesson) {
        String title = lastPage.get(lesson.id());
        return title == null
                ? -1
                : Math.max(0, lesson.pages().stream().map(Page::title).toList().indexOf(title));
    }

    /** Whether its last page was reached and no exercise is left open. */
    public boolean isFinished(Lesson lesson) {
        return finished.contains(lesson.id()) && count(lesson, Attempt.Status.OPEN) == 0;
    }

    List<ExerciseRecord> works() {
        return List.copyOf(works);
    }

    boolean isOf(String courseKey, String name) {
        return course.equals(courseKey) && Seeds.key(student).equals(Seeds.key(name));
    }

    void record(ExerciseRecord work) {
        works.removeIf(old -> old.isOn(work.lesson(), work.page()));
        works.add(work);
    }

    void visit(Lesson lesson, int page) {
        lastPage.put(lesson.id(), lesson.pages().get(page).title());
        if (page == lesson.pages().size() - 1) {
            finished.add(lesson.id());
        }
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("course", course);
        json.put("student", student);
        json.put(
                "pages",
                lastPage.entrySet().stream()
                        .map(seen -> new TreeMap<>(Map.of("lesson", seen.getKey(), "page", seen.getValue())))
                        .toList());
        json.put("finished", List.copyOf(finished));
        json.put("exercises", works.stream().map(ExerciseRecord::toJson).toList());
        return json;
    }

    static Notebook fromJson(Stored json) {
        Notebook notebook = new Notebook(json.text("course"), json.text("student"));
        json.objects("pages").forEach(seen -> notebook.lastPage.put(seen.text("lesson"), seen.text("page")));
        notebook.finished.addAll(json.texts("finished"));
        json.objects("exercises").forEach(work -> notebook.record(ExerciseRecord.fromJson(work)));
        return notebook;
    }
}
