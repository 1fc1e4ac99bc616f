package swlab.feature.lesson.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;

/** One student's work on every course, of which nothing is ever dropped. The student is blank until a name is given. */
public final class Notebook {
    private static final List<Attempt.Status> BEST_FIRST =
            List.of(Attempt.Status.SOLVED, Attempt.Status.REVEALED, Attempt.Status.OPEN);

    /** The page of a lesson that was seen last, and whether its final page was ever reached. */
    private record Visit(LessonName lesson, String page, boolean reachedEnd) {}

    /** A page of a lesson, counted from 0. */
    public record Bookmark(Lesson lesson, int page) {}

    private final String student;

    /** Both have the newest first. */
    private List<ExerciseRecord> works;

    private final List<Visit> visits = new ArrayList<>();
    private ExerciseMatcher matcher = new ExerciseMatcher(List.of());

    Notebook(String student, List<ExerciseRecord> works) {
        this.student = student;
        this.works = new ArrayList<>(works);
    }

    public String student() {
        return student;
    }

    /**
     * Empty if the exercise has not been tried, or has changed since. One that was left unsolved before the name was
     * entered starts again if the name gives it other values.
     */
    public Optional<ExerciseRecord> work(Lesson lesson, Page page) {
        if (page.exercise() == null) {
            return Optional.empty();
        }
        return matcher.recordsOf(lesson, page, works).stream()
                .filter(work -> !work.nameless() || work.status() == Attempt.Status.SOLVED || !page.picksValues())
                .min(Comparator.comparing((ExerciseRecord work) -> BEST_FIRST.indexOf(work.status()))
                        .thenComparing(ExerciseRecord::nameless));
    }

    /** The seed of the values that this student has on a page. Once they have answered, it no longer changes. */
    public long seed(Lesson lesson, Page page) {
        return work(lesson, page).map(work -> work.seed(student)).orElseGet(() -> Seeds.of(student, lesson, page));
    }

    public Attempt.Status status(Lesson lesson, Page page) {
        return work(lesson, page).map(ExerciseRecord::status).orElse(Attempt.Status.OPEN);
    }

    public int count(Lesson lesson, Attempt.Status status) {
        return (int) lesson.exercises().stream()
                .filter(page -> status(lesson, page) == status)
                .count();
    }

    /** Answers to exercises of a lesson that have since changed or gone, unless the page has been answered anew. */
    public List<ExerciseRecord> outdated(Lesson lesson) {
        List<ExerciseRecord> left = new ArrayList<>(works);
        left.removeIf(work -> !matcher.names(work.lesson(), lesson));
        for (Page page : lesson.exercises()) {
            List<ExerciseRecord> current = matcher.recordsOf(lesson, page, works);
            left.removeIf(work ->
                    current.contains(work) || (!current.isEmpty() && work.page().equals(page.title())));
        }
        return left;
    }

    /** The index of the page last seen; -1 if the lesson was never opened. */
    public int lastPage(Lesson lesson) {
        List<String> titles = lesson.pages().stream().map(Page::title).toList();
        return visitsOf(lesson).stream()
                .findFirst()
                .map(visit -> Math.max(0, titles.indexOf(visit.page())))
                .orElse(-1);
    }

    /** Whether its last page was reached and no exercise is left open. */
    public boolean isFinished(Lesson lesson) {
        return visitsOf(lesson).stream().anyMatch(Visit::reachedEnd) && count(lesson, Attempt.Status.OPEN) == 0;
    }

    /**
     * Where to go on: the page seen last, unless that was the end of its lesson. Then it is the next lesson that is not
     * finished, or after the last, an exercise that was skipped. Empty if all is finished.
     */
    public Optional<Bookmark> bookmark(List<Lesson> lessons) {
        Optional<Lesson> latest = visits.stream()
                .flatMap(visit ->
                        lessons.stream().filter(lesson -> visitsOf(lesson).contains(visit)))
                .findFirst();
        int from = latest.map(lesson -> lessons.indexOf(lesson) + (isAtEnd(lesson) ? 1 : 0))
                .orElse(0);
        if (latest.isPresent() && !isAtEnd(latest.get())) {
            return Optional.of(new Bookmark(latest.get(), lastPage(latest.get())));
        }
        return IntStream.range(from, from + lessons.size())
                .mapToObj(index -> lessons.get(index % lessons.size()))
                .filter(lesson -> !isFinished(lesson))
                .findFirst()
                .map(lesson ->
                        new Bookmark(lesson, isAtEnd(lesson) ? firstOpenPage(lesson) : Math.max(0, lastPage(lesson))));
    }

