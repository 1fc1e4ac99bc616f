package swlab.feature.lesson.progress;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.exercise.Attempt;

/**
 * One handed-in file, judged.
 *
 * @param attempts for each lesson's id, the exercises tried in it; null if the file could not be graded
 * @param notes the reason for that, or anything else that the teacher should know
 */
public record Grade(String file, String student, @Nullable Map<String, List<Attempt>> attempts, List<String> notes) {
    Grade noting(String note) {
        return new Grade(
                file,
                student,
                attempts,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    public int solved() {
        return sum(Grade::credit);
    }

    int solvedIn(Lesson lesson) {
        return attempts == null
                ? 0
                : attempts.getOrDefault(lesson.id(), List.of()).stream()
                        .mapToInt(Grade::credit)
                        .sum();
    }

    int firstTry() {
        return sum(attempt -> attempt.wrongAnswers() == 0 ? credit(attempt) : 0);
    }

    int revealed() {
        return sum(attempt -> attempt.status() == Attempt.Status.REVEALED ? 1 : 0);
    }

    int sum(ToIntFunction<Attempt> measure) {
        return attempts == null
                ? 0
                : attempts.values().stream()
                        .flatMap(List::stream)
                        .mapToInt(measure)
                        .sum();
    }

    private static int credit(Attempt attempt) {
        return attempt.status() == Attempt.Status.SOLVED ? 1 : 0;
    }
}
