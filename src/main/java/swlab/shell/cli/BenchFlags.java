package swlab.shell.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.Numbers;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.Identified;
import swlab.feature.bench.OwnCode;
import swlab.feature.bench.Plan;
import swlab.feature.bench.PlanBuilder;
import swlab.feature.bench.Preset;
import swlab.feature.bench.ValueType;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.data.Rolling;
import swlab.feature.files.TextFile;

/** The flags of {@code swlab bench} that say what to compare. Each changes one thing of the preset. */
final class BenchFlags {
    private static final Messages TEXT = Messages.of(BenchFlags.class);

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description =
                    "own (all algorithms that fit; the default with --data, --scenario, --formula, --java or --counts-only), "
                            + "window-sweep (the default otherwise), datafusion-throughput, datafusion-scale, "
                            + "datafusion-latency, deque-worst-case or coordinated-omission.")
    private @Nullable String preset;

    @Option(names = "--agg", paramLabel = "ID", description = "max (default), min, sum, mean, variance, distinct, ...")
    private @Nullable String aggregation;

    @Option(
            names = "--formula",
            paramLabel = "FILE",
            description = "Instead of --agg: the formula lines of a scenario.")
    private @Nullable Path formula;

    @Option(
            names = "--define",
            paramLabel = "LINE",
            description = "Instead of --formula: one formula line. Repeatable.")
    private List<String> definition = new ArrayList<>();

    @Option(
            names = {"--windows", "--window"},
            paramLabel = "N,30s",
            description = "Counts or durations.")
    private @Nullable List<String> windows;

    @Option(
            names = "--input",
            split = ",",
            paramLabel = "SHAPE",
            description =
                    "random, ascending, descending, sawtooth, ties, spikes, prices, bursts, worst (each algorithm's own), "
                            + "or one algorithm's worst case for all, as in deque-worst.")
    private @Nullable List<String> inputs;

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "Instead of --input: a column of a CSV file, or - for standard input.")
    private @Nullable Path data;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "Instead of --input: a scenario, with its aggregation and window.")
    private @Nullable Path scenario;

    @Option(
            names = {"--algorithms", "--algorithm"},
            split = ",",
            paramLabel = "ID",
            description = "As in scenarios, or all.")
    private @Nullable List<String> algorithms;

    @Option(names = "--java", paramLabel = "FILE", description = "Adds your own queue or Window class. Repeatable.")
    private List<Path> code = new ArrayList<>();

    @Option(names = "--counts-only", description = "Count and check, but do not time.")
    private boolean countsOnly;

    @Option(
            names = {"--types", "--type"},
            split = ",",
            paramLabel = "TYPE",
            description = "long, double, timestamp, decimal or string.")
    private @Nullable List<String> types;

    @Option(
            names = "--arithmetic",
            paramLabel = "double|float|integer",
            description = "The arithmetic, as in scenarios.")
    private @Nullable NumberType numbers;

    @Option(names = "--elements", paramLabel = "N", description = "The length of a generated input.")
    private @Nullable String elements;

    @Option(names = "--seed", paramLabel = "N", description = "Of a generated input (default: 1).")
    private long seed = 1;

    @Option(names = "--limit", paramLabel = "MILLIONS", description = "The work after which an algorithm is cut off.")
    private @Nullable String limit;

    @Option(names = "--repeats", paramLabel = "N", description = "How often each time is taken.")
    private @Nullable String repeats;

    @Option(names = "--deep-copy", description = "Clone a string's characters at each push and combine, as Rust does.")
    private boolean deepCopy;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Arrivals per second (default: up to half of what the slowest algorithm takes).")
    private @Nullable String rate;

    @Mixin
    private ReadingFlags reading = new ReadingFlags();

    boolean timed() {
        return !countsOnly;
    }

    Plan plan(Console console) {
        if (Stream.of(inputs, data, scenario).filter(Objects::nonNull).count() > 1) {
            throw new BadInput(TEXT.get("bench.onlyOne", "--input, --data, --scenario"));
        }
        if (Stream.of(aggregation != null, formula != null, !definition.isEmpty())
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new BadInput(TEXT.get("bench.onlyOne", "--agg, --formula, --define"));
        }
        boolean own = data != null
                || scenario != null
                || formula != null
                || !definition.isEmpty()
                || !code.isEmpty()
                || countsOnly;
        PlanBuilder plan = (preset != null ? Preset.parse(preset) : own ? Preset.OWN : Preset.WINDOW_SWEEP)
                .plan()
                .edit();
        setInput(plan, console);
        if (!code.isEmpty()) {
            plan.own = code.stream().map(OwnCode::read).toList();
            plan.types = List.of(ValueType.DOUBLE);
        }
        List<ValueType> named = types == null
                ? null
                : types.stream()
                        .map(id -> Identified.parse("type", ValueType.values(), id))
                        .toList();
        plan.types = named == null ? plan.types : named;
        plan.setAggregation(settings(plan.build().settings(), console));
        plan.types = named == null ? plan.types : named;
        if (algorithms != null) {
            plan.algorithms = algorithms.equals(List.of("all"))
                    ? List.of()
                    : algorithms.stream()
                            .map(id -> AlgorithmCatalogue.find(id.strip()).id())
                            .toList();
        }
        setSizes(plan);
        plan.repeats = repeats == null ? plan.repeats : Numbers.count(repeats, Plan.MOST_REPEATS);
        plan.rate = rate == null ? plan.rate : Numbers.count(rate, Plan.HIGHEST_RATE);
        plan.limit = limit == null ? plan.limit : Plan.parseLimit(limit);
        plan.deepCopy = deepCopy;
        plan.seed = seed;
        return plan.build();
    }

    private void setInput(PlanBuilder plan, Console console) {
        if (inputs != null) {
            plan.inputs = inputs.stream().map(BenchInput::generated).toList();
        } else if (scenario != null) {
            plan.setScenario(console.scenario(scenario), scenario.toString());
        } else if (data != null) {
            plan.setInput(BenchInput.of(rereadable(data, console), data.toString(), reading.options()));
        }
        if (data == null && !reading.options().equals(CsvOptions.GUESS)) {
            throw new BadInput(TEXT.get("bench.noData"));
        }
    }

    private Scenario settings(Scenario before, Console console) {
        Scenario settings = numbers == null ? before : before.withNumbers(numbers);
        if (numbers != null && numbers != NumberType.DOUBLE && data != null) {
            throw new BadInput(TEXT.get("bench.onlyOne", "--data, --arithmetic"));
        }
        if (formula != null) {
            Scenario file = console.scenario(formula);
            if (file.formulas().isEmpty()) {
                throw new BadInput(
                        formula.toString(), 0, Messages.of(Rolling.class).get("noFormulas"));
            }
            // This reports a faulty formula at its line in the file.
            LabAggregation<?> unused =
                    file.withAggregation(FormulaAggregation.ID).createAggregation();
            return settings.withAggregation(FormulaAggregation.ID).withFormulas(file.formulas());
        }
        if (!definition.isEmpty()) {
            return settings.withAggregation(FormulaAggregation.ID).withFormulas(definition);
        }
        return aggregation == null ? settings : settings.withAggregation(aggregation);
    }

    private void setSizes(PlanBuilder plan) {
        if (windows != null) {
            List<String> named = Plan.parseWindows(String.join(" ", windows));
            if (plan.preset == Preset.OWN) {
                plan.setWindows(named);
            }
            plan.windows = named;
        }
        if (elements != null) {
            plan.elements = Numbers.count(elements, Plan.MOST_ELEMENTS);
            List<String> sliding = plan.windows.stream()
                    .filter(window -> Plan.span(window) < plan.elements)
                    .toList();
            plan.windows = windows != null || sliding.isEmpty() ? plan.windows : sliding;
        }
    }

    /** The child JVM reads the data too, so what comes through a pipe is kept in a temporary file. */
    private static Path rereadable(Path file, Console console) {
        CsvSource source = ReadingFlags.source(file, console);
        if (source.size() >= 0) {
            return file;
        }
        try (InputStream pipe = source.opener().open()) {
            Path copy = Files.createTempFile("swlab-bench", ".csv");
            copy.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(copy)) {
                pipe.transferTo(out);
            }
            return copy;
        } catch (IOException e) {
            throw TextFile.unreadable(source.name(), e);
        }
    }
}
