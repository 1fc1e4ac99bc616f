package swlab.feature.code.picture;

import java.util.List;
import swlab.engine.picture.Rect;
import swlab.engine.text.Messages;

/** An array, a map or anything unrecognised, as plain cells. An array with a place for each value stands under the input. */
final class RowPicture {
    private static final Messages TEXT = Messages.of(RowPicture.class);
    private static final double CELL = 0.74;

    private final Easel easel;
    private final Structure structure;
    private final InputPicture input;
    private final boolean beside;

    RowPicture(Easel easel, Structure structure, InputPicture input) {
        this.easel = easel;
        this.structure = structure;
        this.input = input;
        this.beside = InputPicture.runsBeside(easel.run(), structure);
    }

    double height() {
        return CELL + (beside ? 0.2 : 0.3 + easel.noteSize() * 1.2 / easel.unit());
    }

    void draw(Rect band) {
        CodeFrame frame = easel.frame();
        double height = easel.unit() * CELL;
        double y = band.bottom() - height - easel.unit() * 0.15;
        List<Item> items = structure.items(frame.now);
        List<Item> before = structure.items(frame.before);
        Splice change = frame.change(structure);
        boolean keyed = structure.traits().keyed();
        double width = easel.cellWidth(structure);
        int total = Math.max(items.size(), easel.run().extents.capacity(structure.name()));
        CellRow row = beside
                ? input.columns()
                : CellRow.of(easel.content(band), width * 0.62, width, total, focus(items, change));
        boolean cut = !beside && total > row.shown();
        easel.name(
                structure,
                band,
                y + height / 2,
                cut ? TEXT.get("items", Messages.count(items.size())) : structure.kind());
        for (int index = row.first(); index < Math.min(items.size(), row.end()); index++) {
            Item item = items.get(index);
            boolean changed = !change.isNone()
                    && (keyed
                            ? !before.contains(item)
                            : index >= before.size() || !before.get(index).equals(item));
            String identity =
                    keyed && !item.parts().isEmpty() && item.parts().get(0).isNumber() ? item.text() : "#" + index;
            easel.cell(structure, item, changed)
                    .draw(easel.sketch(), Easel.key(structure) + "-" + identity, row.cell(index, y, height));
            if (!beside && !keyed) {
                row.number(easel, Easel.key(structure) + "-index", index, y - easel.noteSize() * 0.7);
            }
        }
        input.drawn(beside ? structure.name() : "#", y + height);
    }

    /** A long row shows the place that is being worked at. */
    private int focus(List<Item> items, Splice change) {
        if (change.added().size() == 1) {
            return change.at();
        }
        Cursors cursors = structure.traits().cursors();
        Integer tail = cursors == null ? null : easel.frame().now.whole(cursors.tail());
        boolean grows = items.size() < easel.run().extents.capacity(structure.name());
        return structure.traits().keyed() ? 0 : tail != null ? tail : grows ? items.size() - 1 : 0;
    }
}
