package swlab.feature.lesson.progress;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;

/**
 * Finds the exercise that a record is about, among the lessons of a course. The task must be unchanged, and the lesson
 * must have kept its title or its file name. Folders, prose and the order of pages play no part.
 */
record ExerciseMatcher(List<Lesson> lessons) {
    /** Whether a name fits a lesson, and fits no other lesson better. */
    boolean names(LessonName name, Lesson lesson) {
        int likeness = name.likeness(lesson);
        return likeness == 2 || (likeness == 1 && lessons.stream().noneMatch(other -> name.likeness(other) == 2));
    }

    /** Those of the records that are about an exercise as it is now. */
    List<ExerciseRecord> recordsOf(Lesson lesson, Page page, List<ExerciseRecord> records) {
        String task = page.fingerprint();
        return records.stream()
                .filter(work -> work.fingerprint().equals(task) && names(work.lesson(), lesson))
                .filter(work -> work.page().equals(page.title()) || wasRetitled(work, lesson, page))
                .toList();
    }

    /** Release 1.0.0 recorded only a lesson's file name. This adds the title, where the course shows which it is. */
    List<ExerciseRecord> withTitles(List<ExerciseRecord> records) {
        return records.stream()
                .map(work -> !work.lesson().title().isEmpty()
                        ? work
                        : lessonOf(work, records)
                                .map(lesson -> work.inLessonTitled(lesson.title()))
                                .orElse(work))
                .toList();
    }

    /** Unrelated choices can have the same options, such as Yes and No, so a choice needs both names of its lesson. */
    private static boolean wasRetitled(ExerciseRecord work, Lesson lesson, Page page) {
        boolean choice = requireNonNull(page.exercise()).task().keyword().equals("choose");
        return !hasPageOf(lesson, work) && (!choice || work.lesson().likeness(lesson) == 2);
    }

    /** The lesson in the same file, or else the one that has most of the exercises answered in that file. */
    private Optional<Lesson> lessonOf(ExerciseRecord work, List<ExerciseRecord> records) {
        List<Lesson> sameFile = lessons.stream().filter(work.lesson()::isFileOf).toList();
        if (!sameFile.isEmpty()) {
            return sameFile.stream()
                    .filter(lesson -> lesson.exercises().stream()
                            .anyMatch(page -> page.fingerprint().equals(work.fingerprint())))
                    .findFirst();
        }
        List<ExerciseRecord> siblings = records.stream()
                .filter(other -> other.lesson().equals(work.lesson()))
                .toList();
        return lessons.stream()
                .filter(lesson -> 2
                                * siblings.stream()
                                        .filter(other -> hasPageOf(lesson, other))
                                        .count()
                        > siblings.size())
                .findFirst();
    }

    private static boolean hasPageOf(Lesson lesson, ExerciseRecord work) {
        return lesson.exercises().stream()
                .anyMatch(page ->
                        page.title().equals(work.page()) && page.fingerprint().equals(work.fingerprint()));
    }
}
