package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;

/** One of a solution's collections, and how it is drawn. That is a guess, which the user can overrule. */
public final class Structure {
    private static final Messages TEXT = Messages.of(Structure.class);

    /** In a picture, the key of the spot on a collection's name ends with this and the name. */
    public static final String SPOT = "structure ";

    /** What it is drawn as. */
    public enum Form {
        DEQUE,
        STACK,
        HEAP,
        /** Plain cells in a row, which suits anything. */
        ROW;

        public String title() {
            return TEXT.get("form." + name().toLowerCase(Locale.ROOT));
        }
    }

    /**
     * What the code showed of it.
     *
     * @param topFirst whether it grows at its first item, as an ArrayDeque does under push
     * @param indexPart the part of an item that is most like an index
     * @param lookup the array that the code looks its indices up in; empty for the input
     */
    record Traits(
            boolean topFirst,
            int indexPart,
            String lookup,
            @Nullable Cursors cursors,
            boolean keyed,
            boolean takesPushes) {}

    private final String name;
    private final Form form;
    private final boolean indices;
    private final Traits traits;

    Structure(String name, Form form, boolean indices, Traits traits) {
        this.name = name;
        this.form = form;
        this.indices = indices;
        this.traits = traits;
    }

    public String name() {
        return name;
    }

    public Form form() {
        return form;
    }

    /** Whether its items are taken to be places in the input, or to hold one. */
    public boolean holdsIndices() {
        return indices;
    }

    public Structure drawnAs(Form chosen, boolean ofIndices) {
        return new Structure(name, chosen, ofIndices, traits);
    }

    Traits traits() {
        return traits;
    }

    /** Such as "deque of indices". */
    String kind() {
        String kind = form == Form.ROW ? "" : form.title();
        return !indices ? kind : kind.isEmpty() ? TEXT.get("indices") : TEXT.get("ofIndices", kind);
    }

    /** From front to back, or from bottom to top. A row shows the whole of an array, used or not. */
    List<Item> items(Scope scope) {
        List<Item> items = scope.items(name);
        if (traits.cursors() != null && form != Form.ROW) {
            return traits.cursors().inUse(items, scope);
        }
        if (traits.topFirst() && form == Form.STACK) {
            items = new ArrayList<>(items);
            Collections.reverse(items);
        }
        return items;
    }

    /** The place in the input that an item stands for, or -1. */
    int indexOf(Item item) {
        return indices ? item.index(traits.indexPart()) : -1;
    }
}
