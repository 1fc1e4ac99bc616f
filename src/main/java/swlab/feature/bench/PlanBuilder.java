package swlab.feature.bench;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.scenario.Scenario;
import swlab.engine.value.NumberType;

/** A {@link Plan} being changed. The fields are the plan's; the methods keep the other fields in step with a change. */
public final class PlanBuilder {
    /** Generated input is made long enough to fill the largest window this many times. */
    private static final int WINDOWS_OF_INPUT = 5;

    private final Plan from;
    public Preset preset;
    public List<String> algorithms;
    public List<OwnCode> own;
    public String aggregation;
    public List<String> formulas;
    public NumberType numbers;
    public List<ValueType> types;
    public List<String> windows;
    public List<BenchInput> inputs;
    public int elements;
    public int repeats;
    public boolean deepCopy;
    public int rate;
    public long seed;
    public long limit;

    PlanBuilder(Plan from) {
        this.from = from;
        preset = from.preset();
        algorithms = from.algorithms();
        own = from.own();
        aggregation = from.aggregation();
        formulas = from.formulas();
        numbers = from.numbers();
        types = from.types();
        windows = from.windows();
        inputs = from.inputs();
        elements = from.elements();
        repeats = from.repeats();
        deepCopy = from.deepCopy();
        rate = from.rate();
        seed = from.seed();
        limit = from.limit();
    }

    /** Takes a scenario's aggregation, and swaps out the types and algorithms that cannot compute it. */
    public void setAggregation(Scenario settings) {
        aggregation = settings.createAggregation().id();
        formulas = aggregation.equals(FormulaAggregation.ID) ? settings.formulas() : List.of();
        numbers = settings.numbers();
        List<ValueType> able =
                types.stream().filter(type -> type.computes(aggregation)).toList();
        types = able.isEmpty() || numbers != NumberType.DOUBLE ? List.of(ValueType.DOUBLE) : able;
        List<String> fitting =
                build().fitting(types.get(0)).stream().map(Algorithm::id).toList();
        List<String> specialist =
                Stream.of("deque", "running").filter(fitting::contains).limit(1).toList();
        algorithms = algorithms.stream()
                .flatMap(id -> fitting.contains(id) ? Stream.of(id) : specialist.stream())
                .distinct()
                .toList();
    }

    /** Makes generated input longer if it would be too short for these windows. */
    public void setWindows(List<String> chosen) {
        windows = chosen;
        long largest = chosen.stream().mapToInt(Plan::generatedWindow).max().orElse(0);
        elements = (int) Math.min(Plan.MOST_ELEMENTS, Math.max(preset.plan().elements(), WINDOWS_OF_INPUT * largest));
    }

    /** Only a scenario has a window without a size, and only generated values come in several types. */
    public void setInput(BenchInput input) {
        inputs = List.of(input);
        types = input.generated() ? types : List.of(ValueType.DOUBLE);
        if (!input.is(BenchInput.SCENARIO)) {
            numbers = NumberType.DOUBLE;
            windows = windows.stream().anyMatch(window -> Plan.span(window) == 0)
                    ? preset.plan().windows()
                    : windows;
        }
    }

    /** Takes a scenario's values, aggregation and window. */
    public void setScenario(Scenario scenario, String name) {
        setInput(BenchInput.of(scenario, name));
        setAggregation(scenario);
        windows = List.of(scenario.window().text());
    }

    /** A changed number of repeats holds for both kinds of pass. */
    public Plan build() {
        int clocked = repeats == from.repeats() ? from.latencyRepeats() : repeats;
        return new Plan(
                preset,
                algorithms,
                own,
                aggregation,
                formulas,
                numbers,
                types,
                windows,
                inputs,
                elements,
                repeats,
                clocked,
                deepCopy,
                rate,
                seed,
                limit);
    }
}
