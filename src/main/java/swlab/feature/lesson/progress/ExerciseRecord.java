package swlab.feature.lesson.progress;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.exercise.Attempt;

/**
 * What was done on one exercise. The lesson's id and the page's title stay as they were at the first answer, because
 * they seeded the values that the answers are about.
 *
 * @param fingerprint of the task as it was then
 * @param nameless whether it was begun before the student entered a name
 * @param status for the course list only; grading replays the log
 */
public record ExerciseRecord(
        LessonName lesson, String page, String fingerprint, boolean nameless, Attempt.Status status, List<String> log) {
    static final int LONGEST_LOG = 2_000;

    public static ExerciseRecord of(Lesson lesson, Page page, Attempt attempt) {
        return new ExerciseRecord(
                        LessonName.of(lesson), page.title(), page.fingerprint(), false, Attempt.Status.OPEN, List.of())
                .continued(attempt);
    }

    ExerciseRecord continued(Attempt attempt) {
        List<String> all = attempt.log();
        return new ExerciseRecord(
                lesson,
                page,
                fingerprint,
                nameless,
                attempt.status(),
                all.subList(0, Math.min(LONGEST_LOG, all.size())));
    }

    ExerciseRecord asNameless() {
        return new ExerciseRecord(lesson, page, fingerprint, true, status, log);
    }

    ExerciseRecord inLessonTitled(String title) {
        return new ExerciseRecord(new LessonName(lesson.id(), title), page, fingerprint, nameless, status, log);
    }

    long seed(String student) {
        return Seeds.of(nameless ? "" : student, lesson.id(), page);
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        lesson.addTo(json);
        json.put("page", page);
        json.put("fingerprint", fingerprint);
        if (nameless) {
            json.put("nameless", true);
        }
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
        return new ExerciseRecord(
                LessonName.fromJson(json),
                json.text("page"),
                json.text("fingerprint"),
                json.isTrue("nameless"),
                status,
                log);
    }
}
