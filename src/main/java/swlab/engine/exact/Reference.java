package swlab.engine.exact;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The true result of a window, rounded once. It depends on the window's contents alone, never on its history. */
public interface Reference {
    void add(Element newest);

    void remove(Element oldest);

    @Nullable
    Value result();

    /** For a caller that jumps about in a stream; null if filling a new reference does as well. */
    default @Nullable Stretches stretches(List<Element> stream) {
        return null;
    }
}
