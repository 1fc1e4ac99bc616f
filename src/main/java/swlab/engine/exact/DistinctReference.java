package swlab.engine.exact;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The true number of different values. */
public final class DistinctReference implements Reference {
    private final Tally numbers = new Tally();
    private final Map<Value, Integer> others = new HashMap<>();

    @Override
    public void add(Element newest) {
        change(newest.value(), 1);
    }

    @Override
    public void remove(Element oldest) {
        change(oldest.value(), -1);
    }

    @Override
    public Value result() {
        return new Value.Whole(numbers.size() + others.size());
    }

    @Override
    public Stretches stretches(List<Element> stream) {
        DistinctReference reused = new DistinctReference();
        return (from, to) -> {
            reused.numbers.clear();
            reused.others.clear();
            stream.subList(from, to).forEach(reused::add);
            return reused.result();
        };
    }

    private void change(Value value, int sign) {
        if (value instanceof Value.Word || (value instanceof Value.Whole && Math.abs(value.asDouble()) >= 0x1p53)) {
            others.merge(value, sign, (count, change) -> count + change == 0 ? null : count + change);
        } else {
            // 0 and -0 are one value.
            numbers.change(Double.doubleToLongBits(value.asDouble() + 0.0), sign);
        }
    }
}
