package swlab.engine.aggregation;

import java.math.BigInteger;
import swlab.engine.value.Element;

/** The greatest common divisor, never negative; 0 for an empty window. */
final class Gcd extends WholeAggregation {
    Gcd() {
        super("gcd");
    }

    @Override
    public BigInteger unit(Element element) {
        return super.unit(element).abs();
    }

    @Override
    public BigInteger combine(BigInteger older, BigInteger newer) {
        // Most long runs have reached 1, and BigInteger.gcd is slow even there.
        return older.equals(BigInteger.ONE) || newer.equals(BigInteger.ONE) ? BigInteger.ONE : older.gcd(newer);
    }

    @Override
    public String show(BigInteger divisor) {
        return divisor.toString();
    }

    @Override
    public String function() {
        return id();
    }

    @Override
    public int weight(int windowSize) {
        return 2;
    }
}
