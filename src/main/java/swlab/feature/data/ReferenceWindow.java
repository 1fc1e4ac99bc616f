package swlab.feature.data;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Reference;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** An exact reference used as a window. */
final class ReferenceWindow implements Window<Element, Value> {
    private final Reference reference;
    private final ArrayDeque<Element> inside = new ArrayDeque<>();

    ReferenceWindow(Reference reference) {
        this.reference = reference;
    }

    @Override
    public void push(Element value) {
        inside.addLast(value);
        reference.add(value);
    }

    @Override
    public void pop() {
        reference.remove(inside.removeFirst());
    }

    @Override
    public @Nullable Value eval() {
        return reference.result();
    }

    @Override
    public int size() {
        return inside.size();
    }
}
