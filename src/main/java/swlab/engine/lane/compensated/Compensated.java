package swlab.engine.lane.compensated;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.Window;

/** A compensated sum of doubles, as a window over the lab's values that gives their sum or their mean. */
public record Compensated<S extends Window<Double, Double>>(S sum, NumberType numbers, boolean mean)
        implements Window<Element, Value> {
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
        return result(requireNonNull(sum.eval()), size());
    }

    @Override
    public int size() {
        return sum.size();
    }

    public Compensated<S> with(S other) {
        return new Compensated<>(other, numbers, mean);
    }

    @Nullable
    Value result(double total, int count) {
        return !mean ? numbers.of(total) : count == 0 ? null : numbers.of(total / count);
    }
}
