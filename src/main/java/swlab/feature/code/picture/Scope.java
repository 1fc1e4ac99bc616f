package swlab.feature.code.picture;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject;

/** The variables of one step by name. A field of a helper object is named with its path, as in {@code queue.items}. */
record Scope(Map<String, Datum> scalars, Map<String, Contents> collections) {
    static final Scope EMPTY = new Scope(Map.of(), Map.of());

    /** A collection or an array, or, with the kind OBJECT, a chain of linked nodes. */
    record Contents(int id, HeapObject.Kind kind, List<Item> items) {}

    @Nullable
    Integer whole(@Nullable String name) {
        return name != null && scalars.get(name) instanceof Datum.Whole whole && whole.value() == (int) whole.value()
                ? (int) whole.value()
                : null;
    }

    List<Item> items(String name) {
        Contents contents = collections.get(name);
        return contents == null ? List.of() : contents.items();
    }

    /** A variable's name as the code that owns it writes it. */
    static String ownName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
