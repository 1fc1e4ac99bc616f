package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import swlab.engine.value.NumberType;

/** An addition written out in binary: its rows aligned on columns, each column a power of two. */
final class Bits {
    /** Stands in the columns for a long stretch in which no float has a bit. */
    static final int GAP = Integer.MIN_VALUE;

    /** Every double is a whole multiple of two to the minus this. */
    private static final int SCALE = 1074;

    private static final int LONGEST_STRETCH = 16;

    /**
     * One number.
     *
     * @param lowest the last power that it has room for
     */
    record Row(BigInteger scaled, int lowest) {
        boolean isZero() {
            return scaled.signum() == 0;
        }

        int highest() {
            return scaled.abs().bitLength() - 1 - SCALE;
        }

        int lowestSet() {
            return scaled.getLowestSetBit() - SCALE;
        }

        boolean covers(int power) {
            return !isZero() && power <= highest() && power >= lowest;
        }

        boolean isSet(int power) {
            return scaled.abs().testBit(power + SCALE);
        }
    }

    private final boolean single;
    private final Row left;
    private final Row right;
    private final Row exact;
    private final Row stored;

    /** The addition must be {@link Addition#isFinite}. The right row carries the sign of a subtraction. */
    Bits(Addition addition) {
        single = addition.numbers() == NumberType.FLOAT;
        left = row(addition.left().asDouble());
        right = row(addition.right().asDouble() * (addition.subtracts() ? -1 : 1));
        exact = new Row(left.scaled().add(right.scaled()), -SCALE);
        double result = addition.result().asDouble();
        stored = row(Double.isFinite(result) ? result : 0);
    }

    /** The operands, the true result and the stored one. */
    List<Row> rows() {
        return List.of(left, right, exact, stored);
    }

    int precision() {
        return single ? 24 : 53;
    }

    /** The last power that the result has room for; what lies below falls off. */
    int cut() {
        return lastPower(exact.highest());
    }

    /** How many places of the true result lie below the cut. */
    int fallen() {
        return exact.isZero() ? 0 : Math.max(0, cut() - exact.lowestSet());
    }

    /** How many leading places the operands have and the result has not; 0 if nothing is left. */
    int cancelled() {
        return exact.isZero() ? 0 : Math.max(0, Math.max(left.highest(), right.highest()) - exact.highest());
    }

    /** The powers worth showing, descending, from the highest set bit of any row to the lowest. */
    List<Integer> columns() {
        List<Row> filled = rows().stream().filter(row -> !row.isZero()).toList();
        int top = filled.stream().mapToInt(Row::highest).max().orElse(0);
        int bottom = filled.stream().mapToInt(Row::lowestSet).min().orElse(0);
        List<Integer> columns = new ArrayList<>();
        List<Integer> stretch = new ArrayList<>();
        for (int power = top; power >= bottom; power--) {
            if (left.covers(power) || right.covers(power) || stored.covers(power)) {
                columns.addAll(
                        stretch.size() > LONGEST_STRETCH
                                ? List.of(stretch.get(0), stretch.get(1), GAP, GAP, GAP, power + 1)
                                : stretch);
                stretch.clear();
                columns.add(power);
            } else {
                stretch.add(power);
            }
        }
        return columns.isEmpty() ? List.of(0) : columns;
    }

    private Row row(double number) {
        BigInteger scaled = new BigDecimal(number)
                .multiply(new BigDecimal(BigInteger.ONE.shiftLeft(SCALE)))
                .toBigIntegerExact();
        return new Row(scaled, lastPower(scaled.abs().bitLength() - 1 - SCALE));
    }

    private int lastPower(int highest) {
        return Math.max(single ? -149 : -SCALE, highest - precision() + 1);
    }
}
