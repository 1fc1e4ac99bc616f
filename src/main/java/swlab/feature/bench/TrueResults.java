package swlab.feature.bench;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Magnitudes;
import swlab.engine.exact.Reference;
import swlab.engine.exact.SlidingMagnitudes;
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

    /** A digest's estimate depends on the order of merging, so code may be this many times as far off as ours is. */
    private static final int ORDER_MARGIN = 3;

    private final Schedule schedule;
    private final LabAggregation<?> aggregation;
    private final double[] results;
    private final NumberType numbers;
    private final boolean approximate;
    private final String name;
    private final BitSet recomputed = new BitSet();
    private boolean groupingMatters;
    private final SlidingMagnitudes magnitudes;

    /** By row: the arrivals in its window. */
    private final int[] firsts;

    private final int[] ends;

    /** By row: how far a rightly used sketch may be from the true result. It is worked out when first needed. */
    private double @Nullable [] leeway;

    /**
     * From the aggregation's exact reference. One without a reference gets the results of two stacks, of which one in
     * each window's worth of rows is recomputed. If the two differ, only the recomputed rows count.
     */
    <A> TrueResults(Schedule schedule, LabAggregation<A> aggregation, NumberType numbers) {
        this(schedule, aggregation, numbers, exact(aggregation, numbers));
    }

    private <A> TrueResults(
            Schedule schedule, LabAggregation<A> aggregation, NumberType numbers, @Nullable Reference exact) {
        this.schedule = schedule;
        this.aggregation = aggregation;
        this.numbers = numbers;
        this.magnitudes =
                new SlidingMagnitudes(arrival -> schedule.element(arrival).number());
        this.name = aggregation.name();
        this.results = new double[schedule.rowEnds.length];
        this.firsts = new int[results.length];
        this.ends = new int[results.length];
        this.approximate = aggregation.is(Trait.APPROXIMATE);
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
                    firsts[row] = popped;
                    ends[row] = pushed;
                    if (exact == null && (row + 1) % (schedule.largestWindow + 1) == 0) {
                        recompute(aggregation, row, popped, pushed);
                    }
                    row++;
                }
            }
        }
    }

    /** The sum of {@code swlab run} is as exact as the aggregation's reference, and many times as fast. */
    private static <A> @Nullable Reference exact(LabAggregation<A> aggregation, NumberType numbers) {
        String name = aggregation.name();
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
        double distance = Math.abs(number(result) - results[row]);
        boolean single = numbers == NumberType.FLOAT;
        // Most errors are in the last bits of the result itself, and then the window need not be looked at.
        return rounds
                        && (distance <= Magnitudes.EMPTY.allowance(name, results[row], single)
                                || distance <= magnitudes(row).allowance(name, results[row], single))
                ? ResultErrors.Kind.ROUNDING
                : ResultErrors.Kind.WRONG;
    }

    /** Whether a sketch's result is further from the true one than the sketch itself can account for. */
    boolean isBeyondSketch(int row, @Nullable Value result) {
        if (leeway == null) {
            double[] estimates = new TrueResults(schedule, aggregation, numbers, null).results;
            double[] distances = new double[results.length];
            Arrays.setAll(distances, each -> Math.abs(estimates[each] - results[each]));
            if (!name.equals("distinct")) {
                double largest =
                        Arrays.stream(distances).filter(Double::isFinite).max().orElse(0);
                Arrays.fill(distances, ORDER_MARGIN * largest);
            }
            leeway = distances;
        }
        return !(Math.abs(number(result) - results[row]) <= leeway[row]);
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
        double total = magnitudes(row).total();
        return switch (name) {
            case "product" -> 0;
            // A variance squares the rounding of its mean.
            case "variance" -> total * total * Math.ulp(1.0);
            default -> total;
        };
    }

    private Magnitudes magnitudes(int row) {
        return magnitudes.of(firsts[row], ends[row]);
    }

    private static double number(@Nullable Value result) {
        if (result == null) {
            return NONE;
        }
        return result instanceof Value.Word word ? word.text().hashCode() : result.asDouble();
    }
}
