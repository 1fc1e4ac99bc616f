package swlab.shell.cli;

import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Benchmark;
import swlab.feature.bench.Identified;
import swlab.feature.bench.Limits;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Published;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.ResultFiles;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.report.Notes;
import swlab.feature.bench.report.Reports;
import swlab.feature.data.Reading;
import swlab.feature.files.StopSignals;

@Command(
        name = "bench",
        description =
                "Compare the algorithms on a workload: count their work, check their results, time them, and advise.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  swlab bench --data latency.csv --agg max --window 30s --format md",
            "  swlab bench --agg sum --input prices,worst --counts-only",
            "  swlab bench --preset datafusion-throughput --format json --out ratios.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class BenchCommand implements Callable<Integer> {
    private static final Messages TEXT = Messages.of(BenchCommand.class);

    enum Format {
        TEXT,
        MD,
        JSON,
        CSV
    }

    @ParentCommand
    private Swlab swlab;

    @Option(names = "--format", paramLabel = "text|md|json|csv", description = "Of standard output (default: text).")
    private Format format = Format.TEXT;

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "Also write a .md, .csv, .json, .txt, .png or .svg file. Repeatable.")
    private List<Path> outs = new ArrayList<>();

    @Mixin
    private BenchFlags flags;

    @Option(names = "--detail", description = "Add timelines, percentile curves and queues to JSON.")
    private boolean detail;

    @Option(
            names = "--chart",
            paramLabel = "NAME",
            description =
                    "For pictures: table, published, work, windows, error, worst-case, memory, throughput, latency, percentiles or queue.")
    private @Nullable String chart;

    @Option(names = "--theme", paramLabel = "light|dark|contrast", description = "For pictures (default: light).")
    private Palette theme = Palette.LIGHT;

    @Override
    public Integer call() {
        Plan plan = flags.plan(swlab.console());
        Limits.check(plan);
        View view = view(plan);
        outs.forEach(out -> checkTarget(plan, out));
        Reading reading = plan.readData();
        Benchmark benchmark = new Benchmark(plan, reading);
        if (reading != null) {
            swlab.console().report(reading.findings());
        }
        try (StopSignals signals = new StopSignals(benchmark::cancel)) {
            BenchResults results = run(benchmark);
            if (results.rows().isEmpty()) {
                swlab.console().err().println(TEXT.get("bench.stoppedEmpty"));
            } else {
                report(Figure.of(results, view));
            }
            return signals.status().orElse(results.failsCheck() ? Swlab.DIFFERENCE : Swlab.OK);
        }
    }

    private View view(Plan plan) {
        View usual = plan.preset() == Preset.OWN || !flags.timed() ? View.TABLE : View.first(plan.preset());
        View view = chart == null ? usual : Identified.parse("chart", View.values(), chart);
        if (view == View.PUBLISHED && Published.of(plan.preset()).isEmpty()) {
            throw new BadInput(TEXT.get("bench.unpublished", plan.preset().id()));
        }
        if (view.needsTimes() && !flags.timed()) {
            throw new BadInput(TEXT.get("bench.untimed", view.id()));
        }
        return view;
    }

    private void report(Figure figure) {
        BenchResults results = figure.results();
        Console console = swlab.console();
        console.out()
                .print(
                        switch (format) {
                            case TEXT -> Reports.text(results);
                            case MD -> Reports.markdown(results);
                            case JSON -> Reports.json(results, detail);
                            case CSV -> Reports.csv(results);
                        });
        console.out().flush();
        if (results.isComplete()) {
            outs.forEach(out -> write(out, figure));
        } else {
            console.err().println("swlab: " + Notes.incomplete(results));
            outs.forEach(out -> writeBeside(out, figure));
        }
        if (!results.agrees() && format != Format.TEXT) {
            console.err().println("swlab: " + Notes.check(results));
        }
    }

    /** One line for each tenth, which reads as well in a log as on a terminal. Counting is too quick to need any. */
    private BenchResults run(Benchmark benchmark) {
        int[] tenths = {-1};
        return benchmark.run(flags.timed(), (progress, soFar) -> {
            if (flags.timed() && (int) (10 * progress.fraction()) > tenths[0]) {
                tenths[0] = (int) (10 * progress.fraction());
                swlab.console().err().printf(Locale.ROOT, "%3d%%  %s%n", 10 * tenths[0], progress.describe());
            }
        });
    }

    /** Before the run, so that a typing mistake does not waste it. */
    private static void checkTarget(Plan plan, Path out) {
        if (!ResultFiles.ENDINGS.contains(ending(out))) {
            throw new BadInput(out.toString(), 0, TEXT.get("bench.badEnding"));
        }
        Path folder = out.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new BadInput(out.toString(), 0, TEXT.get("bench.noFolder"));
        }
        ResultFiles.refuseAsTarget(plan, out);
    }

    private static String ending(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Writes an incomplete run under another name, so that the name asked for only ever holds a whole run. */
    private void writeBeside(Path out, Figure figure) {
        Path beside = out.resolveSibling(String.valueOf(out.getFileName()).replaceFirst("\\.[^.]*$", "-incomplete$0"));
        write(beside, figure);
        swlab.console().err().println(TEXT.get("bench.wroteBeside", beside, out));
    }

    private void write(Path out, Figure figure) {
        ResultFiles.write(out, ending(out), figure, theme, 1, detail);
    }
}
