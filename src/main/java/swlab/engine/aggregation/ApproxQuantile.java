package swlab.engine.aggregation;

import org.jspecify.annotations.Nullable;
import swlab.engine.exact.QuantileReference;
import swlab.engine.exact.Rank;
import swlab.engine.exact.Reference;
import swlab.engine.value.Digits;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** A quantile estimated from a t-digest, in bounded memory. The estimate depends a little on the order of merging. */
final class ApproxQuantile extends LabAggregation<ApproxQuantile.Sketch> {
    /** A digest holds only finite numbers. Most sketches have no others, and are just a digest to save memory. */
    sealed interface Sketch permits Digest, Mixed {
        Digest finite();
    }

    /** A digest, with the numbers that are not finite counted beside it. */
    private record Mixed(Digest finite, int minusInfinities, int infinities, int nans) implements Sketch {
        static Mixed of(Sketch sketch) {
            return sketch instanceof Mixed mixed ? mixed : new Mixed(sketch.finite(), 0, 0, 0);
        }

        int count() {
            return finite.count() + minusInfinities + infinities + nans;
        }
    }

    private final Rank rank;
    private final NumberType numbers;

    ApproxQuantile(Rank rank, NumberType numbers) {
        super("approx-quantile " + rank.text(), Trait.COMMUTATIVE, Trait.APPROXIMATE);
        this.rank = rank;
        this.numbers = numbers;
    }

    @Override
    LabAggregation<?> with(String parameter) {
        return new ApproxQuantile(Quantile.parseRank(parameter), numbers);
    }

    @Override
    public Sketch empty() {
        return Digest.EMPTY;
    }

    @Override
    public Sketch unit(Element element) {
        double number = element.number();
        return Double.isFinite(number)
                ? new Digest.Single(number + 0.0)
                : new Mixed(Digest.EMPTY, number < 0 ? 1 : 0, number > 0 ? 1 : 0, Double.isNaN(number) ? 1 : 0);
    }

    @Override
    public Sketch combine(Sketch older, Sketch newer) {
        // This tests for Mixed and not for Digest, because a test for a second interface is slow (JDK-8180450).
        if (!(older instanceof Mixed || newer instanceof Mixed)) {
            return older.finite().then(newer.finite());
        }
        Mixed left = Mixed.of(older);
        Mixed right = Mixed.of(newer);
        return new Mixed(
                left.finite().then(right.finite()),
                left.minusInfinities() + right.minusInfinities(),
                left.infinities() + right.infinities(),
                left.nans() + right.nans());
    }

    @Override
    public @Nullable Value finalize(Sketch sketch) {
        Mixed all = Mixed.of(sketch);
        int count = all.count();
        return count == 0 ? null : Rounding.real(numbers, all.nans() > 0 ? Double.NaN : estimate(all, count));
    }

    private double estimate(Mixed sketch, int count) {
        int finite = count - sketch.minusInfinities() - sketch.infinities();
        double position = rank.fraction() * (count - 1) - sketch.minusInfinities();
        double infinite =
                (position < 0 ? Double.NEGATIVE_INFINITY : 0) + (position > finite - 1 ? Double.POSITIVE_INFINITY : 0);
        return infinite != 0 ? infinite : sketch.finite().at(position);
    }

    @Override
    public String show(Sketch sketch) {
        Value estimate = finalize(sketch);
        return estimate == null
                ? TEXT.get("none")
                : TEXT.get(
                        "approx-quantile.show",
                        Digits.rounded(estimate.asDouble(), 4),
                        Mixed.of(sketch).count());
    }

    @Override
    public String operator() {
        return COMBINE_SIGN;
    }

    @Override
    public Reference reference() {
        return new QuantileReference(rank, numbers);
    }

    @Override
    public int weight(int windowSize) {
        return 30;
    }
}
