package swlab.engine.aggregation;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.exact.DistinctReference;
import swlab.engine.exact.Reference;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** How many different values there are, estimated by a HyperLogLog small enough to draw: typically 13% off. */
final class Distinct extends LabAggregation<Registers> {
    private static final Hasher64 HASHER = Hashing.komihash5_0();

    /** Bars share one scale until a register outgrows it, so that a merge visibly keeps the higher bar. */
    private static final int USUAL_TOP = 6;

    Distinct() {
        super("distinct", Trait.COMMUTATIVE, Trait.APPROXIMATE, Trait.WORDS);
    }

    @Override
    public Registers empty() {
        return Registers.EMPTY;
    }

    @Override
    public Registers unit(Element element) {
        double number = element.number();
        boolean byText = element.value() instanceof Value.Word
                || (element.value() instanceof Value.Whole && Math.abs(number) >= 0x1p53);
        return Registers.of(
                byText
                        ? HASHER.hashCharsToLong(element.text())
                        : HASHER.hashLongToLong(Double.doubleToLongBits(number + 0.0)));
    }

    @Override
    public Registers combine(Registers older, Registers newer) {
        return older.union(newer);
    }

    @Override
    public Value finalize(Registers registers) {
        return new Value.Whole(registers.estimate());
    }

    @Override
    public String show(Registers registers) {
        return registers.equals(Registers.EMPTY) ? "0" : "≈" + registers.estimate();
    }

    @Override
    public List<Double> bars(Registers registers) {
        int[] levels = IntStream.range(0, Registers.COUNT).map(registers::level).toArray();
        double top = Arrays.stream(levels).reduce(USUAL_TOP, Math::max);
        return Arrays.stream(levels).mapToObj(level -> level / top).toList();
    }

    @Override
    public String operator() {
        return COMBINE_SIGN;
    }

    @Override
    public Reference reference() {
        return new DistinctReference();
    }

    @Override
    public int weight(int windowSize) {
        return 3;
    }
}
