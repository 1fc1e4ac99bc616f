package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last few things worked out, by operation. Reading never waits for a thread that is working out another. */
public final class Recent<T> {
    /** The operation shown, the one before it, whose state it starts from, and a step to either side. */
    private static final int KEPT = 4;

    private record Entry<T>(int operation, T value) {}

    private volatile List<Entry<T>> newestFirst = List.of();

    public @Nullable T get(int operation) {
        for (Entry<T> entry : newestFirst) {
            if (entry.operation() == operation) {
                return entry.value();
            }
        }
        return null;
    }

    public List<T> all() {
        return newestFirst.stream().map(Entry::value).toList();
    }

    /** Returns the value. */
    public synchronized T put(int operation, T value) {
        List<Entry<T>> entries = new ArrayList<>(newestFirst.subList(0, Math.min(newestFirst.size(), KEPT - 1)));
        entries.add(0, new Entry<>(operation, value));
        newestFirst = entries;
        return value;
    }
}
