package swlab.feature.classroom.grading;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;

/**
 * An exercise of the course that was set.
 *
 * @param lessonNumber counted from 1, as in the course list
 */
public record SetExercise(int lessonNumber, Lesson lesson, Page page) {
    public static List<SetExercise> all(Course course) {
        List<SetExercise> all = new ArrayList<>();
        List<Lesson> lessons = course.lessons();
        for (int index = 0; index < lessons.size(); index++) {
            for (Page page : lessons.get(index).exercises()) {
                all.add(new SetExercise(index + 1, lessons.get(index), page));
            }
        }
        return all;
    }

    /** As a column of the grades names it. No two exercises share it, since the pages of a lesson differ in title. */
    public String id() {
        return lesson.id() + ": " + page.title();
    }

    /** "The next cell (lesson 4)". */
    public String title() {
        return Messages.of(SetExercise.class).get("exercise", page.title(), lessonNumber);
    }
}
