package swlab.engine.value;

import java.math.BigInteger;
import java.util.Locale;

/** The kind of number a scenario computes with. Operands must be of this type. */
public enum NumberType {
    DOUBLE,
    FLOAT,
    INTEGER;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The nearest number of this type. */
    public Value of(double number) {
        return switch (this) {
            case DOUBLE -> new Value.Real(number);
            case FLOAT -> new Value.Single((float) number);
            case INTEGER -> new Value.Whole(Math.round(number));
        };
    }

    public Value add(Value a, Value b) {
        return switch (this) {
            case DOUBLE -> new Value.Real(a.asDouble() + b.asDouble());
            case FLOAT -> new Value.Single((float) a.asDouble() + (float) b.asDouble());
            case INTEGER -> new Value.Whole(whole(a).add(whole(b)));
        };
    }

    public Value subtract(Value a, Value b) {
        return switch (this) {
            case DOUBLE -> new Value.Real(a.asDouble() - b.asDouble());
            case FLOAT -> new Value.Single((float) a.asDouble() - (float) b.asDouble());
            case INTEGER -> new Value.Whole(whole(a).subtract(whole(b)));
        };
    }

    private static BigInteger whole(Value value) {
        return ((Value.Whole) value).number();
    }
}
