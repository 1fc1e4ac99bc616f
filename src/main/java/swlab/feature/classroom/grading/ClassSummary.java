package swlab.feature.classroom.grading;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Seeds;

/**
 * What a class found hard. A student with several files counts once, by the one that solves most.
 *
 * @param hardestFirst the exercises that anybody tried, by how many students did not solve them at the first try
 * @param commonestFirst by how many students showed them
 */
public record ClassSummary(int students, List<Tally> hardestFirst, List<Misconception> commonestFirst) {
    private static final Messages TEXT = Messages.of(ClassSummary.class);

    /** How many students stand where on one exercise. */
    public record Tally(SetExercise exercise, Map<ExerciseResult.Standing, Long> students) {
        public int count(ExerciseResult.Standing standing) {
            return students.getOrDefault(standing, 0L).intValue();
        }

        /** Code that was not run says nothing about how hard its exercise is. */
        public int tried() {
            return struggled() + count(ExerciseResult.Standing.FIRST_TRY);
        }

        public int struggled() {
            return count(ExerciseResult.Standing.SOLVED) + neverSolved();
        }

        public int neverSolved() {
            return count(ExerciseResult.Standing.REVEALED) + count(ExerciseResult.Standing.UNSOLVED);
        }

        public String describe() {
            return TEXT.get("tally", struggled(), tried(), neverSolved());
        }
    }

    /**
     * A known mistake, or a wrong option of a choice.
     *
     * @param mistake null for an option
     * @param where the exercises in which it showed
     */
    public record Misconception(String title, @Nullable Mistake mistake, int students, List<SetExercise> where) {
        public String places() {
            return where.stream().map(SetExercise::title).collect(Collectors.joining(", "));
        }
    }

    public static ClassSummary of(Course course, List<Grade> grades) {
        Collection<Grade> students = grades.stream()
                .filter(Grade::isGraded)
                .collect(Collectors.toMap(
                        grade -> Seeds.key(grade.student()),
                        grade -> grade,
                        (one, other) -> other.solved() > one.solved() ? other : one,
                        LinkedHashMap::new))
                .values();
        List<SetExercise> exercises = SetExercise.all(course);
        List<Tally> tallies = exercises.stream()
                .map(exercise -> new Tally(
                        exercise,
                        results(students, exercise)
                                .collect(Collectors.groupingBy(ExerciseResult::standing, Collectors.counting()))))
                .filter(tally -> !tally.students().isEmpty())
                .sorted(Comparator.comparing((Tally tally) -> -tally.struggled())
                        .thenComparing(tally -> -tally.neverSolved()))
                .toList();
        List<Misconception> misconceptions = Stream.concat(
                        mistakes(students, exercises),
                        exercises.stream().flatMap(exercise -> wrongOptions(students, exercise)))
                .sorted(Comparator.comparing(misconception -> -misconception.students()))
                .toList();
        return new ClassSummary(students.size(), tallies, misconceptions);
    }

    /** How many answers of the whole class stand so. */
    public int count(ExerciseResult.Standing standing) {
        return hardestFirst.stream().mapToInt(tally -> tally.count(standing)).sum();
    }

    /** For a terminal, with so many lines of each list. */
    public String text(int most) {
        StringJoiner text = new StringJoiner("\n", "", "\n").add(TEXT.get("summary.students", students));
        List<Tally> hard = hardestFirst.stream()
                .filter(tally -> tally.struggled() > 0)
                .limit(most)
                .toList();
        if (!hard.isEmpty()) {
            text.add("").add(TEXT.get("summary.hardest"));
            hard.forEach(tally -> text.add("  " + tally.exercise().title() + ": " + tally.describe()));
        }
        if (!commonestFirst.isEmpty()) {
            text.add("").add(TEXT.get("summary.misconceptions"));
            commonestFirst.stream()
                    .limit(most)
                    .forEach(each ->
                            text.add("  " + TEXT.get("summary.shown", each.students(), each.title(), each.places())));
        }
        return text.toString();
    }

    private static Stream<Misconception> mistakes(Collection<Grade> students, List<SetExercise> exercises) {
        return Stream.of(Mistake.values())
                .map(mistake -> new Misconception(
                        mistake.title(),
                        mistake,
                        (int) students.stream()
                                .filter(grade -> grade.mistakes().contains(mistake))
                                .count(),
                        exercises.stream()
                                .filter(exercise -> results(students, exercise)
                                        .anyMatch(result -> result.mistakes().contains(mistake)))
                                .toList()))
                .filter(misconception -> misconception.students() > 0);
    }

    private static Stream<Misconception> wrongOptions(Collection<Grade> students, SetExercise exercise) {
        return results(students, exercise)
                .flatMap(result -> result.wrongOptions().stream())
                .collect(Collectors.groupingBy(option -> option, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(chosen -> new Misconception(
                        TEXT.get("chose", chosen.getKey()),
                        null,
                        chosen.getValue().intValue(),
                        List.of(exercise)));
    }

    private static Stream<ExerciseResult> results(Collection<Grade> students, SetExercise exercise) {
        return students.stream().flatMap(grade -> grade.result(exercise).stream());
    }
}
