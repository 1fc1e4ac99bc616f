package swlab.engine.exact;

import java.util.HashMap;
import java.util.Map;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The true number of different values. */
public final class DistinctReference implements Reference {
    private final Map<Object, Integer> counts = new HashMap<>();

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
        return new Value.Whole(counts.size());
    }

    /** A number that a double holds exactly is keyed by that, so 0 and -0 are one value. */
    private void change(Value value, int sign) {
        boolean asItIs =
                value instanceof Value.Word || (value instanceof Value.Whole && Math.abs(value.asDouble()) >= 0x1p53);
        counts.merge(
                asItIs ? value : (Object) (value.asDouble() + 0.0),
                sign,
                (count, change) -> count + change == 0 ? null : count + change);
    }
}
