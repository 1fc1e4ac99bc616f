package swlab.feature.bench;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.InputShape;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.cost.HardInput;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.data.Dataset;
import swlab.feature.data.Reading;
import swlab.feature.data.Rolling;

/** Makes the {@link Schedule} for each workload of a plan. */
final class Schedules {
    private static final Messages TEXT = Messages.of(Schedules.class);

    /** A worst case has values such as 1e20. In the exact types they become this, so that no sum overflows. */
    private static final double LARGEST_WHOLE = 1e9;

    private final Plan plan;
    private final LabAggregation<?> aggregation;
    private final @Nullable Dataset data;

    /** Throws what stopped the reading of the data file, if anything did. */
    Schedules(Plan plan, @Nullable Reading reading) {
        this.plan = plan;
        this.aggregation = plan.createAggregation();
        if (reading != null && reading.question() != null) {
            throw reading.question().asComplaint(plan.input(BenchInput.DATA).name());
        }
        if (reading != null && reading.complaint() != null) {
            throw reading.complaint();
        }
        this.data = reading == null ? null : reading.data();
    }

    /** Throws {@link BadInput} if there are no values, or the aggregation cannot take them. */
    Schedule of(Workload workload, Contender contender) {
        Scenario script = script(workload);
        Schedule schedule;
        if (script != null) {
            schedule = Schedule.of(Operations.of(script));
        } else if (workload.input().equals(BenchInput.DATA)) {
            schedule = Schedule.of(data(), rolling(workload));
        } else {
            schedule = sliding(numbers(workload, contender), workload.generatedWindow());
        }
        String name = plan.input(workload.input()).name();
        if (schedule.values == 0) {
            throw new BadInput(name, 0, TEXT.get("noValues"));
        }
        if (schedule.largestWindow > aggregation.windowLimit()) {
            throw new BadInput(TEXT.get("windowLimit", aggregation.title(), Messages.count(aggregation.windowLimit())));
        }
        try {
            IntStream.range(0, schedule.values)
                    .forEach(i -> aggregation.check(schedule.element(i).value()));
        } catch (BadInput unfit) {
            throw unfit.at(name, 0);
        }
        return schedule;
    }

    Schedule worstFor(Algorithm target, ValueType type, int window, int count) {
        return sliding(worst(target, type, window, count), window);
    }

    Dataset data() {
        return requireNonNull(data);
    }

    Rolling rolling(Workload workload) {
        return new Rolling(aggregation, workload.size());
    }

    /** The workload as a scenario, for the inputs that have pops of their own; null for the others. */
    @Nullable
    Scenario script(Workload workload) {
        BenchInput input = plan.input(workload.input());
        if (input.is(BenchInput.BURSTS)) {
            return new HardInput.Bursts().script(plan.settings(), workload.generatedWindow(), plan.elements());
        }
        return input.is(BenchInput.SCENARIO)
                ? plan.settings()
                        .withWindow(workload.size())
                        .withCommands(ScenarioReader.read(input.content(), input.name())
                                .commands())
                : null;
    }

    /** The values of a generated input. */
    double[] numbers(Workload workload, Contender contender) {
        BenchInput input = plan.input(workload.input());
        InputShape shape = input.shape();
        if (shape == null) {
            // The user's code has no worst case that we know of, so it gets that of its nearest relative.
            String relative = aggregation.is(Trait.SELECTIVE) ? "deque" : "running";
            Algorithm target = input.is(BenchInput.WORST)
                    ? AlgorithmCatalogue.find(contender.own() ? relative : contender.id())
                    : input.target();
            return worst(target, workload.type(), workload.generatedWindow(), plan.elements());
        }
        double[] numbers = shape.generate(plan.elements(), plan.seed());
        if (shape == InputShape.PRICES && workload.type() != ValueType.DOUBLE) {
            Arrays.setAll(numbers, i -> Math.rint(100 * numbers[i]));
        } else if (shape != InputShape.PRICES && takesFractions(workload.type())) {
            Arrays.setAll(numbers, i -> numbers[i] / 10);
        }
        return numbers;
    }

    /** Whole numbers never round, so an aggregation that can round is given tenths. */
    boolean takesFractions(ValueType type) {
        return type == ValueType.DOUBLE
                && plan.numbers() != NumberType.INTEGER
                && (aggregation.reference() != null || aggregation instanceof FormulaAggregation);
    }

    private double[] worst(Algorithm target, ValueType type, int window, int count) {
        double[] numbers = target.worstCase(aggregation, window, count);
        if (type != ValueType.DOUBLE || plan.numbers() == NumberType.INTEGER) {
            Arrays.setAll(numbers, i -> Math.min(numbers[i], LARGEST_WHOLE));
        }
        return numbers;
    }

    private Schedule sliding(double[] numbers, int window) {
        NumberType type = plan.numbers();
        return Schedule.sliding(numbers.length, window, i -> type.of(numbers[i]));
    }
}
