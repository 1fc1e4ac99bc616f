package swlab.shell.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.grading.ClassSummary;
import swlab.feature.classroom.grading.ExerciseResult.Standing;
import swlab.feature.classroom.grading.Grade;
import swlab.feature.classroom.grading.GradeSheet;
import swlab.feature.classroom.grading.Grader;
import swlab.feature.classroom.grading.HandInReader;
import swlab.feature.files.CsvFile;
import swlab.feature.lesson.Course;

@Command(
        name = "grade",
        description = "Check students' exported answers against the engine, and write one CSV row for each file.",
        sortOptions = false,
        footer = {"", "Example:", "  swlab grade handed-in.zip --lessons my-lessons --out grades.csv"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GradeCommand implements Callable<Integer> {
    private static final Messages TEXT = Messages.of(GradeCommand.class);
    private static final int LINES_OF_SUMMARY = 5;

    @ParentCommand
    private Swlab swlab;

    @Parameters(paramLabel = "ANSWERS", description = "A folder or zip file of answers files, or one of them.")
    private Path answers;

    @Option(
            names = "--lessons",
            paramLabel = "FOLDER",
            description = "The lessons that were set (default: the bundled course).")
    private @Nullable Path lessons;

    @Option(names = "--out", paramLabel = "OUT", description = "The CSV file to write (default: standard output).")
    private @Nullable Path out;

    @Option(
            names = "--summary",
            paramLabel = "FILE",
            description = "Also write the class summary as CSV: the hardest exercises and the misconceptions.")
    private @Nullable Path summaryFile;

    @Option(
            names = "--python",
            description = "Also run handed-in Python. It runs with your rights, so use a machine with nothing to lose.")
    private boolean runPython;

    @Override
    public Integer call() {
        Course course = lessons == null ? Course.bundled() : Course.open(lessons);
        List<Path> written =
                Stream.of(out, summaryFile).filter(Objects::nonNull).toList();
        requireWritable(written);
        Grader grader = new Grader(course, runPython);
        List<Grade> grades = grader.grade(
                HandInReader.read(answers, written), swlab.console().progress());
        ClassSummary summary = ClassSummary.of(course, grades);
        String csv = GradeSheet.csv(course, grades);
        if (out == null) {
            swlab.console().out().print(csv);
        } else {
            CsvFile.write(out, csv);
            summary.text(LINES_OF_SUMMARY).lines().forEach(swlab.console().out()::println);
        }
        if (summaryFile != null) {
            CsvFile.write(summaryFile, GradeSheet.csv(summary));
        }
        grades.stream()
                .filter(grade -> !grade.isGraded() || grade.count(Standing.NOT_CHECKED) > 0)
                .forEach(grade -> swlab.console().err().println(grade.file() + ": " + String.join(" ", grade.notes())));
        if (summary.count(Standing.NOT_RUN) > 0) {
            swlab.console().err().println(TEXT.get("grade.notRun", summary.count(Standing.NOT_RUN)));
        }
        return Swlab.OK;
    }

    private static void requireWritable(List<Path> files) {
        Set<Path> seen = new HashSet<>();
        for (Path file : files) {
            if (!file.toString().matches("(?i).*\\.(csv|txt)") && Files.isRegularFile(file)) {
                throw new BadInput(file.toString(), 0, TEXT.get("grade.wouldReplace"));
            }
            if (!seen.add(file.toAbsolutePath().normalize())) {
                throw new BadInput(file.toString(), 0, TEXT.get("grade.sameFile"));
            }
        }
    }
}
