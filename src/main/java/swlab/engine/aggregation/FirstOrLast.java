package swlab.engine.aggregation;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The oldest or the newest value. */
final class FirstOrLast extends Selection<Value> {
    private final boolean newest;

    private FirstOrLast(String id, boolean newest) {
        super(id, Trait.SELECTIVE, Trait.WORDS);
        this.newest = newest;
    }

    public static FirstOrLast first() {
        return new FirstOrLast("first", false);
    }

    public static FirstOrLast last() {
        return new FirstOrLast("last", true);
    }

    @Override
    public Optional<Value> unit(Element element) {
        return Optional.of(element.value());
    }

    @Override
    boolean replaces(Value older, Value newer) {
        return newest;
    }

    @Override
    public @Nullable Value finalize(Optional<Value> end) {
        return end.orElse(null);
    }
}
