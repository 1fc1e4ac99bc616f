package swlab.feature.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.input.Durations;
import swlab.engine.input.Numbers;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Cancellation;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Setting;
import swlab.feature.data.Reading;
import swlab.feature.data.Rolling;

/**
 * What to compare: every contender on every input, with every type, at every window. It is plain data, so that it can
 * be stored and sent to the child JVM.
 *
 * @param algorithms ids of the catalogue; empty for all that fit
 * @param formulas the definition of the aggregation {@code custom}
 * @param windows as a scenario writes them
 * @param elements how many values a generator makes
 * @param latencyRepeats how many passes read the clock after every step; those are the slow ones
 * @param rate elements arriving per second, or 0 for about half of what the slowest algorithm can take
 * @param limit the work, in additions, after which one contender is cut off
 */
public record Plan(
        Preset preset,
        List<String> algorithms,
        List<OwnCode> own,
        String aggregation,
        List<String> formulas,
        NumberType numbers,
        List<ValueType> types,
        List<String> windows,
        List<BenchInput> inputs,
        int elements,
        int repeats,
        int latencyRepeats,
        boolean deepCopy,
        int rate,
        long seed,
        long limit) {
    public static final int MOST_ELEMENTS = 500_000_000;
    public static final int MOST_REPEATS = 100;
    public static final int HIGHEST_RATE = 1_000_000_000;

    public static final long MILLION = 1_000_000;

    public Plan {
        algorithms = algorithms.stream().distinct().toList();
        types = types.stream().distinct().toList();
        inputs = inputs.stream().distinct().toList();
        windows = windows.stream()
                .distinct()
                .sorted(Comparator.comparing((String window) -> WindowSize.parse(window) instanceof WindowSize.Time)
                        .thenComparingLong(Plan::span))
                .toList();
    }

    /** Reads "100, 1000 1e5 30s". A comma before exactly three digits that start with 0 marks thousands: 1,000. */
    public static List<String> parseWindows(String typed) {
        String joined = typed.replaceAll("(?<=\\d),(?=0\\d\\d(?!\\d))|(?<=\\d)\\h+(?=[a-zA-Z])", "");
        return Stream.of(joined.split("[,;\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Rolling.of("max", word).window().text())
                .toList();
    }

    /** Reads a limit that is given in millions. */
    public static long parseLimit(String typed) {
        return MILLION * Numbers.count(typed, (int) MILLION);
    }

    /** The length of a window in values or in nanoseconds; 0 for a manual one. */
    public static long span(String window) {
        WindowSize size = WindowSize.parse(window);
        return size instanceof WindowSize.Time time
                ? time.nanos()
                : size instanceof WindowSize.Count count ? count.values() : 0;
    }

    static int generatedWindow(String window) {
        long unit = WindowSize.parse(window) instanceof WindowSize.Time ? Durations.SECOND : 1;
        return (int) Math.min(WindowSize.LARGEST_COUNT, (span(window) + unit - 1) / unit);
    }

    /** A scenario with this aggregation and no values. */
    public Scenario settings() {
        return Scenario.EMPTY
                .withAggregation(aggregation)
                .withFormulas(formulas)
                .withNumbers(numbers);
    }

    public LabAggregation<?> createAggregation() {
        return settings().createAggregation();
    }

    public BenchInput input(String id) {
        return inputs.stream().filter(input -> input.is(id)).findFirst().orElseThrow();
    }

    public List<Workload> workloads() {
        List<Workload> all = new ArrayList<>();
        for (ValueType type : types) {
            inputs.forEach(input -> windows.forEach(window -> all.add(new Workload(input.id(), type, window))));
        }
        return all;
    }

    /** The algorithms of the catalogue that can compute the aggregation over a type. */
    public List<Algorithm> fitting(ValueType type) {
        LabAggregation<?> computed = aggregationOver(type);
        return AlgorithmCatalogue.all().stream()
                .filter(algorithm -> algorithm.refusal(computed) == null)
                .toList();
    }

    /** To an algorithm every type but double is exact, like the whole numbers. */
    LabAggregation<?> aggregationOver(ValueType type) {
        return settings()
                .withNumbers(type == ValueType.DOUBLE ? numbers : NumberType.INTEGER)
                .createAggregation();
    }

    public List<Contender> contenders(ValueType type) {
        Stream<String> ids = algorithms.isEmpty() ? fitting(type).stream().map(Algorithm::id) : algorithms.stream();
        return Stream.concat(ids, own.stream().map(OwnCode::name))
                .map(Contender::new)
                .toList();
    }

    OwnCode code(Contender contender) {
        return own.stream()
                .filter(code -> code.name().equals(contender.id()))
                .findFirst()
                .orElseThrow();
    }

    public int rowCount() {
        return types.stream().mapToInt(type -> contenders(type).size()).sum() * inputs.size() * windows.size();
    }

    /** Reads the data file, if there is one, as doubles. The answer may hold a question or a complaint in place of the rows. */
    public @Nullable Reading readData() {
        // Durations sort last, and the times must be read if any window needs them.
        Rolling rolling = new Rolling(createAggregation(), WindowSize.parse(windows.get(windows.size() - 1)));
        return inputs.stream()
                .filter(input -> input.is(BenchInput.DATA))
                .map(input -> Reading.of(
                        input.source(),
                        input.options().with(Setting.NUMBERS, "double"),
                        rolling,
                        share -> Cancellation.check()))
                .findFirst()
                .orElse(null);
    }

    public PlanBuilder edit() {
        return new PlanBuilder(this);
    }
}
