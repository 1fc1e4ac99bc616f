package swlab.engine.aggregation;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Fraction;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** With exact integers nothing cancels, so the mean and M2 follow from a sum and a sum of squares. */
final class WholeSpread extends Spread<WholeSpread.Sums> {
    record Sums(int count, BigInteger sum, BigInteger squares) {}

    private static final Sums NONE = new Sums(0, BigInteger.ZERO, BigInteger.ZERO);

    WholeSpread(boolean root) {
        super(NumberType.INTEGER, root);
    }

    @Override
    public Sums empty() {
        return NONE;
    }

    @Override
    public Sums unit(Element element) {
        BigInteger number = ((Value.Whole) element.value()).number();
        return new Sums(1, number, number.multiply(number));
    }

    @Override
    public Sums combine(Sums older, Sums newer) {
        return new Sums(
                older.count() + newer.count(),
                older.sum().add(newer.sum()),
                older.squares().add(newer.squares()));
    }

    @Override
    public Sums subtract(Sums whole, Sums oldest) {
        return new Sums(
                whole.count() - oldest.count(),
                whole.sum().subtract(oldest.sum()),
                whole.squares().subtract(oldest.squares()));
    }

    @Override
    public @Nullable Value finalize(Sums sums) {
        if (sums.count() < 2) {
            return null;
        }
        Fraction variance = exactM2(sums).over(sums.count() - 1L);
        return root ? variance.roundRoot(numbers) : variance.round(numbers);
    }

    @Override
    public int weight(int windowSize) {
        return 3;
    }

    @Override
    int count(Sums sums) {
        return sums.count();
    }

    @Override
    Value mean(Sums sums) {
        return Fraction.of(sums.sum()).over(Math.max(1, sums.count())).round(numbers);
    }

    @Override
    Value m2(Sums sums) {
        return exactM2(sums).round(numbers);
    }

    private static Fraction exactM2(Sums sums) {
        BigInteger scaled = sums.squares().multiply(BigInteger.valueOf(sums.count()));
        return Fraction.of(scaled.subtract(sums.sum().multiply(sums.sum()))).over(Math.max(1, sums.count()));
    }
}
