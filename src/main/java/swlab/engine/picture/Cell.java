package swlab.engine.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * What a stack or a deque holds: a value in large digits and, if there is room, a small note beside or under it.
 *
 * @param size of the value's digits, if they fit
 * @param noteSize 0 for a cell that has no place for a note
 */
public record Cell(String value, String note, Role role, Look look, double size, double noteSize, boolean noteBeside) {
    /** Below this size, a value of several fields is better on two lines. */
    private static final double CRAMPED = 14;

    public static Cell of(String value, Role role, Look look, double size) {
        return new Cell(value, "", role, look, size, 0, false);
    }

    /** Adds a note to the right of the value. The cells of a column line up if all have a note, even an empty one. */
    public Cell withNote(String text, double textSize) {
        return new Cell(value, text, role, look, size, textSize, true);
    }

    /** Adds a note under the value, which suits a cell that is narrow and high. */
    public Cell withNoteUnder(String text, double textSize) {
        return new Cell(value, text, role, look, size, textSize, false);
    }

    public Cell styled(Role newRole, Look newLook) {
        return new Cell(value, note, newRole, newLook, size, noteSize, noteBeside);
    }

    public void draw(Sketch sketch, String key, Rect bounds) {
        sketch.box(key, bounds, role, look);
        sketch.spot(key, bounds, note.isEmpty() ? value : value + "   " + note);
        Pen pen = Pen.mono(Math.max(sketch.least(), Math.min(noteSize, bounds.height() * 0.8)), role);
        Rect place = bounds;
        if (!noteBeside
                && !note.isEmpty()
                && pen.width(note) <= bounds.width() - 6
                && bounds.height() >= 2 * pen.size() + 6) {
            double spare = Math.max(2, bounds.height() - size - pen.size() - 2) / 2;
            double bottom = bounds.bottom() - spare - 1;
            sketch.text(key + "/note", bounds.centerX(), bottom - pen.size() / 2, note, pen.centered());
            place = Rect.between(bounds.x(), bounds.y() + spare - 1, bounds.right(), bottom - pen.size());
        }
        Cell fitted = fitted(sketch, place);
        int comma = middleComma();
        if (comma > 0
                && (fitted.size < Math.max(CRAMPED, sketch.least()) || !fitted.value.equals(value))
                && place.height() >= 2 * sketch.least() + 4) {
            drawInTwoLines(sketch, key, place.inset(padding(place), 2), comma + 1);
        } else if (!fitted.value.isEmpty()) {
            Shape.Text label = fitted.label(key, place);
            sketch.text(label.key(), label.x(), label.y(), label.text(), label.pen());
            double left = bounds.right() - padding(bounds) - pen.width(note);
            if (noteBeside && !note.isEmpty() && left >= label.bounds().right() + pen.size() * 0.5) {
                sketch.text(key + "/note", left + pen.width(note) / 2, bounds.centerY(), note, pen.centered());
            }
        }
    }

    /** The comma between two fields that is nearest to the middle of the value, or -1. */
    private int middleComma() {
        int before = value.lastIndexOf(", ", value.length() / 2);
        int after = value.indexOf(", ", value.length() / 2);
        return before < 0 || (after >= 0 && after + before + 2 < value.length()) ? after : before;
    }

    private void drawInTwoLines(Sketch sketch, String key, Rect inside, int end) {
        Rect upper = new Rect(inside.x(), inside.y(), inside.width(), inside.height() / 2);
        Pen pen = Pen.mono(Math.min(Math.min(size, CRAMPED + 2), upper.height()), role)
                .centered();
        sketch.label(key + "/field0", upper, pen, value.substring(0, end));
        sketch.label(key + "/field1", upper.movedTo(upper.x(), upper.bottom()), pen, value.substring(end + 1));
    }

    /** Returns this cell with its value shrunk or shortened to fit a place. */
    Cell fitted(Sketch sketch, Rect bounds) {
        Fit fit = sketch.fit(bounds.inset(padding(bounds), 1), Pen.mono(size, role), value);
        return new Cell(fit.text(), note, role, look, fit.size(), noteSize, noteBeside);
    }

    /** Returns the box and the value that show this cell while it travels. */
    List<Shape> shapes(String key, Rect bounds) {
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(key, bounds, role, look)));
        if (!value.isEmpty()) {
            shapes.add(label(key, bounds));
        }
        return shapes;
    }

    private Shape.Text label(String key, Rect bounds) {
        double room = bounds.width() - 2 * padding(bounds);
        Pen pen = Pen.mono(Math.min(Math.min(size, bounds.height()), room / Face.MONO.width(value, 1)), role);
        double width = noteBeside
                ? Math.min(bounds.width(), Math.max(size * 1.9, pen.width(value) + 2 * padding(bounds)))
                : bounds.width();
        return new Shape.Text(key + "/label", bounds.x() + width / 2, bounds.centerY(), value, pen.centered(), -1);
    }

    private static double padding(Rect bounds) {
        return Math.min(9, bounds.width() / 14);
    }
}
