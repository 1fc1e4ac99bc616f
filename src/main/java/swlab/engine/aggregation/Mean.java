package swlab.engine.aggregation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Fraction;
import swlab.engine.exact.Reference;
import swlab.engine.exact.SumReference;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The mean, carried as a sum and a count because means cannot be combined. */
public final class Mean extends LabAggregation<Mean.Total> {
    public record Total(Value sum, int count) {}

    private final NumberType numbers;

    public Mean(NumberType numbers) {
        super("mean", Trait.INVERTIBLE, Trait.COMMUTATIVE);
        this.numbers = numbers;
    }

    @Override
    public Total empty() {
        return new Total(numbers.of(0), 0);
    }

    @Override
    public Total unit(Element element) {
        return new Total(element.value(), 1);
    }

    @Override
    public Total combine(Total older, Total newer) {
        return new Total(numbers.add(older.sum(), newer.sum()), older.count() + newer.count());
    }

    @Override
    public Total subtract(Total whole, Total oldest) {
        return new Total(numbers.subtract(whole.sum(), oldest.sum()), whole.count() - oldest.count());
    }

    @Override
    public @Nullable Value finalize(Total total) {
        if (total.count() == 0) {
            return null;
        }
        return total.sum() instanceof Value.Whole whole
                ? Fraction.of(whole.number()).over(total.count()).round(numbers)
                : numbers.of(total.sum().asDouble() / total.count());
    }

    @Override
    public String show(Total total) {
        return tuple(total.sum(), new Value.Whole(total.count()));
    }

    @Override
    public Object json(Total total) {
        return new NamedFields(Map.of("sum", total.sum(), "count", total.count()), () -> show(total));
    }

    @Override
    public String operator() {
        return "+";
    }

    @Override
    public List<Value> addends(Total left, Total right, boolean subtracts) {
        return List.of(left.sum(), right.sum());
    }

    @Override
    public Reference reference() {
        return new SumReference((sum, count) ->
                count == 0 ? null : sum.isFinite() ? sum.fraction().over(count).round(numbers) : sum.round(numbers));
    }
}
