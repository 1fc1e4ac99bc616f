package swlab.engine.playback;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.exact.Magnitudes;
import swlab.engine.exact.SlidingMagnitudes;
import swlab.engine.lane.RecentResults;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * Judges results at any point of a run. For a point just ahead it slides its sums on, and otherwise it starts afresh.
 */
public final class Referee {
    private static final Set<String> PLAIN_SUMS = Set.of("sum", "sum-kahan", "mean");

    /** Adding up a larger window in decimal would slow down a seek, and nobody checks such a sum by hand. */
    private static final int LARGEST_ON_PAPER = 10_000;

    private record Contents(Magnitudes magnitudes, @Nullable BigDecimal onPaper) {}

    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private final boolean addsOnPaper;
    private final RecentResults<Contents> recent = new RecentResults<>();
    private final SlidingMagnitudes magnitudes;
    private BigDecimal sum = BigDecimal.ZERO;
    private int done;

    public Referee(LabAggregation<?> aggregation, Operations operations) {
        this.aggregation = aggregation;
        this.operations = operations;
        this.magnitudes = new SlidingMagnitudes(
                arrival -> operations.elements().get(arrival).number());
        this.addsOnPaper = PLAIN_SUMS.contains(aggregation.name()) && operations.largestWindow() <= LARGEST_ON_PAPER;
    }

    /** Compares the result after an operation with the true one, or with that of another lane. */
    public Accuracy judge(int operation, @Nullable Value result, @Nullable Value exact) {
        boolean rounds = (exact instanceof Value.Real || exact instanceof Value.Single)
                && Double.isFinite(exact.asDouble())
                && !aggregation.is(Trait.SELECTIVE);
        if (!rounds) {
            return new Accuracy(result, exact, 0, null);
        }
        Contents window = recent.get(operation);
        if (window == null) {
            window = recent.put(operation, moveTo(operation));
        }
        return new Accuracy(
                result, exact, Accuracy.allowance(window.magnitudes(), aggregation.name(), exact), window.onPaper());
    }

    private synchronized Contents moveTo(int target) {
        Magnitudes window = magnitudes.of(operations.first(target), operations.end(target));
        if (!addsOnPaper) {
            return new Contents(window, null);
        }
        sum = target >= done && target - done <= window.count()
                ? sum.add(written(operations.end(done), operations.end(target)))
                        .subtract(written(operations.first(done), operations.first(target)))
                : written(operations.first(target), operations.end(target));
        done = target;
        return new Contents(window, onPaper(window.count()));
    }

    /** Returns the sum or mean as a reader would work it out in decimal, or null for a mean whose digits do not end. */
    private @Nullable BigDecimal onPaper(int count) {
        if (!aggregation.name().equals("mean") || count == 0) {
            return sum;
        }
        BigDecimal divisor = BigDecimal.valueOf(count);
        BigDecimal mean = sum.divide(divisor, MathContext.DECIMAL128);
        return mean.multiply(divisor).compareTo(sum) == 0 ? mean : null;
    }

    /** The sum of the finite values in a range of arrivals, each taken as it is written. */
    private BigDecimal written(int from, int to) {
        BigDecimal total = BigDecimal.ZERO;
        for (Element element : operations.elements().subList(from, to)) {
            if (Double.isFinite(element.number())) {
                total = total.add(new BigDecimal(element.value().text()));
            }
        }
        return total;
    }
}
