package swlab.shell.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import swlab.engine.input.Numbers;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Benchmark;
import swlab.feature.bench.Input;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Published;
import swlab.feature.bench.Reports;
import swlab.feature.bench.Worker;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Identified;
import swlab.feature.bench.subject.ValueType;
import swlab.feature.export.Png;
import swlab.feature.export.Svg;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.StopSignals;

@Command(
        name = "bench",
        description = "Time the algorithms in a JVM of their own, and count their work. Options change the preset.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  swlab bench --preset datafusion-throughput --format json",
            "  swlab bench --algorithms deque,rescan --input descending --windows 10,100 --out sorted.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class BenchCommand implements Callable<Integer> {
    private static final Messages TEXT = Messages.of(BenchCommand.class);
    private static final List<String> ENDINGS = List.of("csv", "json", "txt", "png", "svg");

    enum Format {
        TEXT,
        JSON,
        CSV
    }

    @ParentCommand
    private Swlab swlab;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description =
                    "datafusion-throughput, datafusion-scale, datafusion-latency, deque-worst-case, coordinated-omission or window-sweep (the default).")
    private String preset = Preset.WINDOW_SWEEP.id();

    @Option(names = "--format", paramLabel = "text|json|csv", description = "Of standard output (default: text).")
    private Format format = Format.TEXT;

    @Option(
            names = {"--algorithms", "--algorithm"},
            split = ",",
            paramLabel = "ID",
            description = "As in scenarios.")
    private @Nullable List<String> algorithms;

    @Option(names = "--agg", paramLabel = "ID", description = "max, min, sum or mean.")
    private @Nullable String aggregation;

    @Option(
            names = {"--types", "--type"},
            split = ",",
            paramLabel = "TYPE",
            description = "long, double, timestamp, decimal or string.")
    private @Nullable List<String> types;

    @Option(
            names = {"--windows", "--window"},
            paramLabel = "N,N",
            description = "Window sizes.")
    private @Nullable List<String> windows;

    @Option(
            names = "--input",
            paramLabel = "SHAPE",
            description = "random, ascending, descending, sawtooth, ties, spikes, prices or deque-worst.")
    private @Nullable String input;

    @Option(names = "--elements", paramLabel = "N", description = "The length of the input.")
    private @Nullable String elements;

    @Option(names = "--repeats", paramLabel = "N", description = "How often each measurement is taken.")
    private @Nullable String repeats;

    @Option(names = "--seed", paramLabel = "N", description = "Of the input (default: 1).")
    private long seed = 1;

    @Option(names = "--deep-copy", description = "Clone a string's characters at each push and combine, as Rust does.")
    private boolean deepCopy;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Arrivals per second (default: up to half of what the slowest algorithm takes).")
    private @Nullable String rate;

    @Option(names = "--detail", description = "Add timelines, percentile curves and queues to JSON.")
    private boolean detail;

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "Also write a .csv, .json, .txt, .png or .svg file. May be repeated.")
    private List<Path> outs = new ArrayList<>();

    @Option(
            names = "--chart",
            paramLabel = "NAME",
            description = "For pictures: published, throughput, latency, percentiles, queue, worst-case or memory.")
    private @Nullable String chart;

    @Option(names = "--theme", paramLabel = "light|dark|contrast", description = "For pictures (default: light).")
    private Palette theme = Palette.LIGHT;

    @Option(names = Benchmark.WORKER_FLAG, hidden = true)
    private boolean worker;

    @Override
    public Integer call() throws IOException {
        if (worker) {
            Worker.main(new String[0]);
            return Swlab.OK;
        }
        Plan plan = plan();
        Benchmark benchmark = new Benchmark(plan);
        View view = chart == null ? View.first(plan.preset()) : Identified.parse("chart", View.values(), chart);
        if (view == View.PUBLISHED && Published.of(plan.preset()).isEmpty()) {
            throw new BadInput(TEXT.get("bench.unpublished", plan.preset().id()));
        }
        outs.forEach(BenchCommand::checkTarget);

        try (StopSignals signals = new StopSignals(benchmark::cancel)) {
            BenchResults results = run(benchmark);
            if (results.rows().isEmpty()) {
                swlab.console().err().println(TEXT.get("bench.stoppedEmpty"));
            } else {
                report(results, view);
            }
            return signals.status().orElse(results.agrees() ? Swlab.OK : Swlab.DIFFERENCE);
        }
    }

    private void report(BenchResults results, View view) {
        swlab.console()
                .out()
                .print(
                        switch (format) {
                            case TEXT -> Reports.text(results);
                            case JSON -> Reports.json(results, detail);
                            case CSV -> Reports.csv(results);
                        });
        swlab.console().out().flush();
        if (results.isComplete()) {
            outs.forEach(out -> write(out, Figure.of(results, view)));
        } else {
            swlab.console().err().println("swlab: " + Reports.incomplete(results));
            outs.forEach(out -> writeBeside(out, Figure.ofFinished(results, view)));
        }
        if (!results.agrees() && format != Format.TEXT) {
            swlab.console().err().println("swlab: " + Reports.check(results));
        }
    }

    private Plan plan() {
        Plan.Builder plan = Preset.parse(preset).plan().edit();
        if (types != null) {
            plan.types = types.stream()
                    .map(id -> Identified.parse("type", ValueType.values(), id))
                    .toList();
        }
        if (aggregation != null) {
            plan.setAggregate(Identified.parse("aggregation", Aggregate.values(), aggregation), types == null);
        }
        if (algorithms != null) {
            plan.algorithms = algorithms.stream()
                    .map(id -> Identified.parse("algorithm", Contender.values(), id))
                    .toList();
        }
        if (input != null) {
            plan.input = Identified.parse("input", Input.values(), input);
        }
        if (elements != null) {
            plan.elements = Numbers.count(elements, Plan.MOST_ELEMENTS);
            List<Integer> sliding = plan.windows.stream()
                    .filter(window -> window < plan.elements)
                    .toList();
            plan.windows = sliding.isEmpty() ? plan.windows : sliding;
        }
        if (windows != null) {
            plan.windows = Plan.parseWindows(String.join(" ", windows));
        }
        if (repeats != null) {
            plan.repeats = Numbers.count(repeats, Plan.MOST_REPEATS);
        }
        if (rate != null) {
            plan.rate = Numbers.count(rate, Plan.HIGHEST_RATE);
        }
        plan.deepCopy = deepCopy;
        plan.seed = seed;
        return plan.build();
    }

    /** One line for each tenth, which reads as well in a log as on a terminal. */
    private BenchResults run(Benchmark benchmark) {
        int[] tenths = {-1};
        return benchmark.run((progress, soFar) -> {
            if ((int) (10 * progress.fraction()) > tenths[0]) {
                tenths[0] = (int) (10 * progress.fraction());
                swlab.console().err().printf(Locale.ROOT, "%3d%%  %s%n", 10 * tenths[0], progress.describe());
            }
        });
    }

    /** Before the run, so that a typing mistake does not waste it. */
    private static void checkTarget(Path out) {
        if (!ENDINGS.contains(ending(out))) {
            throw new BadInput(out.toString(), 0, TEXT.get("bench.badEnding"));
        }
        Path folder = out.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new BadInput(out.toString(), 0, TEXT.get("bench.noFolder"));
        }
    }

    private static String ending(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The name that was asked for only ever holds a whole run. */
    private void writeBeside(Path out, Figure figure) {
        Path beside = out.resolveSibling(String.valueOf(out.getFileName()).replaceFirst("\\.[^.]*$", "-incomplete$0"));
        write(beside, figure);
        swlab.console().err().println(TEXT.get("bench.wroteBeside", beside, out));
    }

    private void write(Path out, Figure figure) {
        System.setProperty("java.awt.headless", "true");
        switch (ending(out)) {
            case "csv" -> AtomicFile.write(out, Reports.csv(figure.results()));
            case "json" -> AtomicFile.write(out, Reports.json(figure.results(), detail));
            case "png" -> AtomicFile.write(out, stream -> Png.write(figure.draw(1280, 720, 1), theme, 1, stream));
            case "svg" -> AtomicFile.write(out, Svg.of(figure.draw(1280, 720, 1), theme, figure.describe()));
            default -> AtomicFile.write(out, Reports.text(figure.results()));
        }
    }
}
