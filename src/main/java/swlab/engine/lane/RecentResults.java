package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers the last few results that were worked out, each under its operation. Several threads may share it. */
public final class RecentResults<T> {
    /** This is enough for the operation shown, its two neighbours, and one more. */
    private static final int KEPT = 4;

    private final List<Map.Entry<Integer, T>> oldestFirst = new ArrayList<>();

    public @Nullable T get(int operation) {
        Map.Entry<Integer, T> nearest = floor(operation);
        return nearest != null && nearest.getKey() == operation ? nearest.getValue() : null;
    }

    /** The entry for this operation, or else for the nearest before it. */
    public synchronized Map.@Nullable Entry<Integer, T> floor(int operation) {
        return oldestFirst.stream()
                .filter(entry -> entry.getKey() <= operation)
                .max(Map.Entry.comparingByKey())
                .orElse(null);
    }

    /** Remembers a value, forgets the oldest if there are too many, and returns the value. */
    public synchronized T put(int operation, T value) {
        if (oldestFirst.size() == KEPT) {
            oldestFirst.remove(0);
        }
        oldestFirst.add(Map.entry(operation, value));
        return value;
    }
}
