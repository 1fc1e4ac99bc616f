package swlab.engine.mistake;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.Window;

/**
 * A mistake as an exercise's solution would make it, on plain numbers.
 *
 * @param pushesFirst whether its loop adds the new value before it removes the old one
 */
public record MistakeRun(Mistake mistake, LabAggregation<?> aggregation, boolean pushesFirst) {
    /** Every way to get an aggregation such as "max" wrong, likeliest first. */
    public static List<MistakeRun> all(String aggregation) {
        return all(AggregationCatalogue.find(aggregation, NumberType.DOUBLE));
    }

    public static List<MistakeRun> all(LabAggregation<?> aggregation) {
        return Stream.of(Mistake.values())
                .filter(mistake -> mistake.spoils(aggregation))
                .flatMap(mistake -> Stream.of(false, true)
                        .filter(pushesFirst ->
                                !pushesFirst || !mistake.original().equals("recompute"))
                        .map(pushesFirst -> new MistakeRun(mistake, aggregation, pushesFirst)))
                .toList();
    }

    /** Its results for the full windows of k values; null if it breaks down, as a program would by crashing. */
    public @Nullable List<Double> slide(double[] values, int k) {
        Window<Double, Double> queue = queue();
        List<Double> results = new ArrayList<>();
        try {
            for (int i = 0; i < values.length; i++) {
                if (i >= k && !pushesFirst) {
                    queue.pop();
                }
                queue.push(values[i]);
                if (i >= k && pushesFirst) {
                    queue.pop();
                }
                Double result = i >= k - 1 ? queue.eval() : null;
                if (result != null) {
                    results.add(result);
                } else if (i >= k - 1 && mistake != Mistake.MISSES_FIRST && mistake != Mistake.MISSES_LAST) {
                    return null;
                }
            }
        } catch (NoSuchElementException brokeDown) {
            return null;
        }
        return results;
    }

    /** A fresh queue. It throws {@link NoSuchElementException} if it breaks down, and gives null for no result. */
    public Window<Double, Double> queue() {
        Window<Element, Value> window = mistake.open(aggregation);
        return new Window<>() {
            private int arrivals;

            @Override
            public void push(Double x) {
                window.push(new Element(arrivals++, new Value.Real(x)));
            }

            @Override
            public void pop() {
                window.pop();
            }

            @Override
            public @Nullable Double eval() {
                Value result = window.eval();
                return result == null ? null : result.asDouble();
            }

            @Override
            public int size() {
                return window.size();
            }
        };
    }
}
