package swlab.feature.classroom.grading;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import swlab.engine.mistake.Mistake;

/**
 * One handed-in file, judged.
 *
 * @param isGraded false if the file could not be graded
 * @param results of the exercises that were tried, by their {@link SetExercise#id}
 * @param notes why it was not graded, or anything else that the teacher should know
 */
public record Grade(
        String file, String student, boolean isGraded, Map<String, ExerciseResult> results, List<String> notes) {
    static Grade refused(String file, String student, String reason) {
        return new Grade(file, student, false, Map.of(), List.of(reason));
    }

    Grade noting(String note) {
        return new Grade(
                file,
                student,
                isGraded,
                results,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    public Optional<ExerciseResult> result(SetExercise exercise) {
        return Optional.ofNullable(results.get(exercise.id()));
    }

    public int solved() {
        return sum(result -> result.standing().earnsCredit() ? 1 : 0);
    }

    public int count(ExerciseResult.Standing standing) {
        return sum(result -> result.standing() == standing ? 1 : 0);
    }

    /** In the order of the catalogue. */
    public List<Mistake> mistakes() {
        return results.values().stream()
                .flatMap(result -> result.mistakes().stream())
                .distinct()
                .sorted()
                .toList();
    }

    int sum(ToIntFunction<ExerciseResult> measure) {
        return results.values().stream().mapToInt(measure).sum();
    }
}
