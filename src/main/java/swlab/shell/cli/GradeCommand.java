package swlab.shell.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.CsvFile;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.progress.Grade;
import swlab.feature.lesson.progress.GradeSheet;
import swlab.feature.lesson.progress.Grader;

@Command(
        name = "grade",
        description = "Check students' exported answers against the engine, and write one CSV row for each file.",
        footer = {"", "Example:", "  swlab grade handed-in --lessons my-lessons --out grades.csv"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GradeCommand implements Callable<Integer> {
    @ParentCommand
    private Swlab swlab;

    @Parameters(paramLabel = "FOLDER", description = "A folder of answers files.")
    private Path folder;

    @Option(
            names = "--lessons",
            paramLabel = "FOLDER",
            description = "The lessons that were set (default: the bundled course).")
    private @Nullable Path lessons;

    @Option(names = "--out", paramLabel = "OUT", description = "The CSV file to write (default: standard output).")
    private @Nullable Path out;

    @Override
    public Integer call() {
        Course course = lessons == null ? Course.bundled() : Course.open(lessons);
        if (out != null && !out.toString().matches("(?i).*\\.(csv|txt)") && Files.isRegularFile(out)) {
            throw new BadInput(
                    out.toString(), 0, Messages.of(GradeCommand.class).get("grade.wouldReplace"));
        }
        List<Grade> grades = new Grader(course).grade(folder, out);
        String csv = GradeSheet.csv(course, grades);
        if (out == null) {
            swlab.console().out().print(csv);
        } else {
            CsvFile.write(out, csv);
        }
        grades.stream()
                .filter(grade -> grade.attempts() == null)
                .forEach(grade -> swlab.console().err().println(grade.file() + ": " + String.join(" ", grade.notes())));
        return Swlab.OK;
    }
}
