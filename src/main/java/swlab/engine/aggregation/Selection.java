package swlab.engine.aggregation;

import java.util.Optional;
import swlab.engine.value.Value;

/** An aggregation that picks one of the window's values, or its position. An empty window has no result. */
abstract class Selection<T> extends LabAggregation<Optional<T>> {
    Selection(String id, Trait... traits) {
        super(id, traits);
    }

    abstract boolean replaces(T older, T newer);

    @Override
    public final Optional<T> empty() {
        return Optional.empty();
    }

    @Override
    public final Optional<T> combine(Optional<T> older, Optional<T> newer) {
        return keepsNewer(older, newer) ? newer : older;
    }

    @Override
    public final boolean keepsNewer(Optional<T> older, Optional<T> newer) {
        return older.isEmpty() || (newer.isPresent() && replaces(older.get(), newer.get()));
    }

    @Override
    public String show(Optional<T> picked) {
        Value result = finalize(picked);
        return result == null ? TEXT.get("none") : result.text();
    }

    @Override
    public final String function() {
        return id();
    }
}
