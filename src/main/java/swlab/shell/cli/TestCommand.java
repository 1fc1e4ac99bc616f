package swlab.shell.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.text.BadInput;
import swlab.feature.code.Judge;
import swlab.feature.code.Judgement;
import swlab.feature.code.JudgementWriter;
import swlab.feature.code.Submission;
import swlab.feature.code.Verdict;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.export.Json;
import swlab.feature.files.TextFile;

@Command(
        name = "test",
        description = {
            "Judge a Java or Python solution: right, wrong, slow, crashed, stopped or refused.",
            "Python is not confined, so test only Python that you trust."
        },
        footer = {
            "",
            "Example:",
            "  swlab test Solution.java --problem window-max",
            "",
            "Exit status: 0 right, 1 any other verdict, 2 the code does not compile or has nothing to call."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TestCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    static final class ProblemIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Problems.all().stream().map(Problem::id).iterator();
        }
    }

    @ParentCommand
    private Swlab swlab;

    @Parameters(paramLabel = "FILE", description = "A .java or .py file, or - for standard input.")
    private Path file;

    @Option(
            names = "--problem",
            required = true,
            paramLabel = "ID",
            completionCandidates = ProblemIds.class,
            description = "What the code solves: ${COMPLETION-CANDIDATES}.")
    private String problemId;

    @Option(names = "--format", paramLabel = "text|json", description = "Sentences (the default), or one JSON object.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Problem problem = Problems.byId(problemId);
        boolean piped = file.toString().equals("-");
        String name = piped ? "<stdin>" : file.toString();
        String source = piped ? TextFile.read(swlab.console().in(), name, 1) : TextFile.read(file, 1);
        Judgement judgement;
        try {
            judgement = Judge.judge(new Submission(problem, Language.of(name, source), source));
        } catch (BadInput bad) {
            throw bad.at(name, 0);
        }
        PrintWriter out = swlab.console().out();
        if (format == Format.JSON) {
            Json.write(JudgementWriter.fields(problem, judgement), out);
            out.println();
        } else {
            JudgementWriter.lines(problem, judgement).forEach(out::println);
        }
        return judgement.verdict() == Verdict.RIGHT ? Swlab.OK : Swlab.DIFFERENCE;
    }
}
