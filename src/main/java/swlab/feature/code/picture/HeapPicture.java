package swlab.feature.code.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/** A heap as the tree that its array stands for, with the top at the top. Items keep their keys, so they are seen to sift. */
final class HeapPicture {
    private static final Messages TEXT = Messages.of(HeapPicture.class);
    private static final double LEVEL = 0.95;
    private static final double CELL = 0.66;

    private final Easel easel;
    private final Structure heap;
    private final InputPicture input;
    private final int levels;

    HeapPicture(Easel easel, Structure heap, InputPicture input, int mostLevels, double width) {
        this.easel = easel;
        this.heap = heap;
        this.input = input;
        int needed = levelOf(Math.max(1, easel.run().extents.capacity(heap.name()) - 1)) + 1;
        int fitting = levelOf((int) ((width - easel.namesWidth()) / (easel.cellWidth(heap) * 0.6)) - 1) + 1;
        this.levels = Math.max(2, Math.min(Math.min(needed, fitting), mostLevels));
    }

    double height() {
        return levels * LEVEL + 0.1;
    }

    void draw(Rect band) {
        CodeFrame frame = easel.frame();
        String key = Easel.key(heap);
        List<Item> items = heap.items(frame.now);
        List<Item> come = Splice.missing(items, heap.items(frame.before));
        int shown = Math.min(items.size(), (1 << levels) - 1);
        Rect room = easel.content(band);
        easel.name(heap, band, node(0, room).centerY() + easel.unit() * 0.2, heap.kind());
        for (int index = 1; index < shown; index++) {
            Rect parent = node((index - 1) / 2, room);
            Rect child = node(index, room);
            easel.sketch()
                    .line(
                            key + "-edge" + index,
                            parent.centerX(),
                            parent.bottom(),
                            child.centerX(),
                            child.y(),
                            Role.MUTED,
                            Stroke.SOLID);
        }
        Map<Item, Integer> seen = new HashMap<>();
        for (int index = 0; index < shown; index++) {
            Item item = items.get(index);
            String itemKey = key + "-" + item.text() + "-" + seen.merge(item, 1, Integer::sum);
            boolean added = come.contains(item);
            (index == 0 ? easel.first(heap, item, added) : easel.cell(heap, item, added))
                    .draw(easel.sketch(), itemKey, node(index, room));
        }
        Rect top = node(0, room);
        Rect beside = Rect.between(top.right() + 10, top.y(), room.right(), top.bottom());
        String note = shown > 0 && easel.hasLeft(heap, items.get(0)) ? TEXT.get("hasLeft") : TEXT.get("top");
        easel.sketch().label(key + "/top", beside, easel.note(Role.MUTED), note);
        if (shown < items.size()) {
            Rect left = Rect.between(room.x(), top.y(), top.x() - 10, top.bottom());
            String more = TEXT.get("more", Messages.count(items.size() - shown));
            easel.sketch().label(key + "/more", left, easel.note(Role.MUTED), more);
        }
        input.drawn("#", band.bottom());
    }

    private Rect node(int index, Rect room) {
        int level = levelOf(index);
        int leaves = 1 << (levels - 1);
        double pitch = Math.min(room.width() / leaves, easel.cellWidth(heap) * 1.3);
        double width = Math.min(easel.cellWidth(heap), pitch * leaves / (1 << level) - 6);
        double share = (index + 1 - (1 << level) + 0.5) / (1 << level) - 0.5;
        double y = room.y() + easel.unit() * (0.2 + level * LEVEL);
        return new Rect(room.centerX() + share * pitch * leaves - width / 2, y, width, easel.unit() * CELL);
    }

    private static int levelOf(int index) {
        return 31 - Integer.numberOfLeadingZeros(Math.max(0, index) + 1);
    }
}
