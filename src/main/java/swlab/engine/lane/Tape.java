package swlab.engine.lane;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * The whole stream, past and future.
 *
 * @param longestText the length of the longest value in a sample of the stream, so that layouts based on it hold still
 * @param hasWords whether aggregates can hold text, whose digits must not be rounded
 * @param endWhenPopped for an arrival number, how many values had arrived by the time it left
 * @param judge holds a result after a number of operations to the true one
 */
public record Tape(
        List<Element> elements,
        int largestWindow,
        int longestText,
        boolean hasWords,
        IntUnaryOperator endWhenPopped,
        Judge judge) {
    /** Compares a result with the true one. If that is not known, every result passes. */
    public interface Judge {
        Accuracy after(int operation, @Nullable Value result);
    }

    private static final int SAMPLED = 64;

    public static Tape of(Operations operations, LabAggregation<?> aggregation, Judge judge) {
        List<Element> elements = operations.elements();
        boolean takesWords = aggregation.is(Trait.WORDS) || aggregation.is(Trait.SORTS_WORDS);
        boolean hasWords = aggregation.is(Trait.AS_TYPED)
                || (takesWords && elements.stream().anyMatch(each -> each.value() instanceof Value.Word));
        return new Tape(
                elements,
                operations.largestWindow(),
                longestTextIn(elements),
                hasWords,
                arrival -> operations.end(operations.popOf(arrival)),
                judge);
    }

    private static int longestTextIn(List<Element> elements) {
        int stride = 1 + elements.size() / SAMPLED;
        return IntStream.iterate(elements.size() - 1, i -> i >= 0, i -> i - stride)
                .map(i -> elements.get(i).text().length())
                .max()
                .orElse(1);
    }

    public Element get(int arrival) {
        return elements.get(arrival);
    }
}
