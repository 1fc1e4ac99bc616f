package swlab.engine.aggregation;

import java.math.BigDecimal;
import java.math.BigInteger;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** An exact aggregation of whole numbers, of whichever number type, whose identity is 0. */
abstract class WholeAggregation extends LabAggregation<BigInteger> {
    WholeAggregation(String id) {
        super(id, Trait.COMMUTATIVE);
    }

    @Override
    public final BigInteger empty() {
        return BigInteger.ZERO;
    }

    @Override
    public BigInteger unit(Element element) {
        if (element.value() instanceof Value.Whole whole) {
            return whole.number();
        }
        check(element.value());
        double number = element.number();
        return Math.abs(number) < 0x1p63 ? BigInteger.valueOf((long) number) : new BigDecimal(number).toBigInteger();
    }

    @Override
    public final Value finalize(BigInteger number) {
        return new Value.Whole(number);
    }

    @Override
    public final void check(Value value) {
        double number = value.asDouble();
        if (!(value instanceof Value.Whole) && !(Double.isFinite(number) && number == Math.rint(number))) {
            throw new BadInput(TEXT.get("notWhole", BadInput.quote(value.text()), title()));
        }
    }
}
