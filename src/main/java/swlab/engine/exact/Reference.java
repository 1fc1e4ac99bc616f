package swlab.engine.exact;

import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The true result of a window, rounded once. It depends on the window's contents alone, never on its history. */
public interface Reference {
    void add(Element newest);

    void remove(Element oldest);

    @Nullable
    Value result();
}
