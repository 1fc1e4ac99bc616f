package swlab.engine.exact;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The sample variance or its root. Without rounding, the textbook (nΣx² − (Σx)²) / (n(n − 1)) is safe. */
public final class VarianceReference implements Reference {
    private final ExactSum sum = new ExactSum();
    private final ExactSum squares = new ExactSum();
    private final NumberType numbers;
    private final boolean root;
    private int count;

    public VarianceReference(NumberType numbers, boolean root) {
        this.numbers = numbers;
        this.root = root;
    }

    @Override
    public void add(Element newest) {
        change(newest.value(), 1);
    }

    @Override
    public void remove(Element oldest) {
        change(oldest.value(), -1);
    }

    @Override
    public @Nullable Value result() {
        if (count < 2) {
            return null;
        }
        if (!sum.isFinite()) {
            return numbers.of(Double.NaN);
        }
        Fraction total = sum.fraction();
        Fraction variance = squares.fraction()
                .times(Fraction.of(BigInteger.valueOf(count)))
                .minus(total.times(total))
                .over(count * (count - 1L));
        return root ? variance.roundRoot(numbers) : variance.round(numbers);
    }

    private void change(Value value, int sign) {
        sum.add(value, sign);
        squares.addSquare(value, sign);
        count += sign;
    }
}
