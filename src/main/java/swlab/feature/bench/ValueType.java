package swlab.feature.bench;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** The five column types of the DataFusion comparison. A value of any type but double stands for a whole number. */
public enum ValueType implements Identified {
    LONG,
    DOUBLE,
    TIMESTAMP,
    DECIMAL,
    STRING;

    /** Above every whole number that is generated. */
    static final long TOP = 999_999_999_999L;

    /** Doubles take every aggregation. The other types are there for the few that a database has for them. */
    public boolean computes(String aggregation) {
        return this == DOUBLE
                || List.of("max", "min").contains(aggregation)
                || ((this == LONG || this == DECIMAL) && List.of("sum", "mean").contains(aggregation));
    }

    /** The value that stands for a number. Larger numbers give larger values; strings have 16 characters. */
    Object box(double number) {
        long whole = (long) number;
        return switch (this) {
            case LONG -> Long.valueOf(whole);
            case DOUBLE -> Double.valueOf(number);
            case TIMESTAMP -> Instant.ofEpochSecond(whole);
            case DECIMAL -> BigDecimal.valueOf(whole, 2);
            case STRING -> "key" + (TOP + 1 + whole);
        };
    }
}
