package swlab.engine.aggregation;

import java.util.List;
import swlab.engine.exact.Reference;
import swlab.engine.exact.SumReference;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The plain sum, rounded at every step as the number type dictates. */
public final class Sum extends LabAggregation<Value> {
    private final NumberType numbers;
    private final Value zero;

    public Sum(NumberType numbers) {
        super("sum", Trait.INVERTIBLE, Trait.COMMUTATIVE);
        this.numbers = numbers;
        this.zero = numbers.of(0);
    }

    @Override
    public Value empty() {
        return zero;
    }

    @Override
    public Value unit(Element element) {
        return element.value();
    }

    @Override
    public Value combine(Value older, Value newer) {
        return numbers.add(older, newer);
    }

    @Override
    public Value subtract(Value whole, Value oldest) {
        return numbers.subtract(whole, oldest);
    }

    @Override
    public Value finalize(Value sum) {
        return sum;
    }

    @Override
    public String show(Value sum) {
        return sum.text();
    }

    @Override
    public String operator() {
        return "+";
    }

    @Override
    public List<Value> addends(Value left, Value right, boolean subtracts) {
        return List.of(left, right);
    }

    @Override
    public Reference reference() {
        return new SumReference((sum, count) -> sum.round(numbers));
    }
}
