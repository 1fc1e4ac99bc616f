package swlab.engine.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * What a stack or a deque holds: a value in large digits and, if there is room, a small note beside or under it.
 *
 * @param size of the value's digits, if they fit
 * @param valueWidth the value is centred in so much of the cell's left, or in as much as it needs
 */
public record Cell(String value, String note, Role role, Look look, double size, double valueWidth, double noteSize) {
    public static Cell of(String value, Role role, Look look, double size) {
        return new Cell(value, "", role, look, size, Double.POSITIVE_INFINITY, 0);
    }

    /** Cells of one column line up if all have a note, which may be empty. */
    public Cell withNote(String text, double textSize) {
        return new Cell(value, text, role, look, size, size * 1.9, textSize);
    }

    public Cell styled(Role newRole, Look newLook) {
        return new Cell(value, note, newRole, newLook, size, valueWidth, noteSize);
    }

    public void draw(Sketch sketch, String key, Rect bounds) {
        Cell fitted = fitted(sketch, bounds);
        sketch.box(key, bounds, role, look);
        if (!fitted.value.isEmpty()) {
            Shape.Text label = fitted.label(key, bounds);
            Pen pen = Pen.mono(Math.max(Fit.SMALLEST, Math.min(noteSize, bounds.height() * 0.8)), role);
            double right = bounds.right() - padding(bounds);
            boolean beside = right - pen.width(note) >= label.bounds().right() + pen.size() * 0.5;
            double spare = bounds.height() - label.pen().size() - pen.size();
            if (!note.isEmpty() && !beside && spare >= 2 && pen.width(note) <= bounds.width() - 6) {
                double y = bounds.y() + spare / 2 + label.pen().size() / 2;
                sketch.text(label.key(), bounds.centerX(), y, label.text(), label.pen());
                sketch.text(
                        key + "/note",
                        bounds.centerX(),
                        bounds.bottom() - spare / 2 - pen.size() / 2,
                        note,
                        pen.centered());
            } else if (note.isEmpty() && spare >= 2 && bounds.width() < 3.5 * size) {
                // Its neighbours have their notes underneath.
                sketch.text(label.key(), bounds.centerX(), label.y(), label.text(), label.pen());
            } else {
                sketch.text(label.key(), label.x(), label.y(), label.text(), label.pen());
                if (!note.isEmpty() && beside) {
                    sketch.text(key + "/note", right - pen.width(note) / 2, bounds.centerY(), note, pen.centered());
                }
            }
        }
        sketch.spot(key, bounds, note.isEmpty() ? value : value + "   " + note);
    }

    /** With its value shrunk or shortened to fit a place. */
    Cell fitted(Sketch sketch, Rect bounds) {
        Fit fit = sketch.fit(bounds.inset(padding(bounds), 1), Pen.mono(size, role), value);
        return new Cell(fit.text(), note, role, look, fit.size(), valueWidth, noteSize);
    }

    /** The box and the value of a cell that is on its way. */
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
        double width = Math.min(bounds.width(), Math.max(valueWidth, pen.width(value) + 2 * padding(bounds)));
        return new Shape.Text(key + "/label", bounds.x() + width / 2, bounds.centerY(), value, pen.centered(), -1);
    }

    private static double padding(Rect bounds) {
        return Math.min(9, bounds.width() / 14);
    }
}
