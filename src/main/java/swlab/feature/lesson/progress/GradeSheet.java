package swlab.feature.lesson.progress;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.text.Spreadsheet;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.exercise.Attempt;

/** Grades as CSV: a row for each file, and a column for each lesson. */
public final class GradeSheet {
    private static final List<String> TOTALS =
            List.of("solved", "out_of", "first_try", "revealed", "wrong_answers", "hints");

    private GradeSheet() {}

    public static String csv(Course course, List<Grade> grades) {
        List<Lesson> lessons = course.lessons();
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            List<String> header = new ArrayList<>(List.of("file", "student", "status"));
            header.addAll(TOTALS);
            lessons.forEach(lesson -> header.add(Spreadsheet.inert(lesson.id())));
            header.add("note");
            csv.writeRecord(header);
            grades.forEach(grade -> csv.writeRecord(row(grade, lessons)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static List<String> row(Grade grade, List<Lesson> lessons) {
        boolean graded = grade.attempts() != null;
        List<String> row = new ArrayList<>(List.of(
                Spreadsheet.inert(grade.file()), Spreadsheet.inert(grade.student()), graded ? "graded" : "error"));
        IntStream totals = IntStream.of(
                grade.solved(),
                lessons.stream().mapToInt(lesson -> lesson.exercises().size()).sum(),
                grade.firstTry(),
                grade.revealed(),
                grade.sum(Attempt::wrongAnswers),
                grade.sum(Attempt::hintsShown));
        IntStream.concat(totals, lessons.stream().mapToInt(grade::solvedIn))
                .forEach(count -> row.add(graded ? Integer.toString(count) : ""));
        row.add(Spreadsheet.inert(String.join(" ", grade.notes())));
        return row;
    }
}
