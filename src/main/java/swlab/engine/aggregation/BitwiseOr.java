package swlab.engine.aggregation;

import java.math.BigInteger;

/** The bits set in any value; negative numbers are in two's complement. */
final class BitwiseOr extends WholeAggregation {
    BitwiseOr() {
        super("or");
    }

    @Override
    public BigInteger combine(BigInteger older, BigInteger newer) {
        return older.or(newer);
    }

    /** Shows the bits in binary if there are few enough to fit a cell. */
    @Override
    public String show(BigInteger bits) {
        return bits.signum() > 0 && bits.bitLength() <= Byte.SIZE ? "0b" + bits.toString(2) : bits.toString();
    }

    @Override
    public String operator() {
        return "|";
    }
}
