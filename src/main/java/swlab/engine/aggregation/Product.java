package swlab.engine.aggregation;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.ProductReference;
import swlab.engine.exact.Reference;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The product. A float product overflows; an exact one grows with the window, so it has limits. */
public final class Product extends LabAggregation<Value> {
    private static final int MOST_DIGITS = 20;
    private static final BigInteger TOO_LARGE = BigInteger.TEN.pow(MOST_DIGITS);

    private final NumberType numbers;
    private final Value one;

    public Product(NumberType numbers) {
        super("product", Trait.COMMUTATIVE);
        this.numbers = numbers;
        this.one = numbers.of(1);
    }

    @Override
    public Value empty() {
        return one;
    }

    @Override
    public Value unit(Element element) {
        return element.value();
    }

    @Override
    public Value combine(Value older, Value newer) {
        return older instanceof Value.Whole a && newer instanceof Value.Whole b
                ? new Value.Whole(a.number().multiply(b.number()))
                : numbers.of(older.asDouble() * newer.asDouble());
    }

    @Override
    public Value finalize(Value product) {
        return product;
    }

    @Override
    public String show(Value product) {
        return product.text();
    }

    @Override
    public String operator() {
        return "×";
    }

    @Override
    public @Nullable Reference reference() {
        return numbers == NumberType.INTEGER ? null : new ProductReference(numbers);
    }

    @Override
    public boolean roundsIntegers() {
        return numbers != NumberType.INTEGER;
    }

    @Override
    public int windowLimit() {
        return numbers == NumberType.INTEGER ? 200 : super.windowLimit();
    }

    @Override
    public int weight(int windowSize) {
        return numbers == NumberType.INTEGER ? 4 + windowSize : 1;
    }

    @Override
    public void check(Value value) {
        if (value instanceof Value.Whole whole && whole.number().abs().compareTo(TOO_LARGE) >= 0) {
            throw new BadInput(TEXT.get("product.tooLarge", BadInput.quote(value.text()), MOST_DIGITS));
        }
    }
}
