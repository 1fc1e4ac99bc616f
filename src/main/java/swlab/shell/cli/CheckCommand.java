package swlab.shell.cli;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.text.BadInput;
import swlab.feature.bench.Preset;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.Checker;
import swlab.feature.lesson.LessonReader;

@Command(
        name = "check",
        description = "Verify lessons: run every scenario, check every stated result and solve every exercise.",
        footer = {"", "Example:", "  swlab check lessons"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CheckCommand implements Callable<Integer> {
    @ParentCommand
    private Swlab swlab;

    @Parameters(paramLabel = "FOLDER", description = "A folder of lessons, one lesson, or - for standard input.")
    private Path folder;

    @Option(
            names = "--python",
            description = "Also run the Python of code exercises. Use it only on lessons that you trust.")
    private boolean python;

    @Override
    public Integer call() {
        Console console = swlab.console();
        Checker checker = new Checker(Stream.of(Preset.values()).map(Preset::id).toList()).runningPython(python);
        if (folder.toString().equals("-")) {
            checker.check(LessonReader.read(
                    TextFile.read(console.in(), "stdin", LessonReader.MAX_MEGABYTES), Path.of("stdin")));
        } else {
            checker.check(folder);
        }
        Stream.of(checker.errors(), checker.differences(), checker.warnings())
                .flatMap(List::stream)
                .sorted(Comparator.comparing(BadInput::file).thenComparingLong(BadInput::line))
                .forEach(problem -> console.err().println(problem.describe()));
        console.out().println(checker.summary());
        return !checker.errors().isEmpty()
                ? Swlab.BAD_INPUT
                : checker.differences().isEmpty() ? Swlab.OK : Swlab.DIFFERENCE;
    }
}
