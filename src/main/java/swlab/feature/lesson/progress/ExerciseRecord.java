package swlab.feature.lesson.progress;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.exercise.Attempt;

/**
 * What was done on one exercise.
 *
 * @param fingerprint of the exercise as it was then
 * @param status for the course list only; grading replays the log
 */
public record ExerciseRecord(String lesson, String page, String fingerprint, Attempt.Status status, List<String> log) {
    static final int LONGEST_LOG = 2_000;

    public static ExerciseRecord of(Lesson lesson, Page page, Attempt attempt) {
        List<String> log = attempt.log();
        return new ExerciseRecord(
                lesson.id(),
                page.title(),
                page.fingerprint(),
                attempt.status(),
                log.subList(0, Math.min(LONGEST_LOG, log.size())));
    }

    boolean isOn(String lessonId, String pageTitle) {
        return lesson.equals(lessonId) && page.equals(pageTitle);
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("lesson", lesson);
        json.put("page", page);
        json.put("fingerprint", fingerprint);
        json.put("status", status.name().toLowerCase(Locale.ROOT));
        json.put("log", log);
        return json;
    }

    static ExerciseRecord fromJson(Stored json) {
        List<String> log = json.texts("log");
        String saved = json.text("status");
        if (log.size() > LONGEST_LOG) {
            throw Stored.damaged("log");
        }
        Attempt.Status status = Stream.of(Attempt.Status.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(saved))
                .findFirst()
                .orElseThrow(() -> Stored.damaged("status"));
        return new ExerciseRecord(json.text("lesson"), json.text("page"), json.text("fingerprint"), status, log);
    }
}
