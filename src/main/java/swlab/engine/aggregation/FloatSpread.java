package swlab.engine.aggregation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Merges (count, mean, M2) as Chan, Golub and LeVeque do, and takes a value out by Welford's update run backwards. */
final class FloatSpread extends Spread<FloatSpread.Moments> {
    /**
     * The mean is kept as one of the values plus an offset, because a single float near 1e15 has no digits left for the
     * spread.
     */
    record Moments(int count, double anchor, double offset, double m2) {}

    private static final Moments NONE = new Moments(0, 0, 0, 0);

    FloatSpread(NumberType numbers, boolean root) {
        super(numbers, root);
    }

    @Override
    public Moments empty() {
        return NONE;
    }

    @Override
    public Moments unit(Element element) {
        return new Moments(1, element.number(), 0, Double.isFinite(element.number()) ? 0 : Double.NaN);
    }

    @Override
    public Moments combine(Moments older, Moments newer) {
        if (older.count() == 0 || newer.count() == 0) {
            return older.count() == 0 ? newer : older;
        }
        int count = older.count() + newer.count();
        double m2 = round(older.m2() + newer.m2());
        if (!Double.isFinite(m2)) {
            // Once M2 has overflowed the offsets may have too, and their difference would turn Infinity into NaN.
            return new Moments(count, older.anchor(), older.offset(), m2);
        }
        double gap = gap(older, newer);
        double shift = round(round(gap * newer.count()) / count);
        return new Moments(
                count,
                older.anchor(),
                round(older.offset() + shift),
                round(m2 + round(round(gap * shift) * older.count())));
    }

    @Override
    public Moments subtract(Moments whole, Moments oldest) {
        int count = whole.count() - oldest.count();
        if (count == 0) {
            return NONE;
        }
        double gap = gap(whole, oldest);
        double shift = round(round(gap * oldest.count()) / count);
        return new Moments(
                count,
                whole.anchor(),
                round(whole.offset() - shift),
                round(round(whole.m2() - oldest.m2()) - round(round(gap * shift) * whole.count())));
    }

    @Override
    public @Nullable Value finalize(Moments moments) {
        if (moments.count() < 2) {
            return null;
        }
        double variance = round(moments.m2() / (moments.count() - 1));
        return numbers.of(root ? Math.sqrt(variance) : variance);
    }

    @Override
    public boolean roundsIntegers() {
        return true;
    }

    /** Returns the two terms of the last addition in M2: the spread within the parts, and that between their means. */
    @Override
    public List<Value> addends(Moments left, Moments right, boolean subtracts) {
        int count = subtracts ? left.count() - right.count() : left.count() + right.count();
        if (count == 0 || left.count() == 0 || right.count() == 0) {
            return List.of();
        }
        double gap = gap(left, right);
        double shift = round(round(gap * right.count()) / count);
        return List.of(
                numbers.of(subtracts ? left.m2() - right.m2() : left.m2() + right.m2()),
                numbers.of(round(gap * shift) * left.count()));
    }

    @Override
    int count(Moments moments) {
        return moments.count();
    }

    @Override
    Value mean(Moments moments) {
        return numbers.of(moments.anchor() + moments.offset());
    }

    @Override
    Value m2(Moments moments) {
        return numbers.of(moments.m2());
    }

    /** Returns the distance from one mean to the other. The anchors go first, because close ones subtract exactly. */
    private double gap(Moments from, Moments to) {
        return round(round(to.anchor() - from.anchor()) + round(to.offset() - from.offset()));
    }

    private double round(double number) {
        return Rounding.to(numbers, number);
    }
}
