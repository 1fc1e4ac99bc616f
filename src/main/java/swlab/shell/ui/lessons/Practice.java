package swlab.shell.ui.lessons;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.Notebook;
import swlab.shell.ui.kit.Settings;

/** Endless practice: which exercise comes next, on what values, and how many were right in a row. */
final class Practice {
    /** After a slip, an exercise comes more often until it has been solved cleanly so many times. */
    private static final int OWED_AFTER_A_SLIP = 3;

    private static final int WEIGHT_OF_EACH_OWED = 2;

    /** An exercise that can be practised. */
    record Drill(Lesson lesson, Page page) {}

    private final Settings settings;
    private final Random random;
    private List<Drill> drills = List.of();
    private int streak;

    Practice(Settings settings, Random random) {
        this.settings = settings;
        this.random = random;
    }

    /** The lessons that have something to practise. */
    static List<Lesson> topics(Course course) {
        return course.lessons().stream()
                .filter(lesson -> lesson.pages().stream().anyMatch(Page::isPractisable))
                .toList();
    }

    /** The topics opened so far, or all if none was opened. */
    static List<Lesson> topicsSeen(Course course, Notebook notebook) {
        List<Lesson> seen = topics(course).stream()
                .filter(lesson -> notebook.lastPage(lesson) >= 0)
                .toList();
        return seen.isEmpty() ? topics(course) : seen;
    }

    void mix(List<Lesson> lessons) {
        drills = lessons.stream()
                .flatMap(lesson ->
                        lesson.pages().stream().filter(Page::isPractisable).map(page -> new Drill(lesson, page)))
                .toList();
    }

    /** Whether exercises are drawn from lessons, rather than being those of one page. */
    boolean isMixed() {
        return !drills.isEmpty();
    }

    /** Exercises solved in a row without a wrong answer. */
    int streak() {
        return streak;
    }

    /** To be told of a round of practice that is finished or skipped. */
    void count(Lesson lesson, Page page, Attempt attempt) {
        boolean clean = attempt.status() == Attempt.Status.SOLVED && attempt.wrongAnswers() == 0;
        streak = clean ? streak + 1 : 0;
        if (clean) {
            setOwed(lesson, page, owed(lesson, page) - 1);
            setOwed(lesson, null, owed(lesson, null) - 1);
        }
    }

    /** To be told of every answer. A slip in an exercise that cannot be practised counts for its whole lesson. */
    void noteSlips(Lesson lesson, Page page, Attempt attempt) {
        if (attempt.wrongAnswers() > 0 || attempt.status() == Attempt.Status.REVEALED) {
            setOwed(lesson, page.isPractisable() ? page : null, OWED_AFTER_A_SLIP);
        }
    }

    boolean needsWork(Lesson lesson) {
        return lesson.pages().stream()
                .filter(Page::isPractisable)
                .anyMatch(page -> weight(new Drill(lesson, page)) > 1);
    }

    void stop() {
        drills = List.of();
        streak = 0;
    }

    long newSeed() {
        return random.nextLong();
    }

    /** One of the mixed exercises. Those that went wrong are more likely. */
    Drill draw() {
        int ticket = random.nextInt(drills.stream().mapToInt(this::weight).sum());
        int index = 0;
        while (ticket >= weight(drills.get(index))) {
            ticket -= weight(drills.get(index++));
        }
        return drills.get(index);
    }

    private int weight(Drill drill) {
        return 1 + WEIGHT_OF_EACH_OWED * owed(drill.lesson(), drill.page()) + owed(drill.lesson(), null);
    }

    private int owed(Lesson lesson, @Nullable Page page) {
        String saved = settings.recall(key(lesson, page));
        return saved.matches("\\d") ? Integer.parseInt(saved) : 0;
    }

    private void setOwed(Lesson lesson, @Nullable Page page, int rounds) {
        if (Math.max(0, rounds) != owed(lesson, page)) {
            settings.remember(key(lesson, page), rounds > 0 ? Integer.toString(rounds) : "");
        }
    }

    private static String key(Lesson lesson, @Nullable Page page) {
        return "practice." + (page == null ? lesson.id() : page.fingerprint());
    }
}
