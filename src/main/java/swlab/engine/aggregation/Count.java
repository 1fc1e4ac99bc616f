package swlab.engine.aggregation;

import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** How many values the window holds. */
final class Count extends LabAggregation<Integer> {
    Count() {
        super("count", Trait.INVERTIBLE, Trait.COMMUTATIVE, Trait.WORDS);
    }

    @Override
    public Integer empty() {
        return 0;
    }

    @Override
    public Integer unit(Element element) {
        return 1;
    }

    @Override
    public Integer combine(Integer older, Integer newer) {
        return older + newer;
    }

    @Override
    public Integer subtract(Integer whole, Integer oldest) {
        return whole - oldest;
    }

    @Override
    public Value finalize(Integer count) {
        return new Value.Whole(count);
    }

    @Override
    public String show(Integer count) {
        return count.toString();
    }

    @Override
    public String operator() {
        return "+";
    }
}
