package swlab.engine.aggregation;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** An aggregate's fields: sorted by name for JSON, and for a lesson in the order of the picture. */
public final class NamedFields extends AbstractMap<String, Object> {
    private final Map<String, Object> sorted;
    private final Supplier<String> shown;

    NamedFields(Map<String, Object> fields, Supplier<String> shown) {
        this.sorted = new TreeMap<>(fields);
        this.shown = shown;
    }

    /** As the picture writes it. */
    public String shown() {
        return shown.get();
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return sorted.entrySet();
    }
}
