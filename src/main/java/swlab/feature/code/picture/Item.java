package swlab.feature.code.picture;

import java.util.List;
import swlab.feature.code.problem.Datum;

/** One thing that a collection holds: a single value, or the parts of a pair, a node or a map's entry. */
record Item(List<Datum> parts, String text) {
    static Item of(Datum value) {
        return new Item(List.of(value), value.text());
    }

    /** The whole number in one of its parts, or -1. */
    int index(int part) {
        return part >= 0
                        && part < parts.size()
                        && parts.get(part) instanceof Datum.Whole whole
                        && whole.value() == (int) whole.value()
                ? (int) whole.value()
                : -1;
    }
}
