package swlab.engine.lane.compensated;

import static java.util.Objects.requireNonNull;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Mean;
import swlab.engine.aggregation.Sum;
import swlab.engine.lane.Constructors;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.CompensatedSum;
import swlab.window.Inspector;
import swlab.window.Trace;
import swlab.window.Watchable;

/** A compensated sum of doubles, as a window over the lab's values that gives their sum or their mean. */
public final class Compensated<A> implements Watchable<Element, A, Value> {
    private static final Messages TEXT = Messages.of(Compensated.class);

    private final CompensatedSum sum;
    private final NumberType numbers;
    private final boolean mean;

    private Compensated(CompensatedSum sum, NumberType numbers, boolean mean) {
        this.sum = sum;
        this.numbers = numbers;
        this.mean = mean;
    }

    public static <A> Compensated<A> of(Constructors.OfSum constructor, CountingAggregation<A> meter, Trace trace) {
        NumberType numbers = numbersOf(meter.aggregation());
        Trace counting = new Trace((step, detail) -> {
            if (adds(step)) {
                meter.countCombine();
            }
            trace.at(step, detail);
        });
        return new Compensated<>(
                constructor.create(numbers == NumberType.FLOAT ? x -> (float) x : x -> x, counting),
                numbers,
                meter.aggregation() instanceof Mean);
    }

    /** Why an aggregation cannot be compensated, or null if it can. */
    public static @Nullable String refusal(LabAggregation<?> aggregation) {
        return !(aggregation instanceof Sum || aggregation instanceof Mean)
                ? TEXT.get("needs.sum", aggregation.title())
                : numbersOf(aggregation) == NumberType.INTEGER ? TEXT.get("needs.floats") : null;
    }

    /** The type that a sum or a mean adds in. */
    public static NumberType numbersOf(LabAggregation<?> aggregation) {
        Object zero = aggregation instanceof Mean mean ? mean.empty().sum() : aggregation.empty();
        return Stream.of(NumberType.values())
                .filter(type -> type.of(0).equals(zero))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a step adds a value to the sum, which counts as one combine. */
    static boolean adds(String step) {
        return step.endsWith("ADD");
    }

    static @Nullable Value result(NumberType numbers, boolean mean, double total, int count) {
        return !mean ? numbers.of(total) : count == 0 ? null : numbers.of(total / count);
    }

    @Override
    public void push(Element value) {
        sum.push(value.number());
    }

    @Override
    public void pop() {
        sum.pop();
    }

    @Override
    public @Nullable Value eval() {
        return result(numbers, mean, requireNonNull(sum.eval()), size());
    }

    @Override
    public int size() {
        return sum.size();
    }

    @Override
    public void inspect(Inspector<Element, A> inspector) {
        sum.inspect(inspector);
    }

    @Override
    public void copyFrom(Watchable<Element, A, Value> other) {
        sum.copyFrom(((Compensated<A>) other).sum);
    }
}
