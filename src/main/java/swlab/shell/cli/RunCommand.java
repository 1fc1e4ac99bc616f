package swlab.shell.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Setting;
import swlab.feature.csv.Table;
import swlab.feature.data.Dataset;
import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingCsv;
import swlab.feature.data.RollingProgress;
import swlab.feature.data.check.CheckResult;
import swlab.feature.data.check.CheckedFile;
import swlab.feature.data.check.Output;
import swlab.feature.data.check.Report;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.CsvFile;

@Command(
        name = "run",
        description = "Rolling results for a CSV file, as CSV with the result in the last column.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "COL is a header name or a number from 1. How the file was read goes to standard",
            "error. If the file leaves something open, the run stops and names the flag.",
            "",
            "Examples:",
            "  swlab run noise.csv --agg max --window 30s --out peaks.csv",
            "  swlab run hosts.csv --agg mean --window 5m --by host --sort",
            "  swlab run sales.csv --agg sum --window 7 --value units --check weekly"
        })
final class RunCommand implements Callable<Integer> {
    private static final Messages TEXT = Messages.of(RollingCsv.class);

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli sets it
    private Swlab swlab;

    @Parameters(paramLabel = "FILE", description = "A CSV or TSV file, or - for standard input.")
    private Path file = Path.of("-");

    @Option(
            names = "--agg",
            paramLabel = "ID",
            description = "sum, mean, min, max, variance, stddev, median, count, ...")
    private @Nullable String aggregation;

    @Option(
            names = "--formula",
            paramLabel = "FILE",
            description = "Instead of --agg: your own aggregation, from the formula lines of a scenario.")
    private @Nullable Path formula;

    @Option(
            names = "--window",
            required = true,
            paramLabel = "4|30s",
            description = "The last N rows, or a duration: 500ms 30s 5m 1h 7d.")
    private String window = "";

    @Option(
            names = "--algorithm",
            paramLabel = "ID",
            description = "Run this algorithm, faults and all, instead of the careful default.")
    private String algorithm = "";

    @Option(
            names = "--check",
            paramLabel = "COL|[LIST]",
            description = "Your own results. Exits with 1 and explains if one is wrong.")
    private @Nullable String check;

    @Option(
            names = "--tolerance",
            paramLabel = "X",
            description = "The relative error that --check accepts (default: 1e-9).")
    private @Nullable String allowedError;

    @Option(names = "--out", paramLabel = "OUT", description = "Write to this file, all or nothing.")
    private @Nullable Path out;

    @Mixin
    private ReadingFlags reading = new ReadingFlags();

    @Override
    public Integer call() {
        Rolling rolling = Rolling.of(ReadingFlags.aggregation(aggregation, formula, swlab.console()), window);
        double tolerance = allowedError == null ? Output.USUAL_TOLERANCE : Output.tolerance(allowedError);
        Output list = check != null && check.matches("(?s)\\s*\\[.*[\\d,].*") ? Output.ofList(check, tolerance) : null;
        Console console = swlab.console();
        CsvSource source = ReadingFlags.source(file, console);
        if (out != null) {
            source.refuseAsTarget(out);
        }
        CsvOptions options = reading.options().with(Setting.CHECK, list == null ? check : null);
        try (Table table = Table.open(source, options)) {
            Rows rows = rolling.rows(table);
            RollingCsv csv = new RollingCsv(table, rows, rolling, Roller.supplier(rolling, rows.isExact(), algorithm));
            Dataset kept = check == null ? null : csv.keepRows();
            write(stream -> csv.write(stream, RollingProgress.NONE));
            console.report(table.findings());
            if (kept == null) {
                return Swlab.OK;
            }
            Output theirs = list != null ? list : Output.ofColumn(kept, rows.precision(), tolerance);
            CheckResult verdict =
                    CheckResult.of(kept, rolling, theirs, new CheckedFile(source, options, table.columns()));
            new Report(verdict).text(source.name()).lines().forEach(console.err()::println);
            return verdict.comparison().isRight() ? Swlab.OK : Swlab.DIFFERENCE;
        } catch (ReadingQuestion question) {
            throw question.asComplaint(source.name());
        } catch (UncheckedIOException e) {
            // The pipe was closed by a reader such as head, which is no fault.
            String cause = String.valueOf(requireNonNull(e.getCause()).getMessage());
            if (cause.contains("pipe")) {
                return Swlab.OK;
            }
            throw new BadInput(TEXT.get("cannotPrint", cause));
        }
    }

    private void write(AtomicFile.Content content) {
        if (out != null && !out.toString().equals("-")) {
            CsvFile.write(out, content);
            return;
        }
        try {
            content.writeTo(swlab.console().bytes());
            swlab.console().bytes().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
