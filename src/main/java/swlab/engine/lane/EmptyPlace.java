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

    /** Draws the place of a collection, and says that it is empty if there is room. */
    public static void draw(LaneView<?> view, String key, Rect bounds, Role role, String name) {
        if (!draw(view, key, bounds, role, name, Messages.of(EmptyPlace.class).get("empty"))) {
            draw(view, key, bounds, role, name, "");
        }
    }

    /** Writes the name, with the state beside or under it. Without room for both, draws nothing and returns false. */
    public static boolean draw(LaneView<?> view, String key, Rect bounds, Role role, String name, String state) {
        Rect inside = bounds.inset(bounds.width() > 80 ? 7 : 3, 1);
        Pen wanted = view.name(role).centered();
        double widest = Math.max(wanted.sized(1).width(name), wanted.sized(1).width(state));
        Pen pen = wanted.sized(Math.min(wanted.size(), Math.min(inside.height(), inside.width() / widest)));
        String both = (name + " " + state).strip();
        boolean beside = state.isEmpty() || pen.width(both) <= inside.width() - 6;
        double line = Math.min(pen.size() * 1.3, inside.height() / 2);
        Sketch sketch = view.sketch();
        if (pen.size() < sketch.least() || (!beside && line < pen.size())) {
            return false;
        }
        sketch.box(key, bounds, role, Look.DASHED);
        if (beside) {
            sketch.text(key + "/label", inside.centerX(), inside.centerY(), both, pen);
        } else {
            sketch.text(key + "/label", inside.centerX(), inside.centerY() - line / 2, name, pen);
            sketch.text(key + "/state", inside.centerX(), inside.centerY() + line / 2, state, pen);
        }
        sketch.spot(key, bounds, both);
        return true;
    }
}
