package swlab.engine.aggregation;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** Min or max, of numbers or of words. A NaN wins for as long as it is in the window, and -0 is less than 0. */
final class Extreme extends Selection<Value> {
    private final int direction;

    private Extreme(String id, int direction) {
        super(id, Trait.SELECTIVE, Trait.COMMUTATIVE, Trait.SORTS_WORDS);
        this.direction = direction;
    }

    public static Extreme min() {
        return new Extreme("min", -1);
    }

    public static Extreme max() {
        return new Extreme("max", 1);
    }

    @Override
    public Optional<Value> unit(Element element) {
        return Optional.of(element.value());
    }

    @Override
    boolean replaces(Value older, Value newer) {
        if (isNaN(older) || isNaN(newer)) {
            return isNaN(newer);
        }
        return direction * Value.compare(newer, older) >= 0;
    }

    @Override
    public @Nullable Value finalize(Optional<Value> extreme) {
        return extreme.orElse(null);
    }

    private static boolean isNaN(Value value) {
        return !(value instanceof Value.Whole || value instanceof Value.Word) && Double.isNaN(value.asDouble());
    }
}
