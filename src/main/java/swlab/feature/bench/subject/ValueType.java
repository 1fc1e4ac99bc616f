package swlab.feature.bench.subject;

import java.util.Arrays;

/** The five column types of the DataFusion comparison. */
public enum ValueType implements Identified {
    LONG(24),
    DOUBLE(24),
    TIMESTAMP(24),
    DECIMAL(40),
    STRING(56);

    private final int bytes;

    ValueType(int bytes) {
        this.bytes = bytes;
    }

    /** About what one value takes on the heap. */
    public int bytes() {
        return bytes;
    }

    public boolean adds() {
        return this != TIMESTAMP && this != STRING;
    }

    /** The values that stand for some whole numbers, in the same order. */
    public Object[] box(long[] numbers) {
        Arithmetic<?> arithmetic = arithmetic();
        Object[] values = new Object[numbers.length];
        Arrays.setAll(values, i -> arithmetic.of(numbers[i]));
        return values;
    }

    Arithmetic<?> arithmetic() {
        return switch (this) {
            case LONG -> new Arithmetic.Longs();
            case DOUBLE -> new Arithmetic.Doubles();
            case TIMESTAMP -> new Arithmetic.Timestamps();
            case DECIMAL -> new Arithmetic.Decimals();
            case STRING -> new Arithmetic.Strings();
        };
    }
}
