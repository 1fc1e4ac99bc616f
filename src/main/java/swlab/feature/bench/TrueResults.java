package swlab.feature.bench;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregations;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Reference;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.feature.csv.Gap;
import swlab.feature.data.fast.DoubleWindow;
import swlab.feature.data.fast.FastWindows;
import swlab.window.TwoStack;
import swlab.window.Window;

/** The true result of every row of a schedule, to which each contender's results are held. */
final class TrueResults {
    /** Stands for no result. A word is kept as its hash code, because a million long words would not fit in memory. */
    private static final double NONE = Gap.VALUE;

    private final Schedule schedule;
    private final double[] results;
    private final NumberType numbers;
    private final boolean approximate;
    private final String name;
    private final BitSet recomputed = new BitSet();
    private boolean groupingMatters;
    private double[] scales = {};

    /**
     * From the aggregation's exact reference. One without a reference gets the results of two stacks, of which one in
     * each window's worth of rows is recomputed. If the two differ, only the recomputed rows count.
     */
    <A> TrueResults(Schedule schedule, LabAggregation<A> aggregation, NumberType numbers) {
        this.schedule = schedule;
        this.numbers = numbers;
        this.name = aggregation.name();
        this.results = new double[schedule.rowEnds.length];
        this.approximate = aggregation.is(Trait.APPROXIMATE);
        Reference exact = exact(aggregation);
        Reference reference = exact == null ? twoStacks(aggregation) : exact;
        int pushed = 0;
        int popped = 0;
        int row = 0;
        for (byte step : schedule.steps) {
            switch (step) {
                case Passes.PUSH -> reference.add(schedule.element(pushed++));
                case Passes.POP -> reference.remove(schedule.element(popped++));
                default -> {
                    Cancellation.check();
                    results[row] = number(reference.result());
                    if (exact == null && (row + 1) % (schedule.largestWindow + 1) == 0) {
                        recompute(aggregation, row, popped, pushed);
                    }
                    row++;
                }
            }
        }
    }

    /** The sum of {@code swlab run} is as exact as the aggregation's reference, and many times as fast. */
    private <A> @Nullable Reference exact(LabAggregation<A> aggregation) {
        DoubleWindow sum = name.equals("sum") && numbers == NumberType.DOUBLE ? FastWindows.create(name) : null;
        return sum == null
                ? aggregation.reference()
                : new Sliding(
                        element -> sum.push(element.number()),
                        sum::pop,
                        () -> new Value.Real(sum.size() == 0 ? 0 : sum.eval()));
    }

    private static <A> Reference twoStacks(LabAggregation<A> aggregation) {
        Window<Element, Value> stacks = new TwoStack<>(aggregation);
        return new Sliding(stacks::push, stacks::pop, stacks::eval);
    }

    private record Sliding(Consumer<Element> push, Runnable pop, Supplier<@Nullable Value> eval) implements Reference {
        @Override
        public void add(Element newest) {
            push.accept(newest);
        }

        @Override
        public void remove(Element oldest) {
            pop.run();
        }

        @Override
        public @Nullable Value result() {
            return eval.get();
        }
    }

    /** The relative error of a result. Where the true result is 0, it is relative to the size of the window's values. */
    double error(int row, @Nullable Value result) {
        double got = number(result);
        double wanted = results[row];
        boolean bothNaN = Double.isNaN(got) && Double.isNaN(wanted) && Gap.is(got) == Gap.is(wanted);
        if (got == wanted || bothNaN || (groupingMatters && !recomputed.get(row))) {
            return 0;
        }
        double error = Math.abs(got - wanted) / (wanted == 0 ? scale(row) : Math.abs(wanted));
        return Double.isNaN(error) || result instanceof Value.Word ? Double.POSITIVE_INFINITY : error;
    }

    /** Only for a result with an {@link #error}. */
    ResultErrors.Kind judge(int row, @Nullable Value result) {
        if (approximate) {
            return ResultErrors.Kind.ESTIMATE;
        }
        boolean rounds = result instanceof Value.Real || result instanceof Value.Single;
        double tolerance = numbers == NumberType.FLOAT ? 1e-4 : 1e-9;
        double distance = Math.abs(number(result) - results[row]);
        return rounds && (distance <= tolerance * Math.abs(results[row]) || distance <= tolerance * scale(row) / 1e4)
                ? ResultErrors.Kind.ROUNDING
                : ResultErrors.Kind.WRONG;
    }

    private <A> void recompute(LabAggregation<A> aggregation, int row, int from, int to) {
        A aggregate = aggregation.empty();
        for (int arrival = from; arrival < to; arrival++) {
            aggregate = aggregation.combine(aggregate, aggregation.unit(schedule.element(arrival)));
        }
        Value result = aggregation.finalize(aggregate);
        recomputed.set(row);
        groupingMatters |= error(row, result) > 0 && judge(row, result) == ResultErrors.Kind.WRONG;
        results[row] = number(result);
    }

    /** The sum of the magnitudes in a row's window, as far as rounding at that size can reach the result. */
    private double scale(int row) {
        if (scales.length == 0) {
            scales = new double[results.length];
            Window<Double, Double> sum = new TwoStack<>(Aggregations.of(0.0, Double::sum));
            int pushed = 0;
            int rows = 0;
            for (byte step : schedule.steps) {
                switch (step) {
                    case Passes.PUSH ->
                        sum.push(Math.abs(schedule.element(pushed++).number()));
                    case Passes.POP -> sum.pop();
                    default -> scales[rows++] = requireNonNull(sum.eval());
                }
            }
        }
        return switch (name) {
            case "product" -> 0;
            // A variance squares the rounding of its mean.
            case "variance" -> scales[row] * scales[row] * Math.ulp(1.0);
            default -> scales[row];
        };
    }

    private static double number(@Nullable Value result) {
        if (result == null) {
            return NONE;
        }
        return result instanceof Value.Word word ? word.text().hashCode() : result.asDouble();
    }
}
