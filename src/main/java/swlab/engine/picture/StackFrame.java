package swlab.engine.picture;

import java.util.List;
import java.util.function.ObjIntConsumer;
import swlab.engine.text.Messages;

/**
 * A stack as an upright container, open at the top. Items count from the bottom. If there are more than rows, the
 * lowest row says how many it stands for.
 *
 * @param bounds of its walls
 */
public record StackFrame(Rect bounds, int rows) {
    private static final double WALL = 2.6;

    /** Draws the walls, and calls back with the place of each item that has one. */
    public void draw(Sketch sketch, String key, Role role, int count, ObjIntConsumer<Rect> item) {
        sketch.line(
                key + "/walls",
                role,
                WALL,
                Stroke.SOLID,
                List.of(
                        new Point(bounds.x(), bounds.y()),
                        new Point(bounds.x(), bounds.bottom()),
                        new Point(bounds.right(), bounds.bottom()),
                        new Point(bounds.right(), bounds.y())));
        int hidden = count > rows ? count - rows + 1 : 0;
        if (hidden > 0) {
            Pen pen = Pen.sans(Math.min(20, row(0).height() * 0.6), role).centered();
            sketch.label(key + "/hidden", row(0), pen, "… " + Messages.count(hidden), "…");
        }
        for (int index = hidden; index < count; index++) {
            item.accept(slot(index, count), index);
        }
    }

    /** Returns the place of an item in a stack that holds {@code count} items. */
    public Rect slot(int index, int count) {
        return row(Math.max(0, index - Math.max(0, count - rows)));
    }

    /** The way of a cell straight up out of a slot, and then sideways to a place above the rim. */
    public Route out(Rect slot, Rect place) {
        return Route.through(slot, above(place), place);
    }

    /** Returns a rectangle above the opening, level with a place and narrow enough to go in. */
    public Rect above(Rect place) {
        double width = Math.min(place.width(), row(0).width());
        return new Rect(bounds.centerX() - width / 2, place.y(), width, place.height());
    }

    private Rect row(int row) {
        double margin = Math.min(7, Math.min(bounds.width() / 16, bounds.height() / rows / 5));
        double pitch = (bounds.height() - margin / 2) / rows;
        return new Rect(bounds.x(), bounds.bottom() - margin / 2 - (row + 1) * pitch, bounds.width(), pitch)
                .inset(margin + 1, margin * 0.4);
    }
}
