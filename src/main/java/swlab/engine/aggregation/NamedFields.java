package swlab.engine.aggregation;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The fields of an aggregate. JSON lists them sorted by name, and a lesson shows them as the picture does. */
public final class NamedFields extends AbstractMap<String, Object> {
    private final Map<String, Object> sorted;
    private final Supplier<String> shown;

    NamedFields(Map<String, Object> fields, Supplier<String> shown) {
        this.sorted = new TreeMap<>(fields);
        this.shown = shown;
    }

    /** Returns the aggregate as the picture writes it. */
    public String shown() {
        return shown.get();
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return sorted.entrySet();
    }
}
