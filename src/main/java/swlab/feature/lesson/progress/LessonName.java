package swlab.feature.lesson.progress;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import swlab.feature.lesson.Lesson;

/**
 * What a lesson was called when someone worked on it. Either name is enough to know it again.
 *
 * @param id its file's name without the ending
 * @param title empty in work from release 1.0.0, until a course with that lesson is opened
 */
record LessonName(String id, String title) {
    /** What browsers and file managers add to the name of a second copy. */
    private static final Pattern COPY = Pattern.compile("( ?\\(\\d{1,3}\\)|( -)? (copy|kopie)( \\d{1,3})?){1,4}$");

    static LessonName of(Lesson lesson) {
        return new LessonName(lesson.id(), lesson.title());
    }

    /** How many of its two names a lesson has. */
    int likeness(Lesson lesson) {
        return (isFileOf(lesson) ? 1 : 0) + (title.equals(lesson.title()) ? 1 : 0);
    }

    boolean isFileOf(Lesson lesson) {
        return original(id).equals(original(lesson.id()));
    }

    void addTo(Map<String, Object> json) {
        json.put("lesson", id);
        json.put("title", title);
    }

    static LessonName fromJson(Stored json) {
        return new LessonName(json.text("lesson"), json.has("title") ? json.text("title") : "");
    }

    private static String original(String id) {
        return COPY.matcher(id.toLowerCase(Locale.ROOT)).replaceFirst("");
    }
}
