package swlab.feature.classroom.grading;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Spreadsheet;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;

/** Grades and the class summary as CSV. */
public final class GradeSheet {
    private static final List<String> TOTALS =
            List.of("solved", "out_of", "first_try", "revealed", "wrong_answers", "hints");

    private GradeSheet() {}

    /** A row for each file. Spreadsheets rely on the places of the columns up to the note, so new ones go after it. */
    public static String csv(Course course, List<Grade> grades) {
        List<SetExercise> exercises = SetExercise.all(course);
        List<String> header = new ArrayList<>(List.of("file", "student", "status"));
        header.addAll(TOTALS);
        course.lessons().forEach(lesson -> header.add(lesson.id()));
        header.addAll(List.of("note", "misconceptions"));
        exercises.forEach(exercise -> header.add(exercise.id()));
        return csv(header, grades.stream().map(grade -> row(grade, course.lessons(), exercises)));
    }

    /** A row for each exercise, hardest first, and then one for each misconception, commonest first. */
    public static String csv(ClassSummary summary) {
        List<ExerciseResult.Standing> standings = List.of(ExerciseResult.Standing.values());
        List<String> header = new ArrayList<>(List.of("kind", "what", "students", "out_of", "exercises"));
        standings.forEach(standing -> header.add(standing.id()));
        List<List<String>> rows = new ArrayList<>();
        for (ClassSummary.Tally tally : summary.hardestFirst()) {
            SetExercise exercise = tally.exercise();
            List<String> row = new ArrayList<>(List.of(
                    "exercise", exercise.page().title(), "" + tally.struggled(), "" + tally.tried(), exercise.id()));
            standings.forEach(standing -> row.add("" + tally.count(standing)));
            rows.add(row);
        }
        for (ClassSummary.Misconception each : summary.commonestFirst()) {
            String where = each.where().stream().map(SetExercise::id).collect(Collectors.joining("; "));
            List<String> row = new ArrayList<>(
                    List.of("misconception", each.title(), "" + each.students(), "" + summary.students(), where));
            row.addAll(Collections.nCopies(standings.size(), ""));
            rows.add(row);
        }
        return csv(header, rows.stream());
    }

    private static List<String> row(Grade grade, List<Lesson> lessons, List<SetExercise> exercises) {
        List<String> row =
                new ArrayList<>(List.of(grade.file(), grade.student(), grade.isGraded() ? "graded" : "error"));
        IntStream totals = IntStream.of(
                grade.solved(),
                exercises.size(),
                grade.count(ExerciseResult.Standing.FIRST_TRY),
                grade.count(ExerciseResult.Standing.REVEALED),
                grade.sum(ExerciseResult::wrongAnswers),
                grade.sum(ExerciseResult::hints));
        IntStream byLesson = IntStream.rangeClosed(1, lessons.size()).map(number -> (int) exercises.stream()
                .filter(exercise -> exercise.lessonNumber() == number)
                .flatMap(exercise -> grade.result(exercise).stream())
                .filter(result -> result.standing().earnsCredit())
                .count());
        IntStream.concat(totals, byLesson).forEach(count -> row.add(grade.isGraded() ? Integer.toString(count) : ""));
        row.add(String.join(" ", grade.notes()));
        row.add(grade.mistakes().stream().map(Mistake::id).collect(Collectors.joining(" ")));
        exercises.forEach(exercise -> row.add(
                grade.result(exercise).map(result -> result.standing().id()).orElse("")));
        return row;
    }

    private static String csv(List<String> header, Stream<List<String>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            Stream.concat(Stream.of(header), rows)
                    .forEach(row ->
                            csv.writeRecord(row.stream().map(Spreadsheet::inert).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
