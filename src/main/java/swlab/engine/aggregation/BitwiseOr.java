package swlab.engine.aggregation;

import java.math.BigInteger;

/** The bits set in any value; negative numbers are in two's complement. */
public final class BitwiseOr extends WholeAggregation {
    public BitwiseOr() {
        super("or");
    }

    @Override
    public BigInteger combine(BigInteger older, BigInteger newer) {
        if (older.bitLength() >= Long.SIZE || newer.bitLength() >= Long.SIZE) {
            return older.or(newer);
        }
        long bits = older.longValue() | newer.longValue();
        return bits == older.longValue() ? older : bits == newer.longValue() ? newer : BigInteger.valueOf(bits);
    }

    /** In binary while that fits a cell. */
    @Override
    public String show(BigInteger bits) {
        return bits.signum() > 0 && bits.bitLength() <= Byte.SIZE ? "0b" + bits.toString(2) : bits.toString();
    }

    @Override
    public String operator() {
        return "|";
    }
}
