package swlab.engine.aggregation;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The oldest or the newest value. */
public final class End extends Selection<Value> {
    private final boolean newest;

    private End(String id, boolean newest) {
        super(id, Trait.SELECTIVE, Trait.WORDS);
        this.newest = newest;
    }

    public static End first() {
        return new End("first", false);
    }

    public static End last() {
        return new End("last", true);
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
