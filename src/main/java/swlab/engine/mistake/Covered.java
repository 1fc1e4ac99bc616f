package swlab.engine.mistake;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;

/** The values that went into an aggregate, oldest first. Adding one shares the rest, so it takes constant time. */
final class Covered extends AbstractList<Element> {
    static final Covered NOTHING = new Covered(null, null, 0);

    private final @Nullable Element added;
    private final @Nullable Covered rest;
    private final int size;
    private volatile @Nullable List<Element> listed;

    private Covered(@Nullable Element added, @Nullable Covered rest, int size) {
        this.added = added;
        this.rest = rest;
        this.size = size;
    }

    Covered with(Element value) {
        return new Covered(value, this, size + 1);
    }

    @Override
    public Element get(int index) {
        List<Element> all = listed;
        if (all == null) {
            all = new ArrayList<>(size);
            for (Covered part = this; part != null && part.added != null; part = part.rest) {
                all.add(part.added);
            }
            all.sort(Comparator.comparingInt(Element::arrival));
            listed = all;
        }
        return all.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
