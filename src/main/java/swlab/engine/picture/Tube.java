package swlab.engine.picture;

import java.util.List;
import java.util.function.ObjIntConsumer;
import swlab.engine.text.Messages;

/**
 * A deque or a queue as a tube, open at both ends. Items count from the front, which is on the left. If there are more
 * than places, the middle place says how many it stands for.
 *
 * @param bounds of its walls
 */
public record Tube(Rect bounds, int places) {
    private static final double WALL = 2.6;
    private static final double CLEARANCE = 6;

    /** Draws the walls, and calls back with the place of each item that has one. */
    public void draw(Sketch sketch, String key, Role role, int count, ObjIntConsumer<Rect> item) {
        wall(sketch, key + "/upper", role, bounds.y());
        wall(sketch, key + "/lower", role, bounds.bottom());
        int hidden = count > places ? count - places + 1 : 0;
        for (int index = 0; index < count; index++) {
            if (hidden > 0 && index == places / 2) {
                Rect place = place(index);
                Pen pen = Pen.sans(Math.min(20, place.height() * 0.6), role).centered();
                sketch.label(key + "/hidden", place, pen, "… " + Messages.count(hidden), "…");
                index += hidden - 1;
            } else {
                item.accept(slot(index, count), index);
            }
        }
    }

    /** Returns the place of an item in a tube that holds {@code count} items. */
    public Rect slot(int index, int count) {
        return place(Math.max(Math.min(index, places / 2), index - Math.max(0, count - places)));
    }

    /** Just outside the front, where an item has cleared the walls. */
    public Rect beforeFront() {
        Rect first = place(0);
        return first.movedTo(bounds.x() - margin() - first.width(), first.y());
    }

    /** Just outside the back. */
    public Rect behindBack() {
        return place(0).movedTo(bounds.right() + margin(), place(0).y());
    }

    /** Where an item turns a corner outside the front: far enough out for its curve to clear the walls. */
    public Rect turnAtFront() {
        return beforeFront()
                .movedTo(beforeFront().x() - CLEARANCE, beforeFront().y());
    }

    public Rect turnAtBack() {
        return behindBack().movedTo(behindBack().x() + CLEARANCE, behindBack().y());
    }

    private Rect place(int index) {
        double pitch = (bounds.width() - margin()) / places;
        return new Rect(bounds.x() + margin() / 2 + index * pitch, bounds.y(), pitch, bounds.height())
                .inset(margin() / 2, margin());
    }

    private double margin() {
        return Math.min(7, bounds.height() / 8);
    }

    private void wall(Sketch sketch, String key, Role role, double y) {
        sketch.line(key, role, WALL, Stroke.SOLID, List.of(new Point(bounds.x(), y), new Point(bounds.right(), y)));
    }
}
