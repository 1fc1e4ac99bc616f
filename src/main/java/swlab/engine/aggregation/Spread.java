package swlab.engine.aggregation;

import java.util.Map;
import swlab.engine.exact.Reference;
import swlab.engine.exact.VarianceReference;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The sample variance or standard deviation, shown as (count, mean, M2). M2 sums the squared distances from the mean. */
public abstract class Spread<A> extends LabAggregation<A> {
    final NumberType numbers;
    final boolean root;

    Spread(NumberType numbers, boolean root) {
        super(root ? "stddev" : "variance", Trait.INVERTIBLE, Trait.COMMUTATIVE);
        this.numbers = numbers;
        this.root = root;
    }

    public static Spread<?> variance(NumberType numbers) {
        return of(numbers, false);
    }

    public static Spread<?> stddev(NumberType numbers) {
        return of(numbers, true);
    }

    private static Spread<?> of(NumberType numbers, boolean root) {
        return numbers == NumberType.INTEGER ? new WholeSpread(root) : new FloatSpread(numbers, root);
    }

    abstract int count(A aggregate);

    abstract Value mean(A aggregate);

    abstract Value m2(A aggregate);

    @Override
    public final String show(A aggregate) {
        return tuple(new Value.Whole(count(aggregate)), mean(aggregate), m2(aggregate));
    }

    @Override
    public final Object json(A aggregate) {
        return new NamedFields(
                Map.of("count", count(aggregate), "mean", mean(aggregate), "m2", m2(aggregate)), () -> show(aggregate));
    }

    @Override
    public final String operator() {
        return COMBINE_SIGN;
    }

    @Override
    public final Reference reference() {
        return new VarianceReference(numbers, root);
    }
}
