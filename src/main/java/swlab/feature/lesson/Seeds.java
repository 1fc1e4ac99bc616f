package swlab.feature.lesson;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;

/** Turns a student's name into their own inputs, the same on every machine. */
public final class Seeds {
    private Seeds() {}

    public static long of(String student, Lesson lesson, Page page) {
        return of(student, lesson.id(), page.title());
    }

    public static long of(String student, String lessonId, String pageTitle) {
        return hash(key(student) + "\n" + lessonId + "\n" + pageTitle);
    }

    /** A name without the differences of case, spacing and accent encoding that two typings of it may have. */
    public static String key(String student) {
        return Normalizer.normalize(student, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\h]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    static long hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
    }
}
