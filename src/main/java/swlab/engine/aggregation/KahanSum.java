package swlab.engine.aggregation;

import java.util.List;
import java.util.Map;
import swlab.engine.exact.Reference;
import swlab.engine.exact.SumReference;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/**
 * A sum that also keeps what its additions rounded away. Two such pairs can be combined, so any algorithm can use it.
 */
final class KahanSum extends LabAggregation<KahanSum.Pair> {
    public record Pair(Value sum, double lost) {}

    private final NumberType numbers;
    private final Pair zero;

    KahanSum(NumberType numbers) {
        super("sum-kahan", Trait.INVERTIBLE, Trait.COMMUTATIVE);
        this.numbers = numbers;
        this.zero = new Pair(numbers.of(0), 0);
    }

    @Override
    public Pair empty() {
        return zero;
    }

    @Override
    public Pair unit(Element element) {
        return new Pair(element.value(), 0);
    }

    @Override
    public Pair combine(Pair older, Pair newer) {
        Value sum = numbers.add(older.sum(), newer.sum());
        // The correction of an infinite sum would be Infinity − Infinity, and turn it into NaN.
        if (numbers == NumberType.INTEGER || !Double.isFinite(sum.asDouble())) {
            return new Pair(sum, 0);
        }
        double a = older.sum().asDouble();
        double b = newer.sum().asDouble();
        double lost = Math.abs(a) >= Math.abs(b) ? (a - sum.asDouble()) + b : (b - sum.asDouble()) + a;
        return new Pair(sum, Rounding.to(numbers, lost + Rounding.to(numbers, older.lost() + newer.lost())));
    }

    @Override
    public Pair subtract(Pair whole, Pair oldest) {
        return combine(whole, new Pair(numbers.subtract(zero.sum(), oldest.sum()), -oldest.lost()));
    }

    @Override
    public Value finalize(Pair pair) {
        return pair.lost() == 0 ? pair.sum() : numbers.add(pair.sum(), numbers.of(pair.lost()));
    }

    @Override
    public String show(Pair pair) {
        return pair.lost() == 0 ? pair.sum().text() : tuple(pair.sum(), numbers.of(pair.lost()));
    }

    @Override
    public Object json(Pair pair) {
        return new NamedFields(Map.of("sum", pair.sum(), "lost", numbers.of(pair.lost())), () -> show(pair));
    }

    @Override
    public String operator() {
        return "+";
    }

    @Override
    public List<Value> addends(Pair left, Pair right, boolean subtracts) {
        return List.of(left.sum(), right.sum());
    }

    @Override
    public Reference reference() {
        return new SumReference((sum, count) -> sum.round(numbers));
    }
}
