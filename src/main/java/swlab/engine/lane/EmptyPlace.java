package swlab.engine.lane;

import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;

/** A dashed place for a variable that covers no values now. */
public final class EmptyPlace {
    private EmptyPlace() {}

    /** Draws the place of a collection, and says that it is empty. */
    public static void draw(LaneView<?> view, String key, Rect bounds, Role role, String name) {
        draw(view, key, bounds, role, name, Messages.of(EmptyPlace.class).get("empty"));
    }

    /** Writes the name, with the state beside or under it if there is room. Returns false if the name has no room. */
    public static boolean draw(LaneView<?> view, String key, Rect bounds, Role role, String name, String state) {
        Rect inside = bounds.inset(bounds.width() > 80 ? 7 : 3, 1);
        Pen wanted = view.name(role).centered();
        double size = Math.min(
                wanted.size(),
                Math.min(inside.height(), inside.width() / wanted.sized(1).width(name)));
        if (size < view.sketch().least()) {
            return false;
        }
        Sketch sketch = view.sketch();
        Pen pen = wanted.sized(size);
        String both = name + " " + state;
        boolean beside = pen.width(both) <= inside.width() - 6;
        double line = Math.min(size * 1.3, inside.height() / 2);
        sketch.box(key, bounds, role, Look.DASHED);
        if (beside || line < size) {
            sketch.text(key + "/label", inside.centerX(), inside.centerY(), beside ? both : name, pen);
        } else {
            sketch.text(key + "/label", inside.centerX(), inside.centerY() - line / 2, name, pen);
            sketch.label(key + "/state", new Rect(inside.x(), inside.centerY(), inside.width(), line), pen, state);
        }
        sketch.spot(key, bounds, both);
        return true;
    }
}
