package swlab.engine.mistake;

import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;

/** The values that went into an aggregate, in the order of its operands. Adding one shares the rest, and so is quick. */
final class Covered extends AbstractList<Element> {
    static final Covered NOTHING = new Covered(null, false, null, 0);

    private final @Nullable Element added;
    private final boolean onLeft;
    private final @Nullable Covered rest;
    private final int size;
    private volatile @Nullable List<Element> listed;

    private Covered(@Nullable Element added, boolean onLeft, @Nullable Covered rest, int size) {
        this.added = added;
        this.onLeft = onLeft;
        this.rest = rest;
        this.size = size;
    }

    Covered with(Element value, boolean left) {
        return new Covered(value, left, this, size + 1);
    }

    @Override
    public Element get(int index) {
        List<Element> all = listed;
        if (all == null) {
            Element[] ordered = new Element[size];
            int left = 0;
            int right = size;
            for (Covered part = this; part != null && part.added != null; part = part.rest) {
                ordered[part.onLeft ? left++ : --right] = part.added;
            }
            all = List.of(ordered);
            listed = all;
        }
        return all.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