    /** Whether the page seen last is the final one, and asks nothing more. */
    private boolean isAtEnd(Lesson lesson) {
        int last = lesson.pages().size() - 1;
        return lastPage(lesson) == last && !isOpen(lesson, lesson.pages().get(last));
    }

    private int firstOpenPage(Lesson lesson) {
        return IntStream.range(0, lesson.pages().size())
                .filter(index -> isOpen(lesson, lesson.pages().get(index)))
                .findFirst()
                .orElse(0);
    }

    private boolean isOpen(Lesson lesson, Page page) {
        return page.exercise() != null && status(lesson, page) == Attempt.Status.OPEN;
    }

    /** Says which course is open, since two of its lessons may share a name. */
    void open(List<Lesson> lessons) {
        matcher = new ExerciseMatcher(lessons);
        works = new ArrayList<>(matcher.withTitles(works));
    }

    /** All work on the open course, outdated or not. */
    List<ExerciseRecord> worksOnCourse() {
        return works.stream()
                .filter(work -> matcher.lessons().stream().anyMatch(lesson -> matcher.names(work.lesson(), lesson)))
                .toList();
    }

    /** A finished exercise stays as it is. */
    void record(Lesson lesson, Page page, Attempt attempt) {
        ExerciseRecord before = work(lesson, page).orElse(null);
        if (before == null) {
            works.add(0, ExerciseRecord.of(lesson, page, attempt));
        } else if (before.status() == Attempt.Status.OPEN) {
            works.remove(before);
            works.add(0, before.continued(attempt));
        }
    }

    void visit(Lesson lesson, int page) {
        boolean reachedEnd =
                page == lesson.pages().size() - 1 || visitsOf(lesson).stream().anyMatch(Visit::reachedEnd);
        visits.removeIf(old -> old.lesson().equals(LessonName.of(lesson)));
        visits.add(0, new Visit(LessonName.of(lesson), lesson.pages().get(page).title(), reachedEnd));
    }

    /** Adds the work of the same student, or work that was done without a name. */
    void takeOver(Notebook other) {
        boolean nameless = other.student.isEmpty() && !student.isEmpty();
        other.works.forEach(work -> works.add(nameless ? work.asNameless() : work));
        visits.addAll(nameless ? 0 : visits.size(), other.visits);
    }

    /** Other courses have files of the same name, so a visit that has only that name must also name one of the pages. */
    private List<Visit> visitsOf(Lesson lesson) {
        return visits.stream()
                .filter(visit -> matcher.names(visit.lesson(), lesson))
                .filter(visit -> visit.lesson().title().isEmpty()
                        || visit.lesson().title().equals(lesson.title())
                        || lesson.pages().stream().anyMatch(page -> page.title().equals(visit.page())))
                .toList();
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("student", student);
        json.put("pages", visits.stream().map(Notebook::toJson).toList());
        json.put("exercises", works.stream().map(ExerciseRecord::toJson).toList());
        return json;
    }

    private static Map<String, Object> toJson(Visit visit) {
        Map<String, Object> json = new LinkedHashMap<>();
        visit.lesson().addTo(json);
        json.put("page", visit.page());
        json.put("finished", visit.reachedEnd());
        return json;
    }

    /** Format 1 lists the finished lessons apart from their pages. */
    static Notebook fromJson(Stored json) {
        Notebook notebook = new Notebook(
                json.text("student"),
                json.objects("exercises").stream().map(ExerciseRecord::fromJson).toList());
        List<String> finished = json.has("finished") ? json.texts("finished") : List.of();
        for (Stored seen : json.objects("pages")) {
            LessonName lesson = LessonName.fromJson(seen);
            notebook.visits.add(
                    new Visit(lesson, seen.text("page"), seen.isTrue("finished") || finished.contains(lesson.id())));
        }
        return notebook;
    }
}
