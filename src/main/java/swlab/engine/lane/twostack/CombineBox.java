package swlab.engine.lane.twostack;

import java.util.List;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.LaneView;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;

/** The place where a combine is seen being done: two operands and their result, as in {@code 2 + 7 = 9}. */
final class CombineBox {
    static final int LEFT = 0;
    static final int RIGHT = 1;
    static final int RESULT = 2;

    private final Sketch sketch;
    private final Rect bounds;
    private final List<String> signs;
    private final Pen pen;
    private final double gap;
    private final double slotWidth;

    /** Each step has keys of its own, so that the last combine fades and does not turn into this one. */
    private final String step;

    CombineBox(LaneView<?> view, StackLayout layout, String step) {
        this.sketch = view.sketch();
        this.bounds = layout.combine;
        this.signs = signsOf(view.words().aggregation());
        this.step = step;
        double share = signs.get(0).isEmpty() ? 0.27 : 0.4;
        pen = Pen.mono(
                Math.max(11, Math.min(layout.digits, bounds.width() * share / Face.MONO.width("0", signs(view)))),
                Role.PLAIN);
        gap = pen.width("0") * 0.3;
        slotWidth = (bounds.width() - pen.width(String.join("", signs)) - 8 * gap) / 3;
    }

    /** How many characters wide its signs and spaces are. */
    static double signs(LaneView<?> view) {
        return String.join("", signsOf(view.words().aggregation())).length() + 2.4;
    }

    Rect bounds() {
        return bounds;
    }

    Rect slot(int index) {
        double x = bounds.x() + (1.5 + 2 * index) * gap + pen.width(String.join("", signs.subList(0, index + 1)));
        return new Rect(x + index * slotWidth, bounds.y(), slotWidth, bounds.height()).inset(0, bounds.height() * 0.09);
    }

    /** The box and the sign of the combine. The equals sign comes with the result, so nothing untrue is ever read. */
    void drawEmpty() {
        sketch.box("combine", bounds, Role.WORK, Look.WASH);
        sign("sign0", LEFT);
        sign("sign1", RIGHT);
    }

    void put(int index, Cell cell, Cue cue) {
        String key = "operand" + index + "@" + step;
        cell.draw(sketch, key, slot(index));
        sketch.cue(key, cue);
    }

    void putResult(Cell cell, Cue cue) {
        put(RESULT, cell, cue);
        sign("equals@" + step, RESULT);
        sketch.cue("equals@" + step, cue);
    }

    /** Above a slot, where a cell passes over what is in it. */
    Rect over(int index) {
        Rect slot = slot(index);
        return slot.movedTo(slot.x(), slot.y() - slot.height() * 0.85).resized(slot.width(), slot.height() * 0.8);
    }

    private void sign(String key, int before) {
        if (!signs.get(before).isEmpty()) {
            double x = slot(before).x() - gap;
            sketch.text(key, x, bounds.centerY(), signs.get(before), pen.right());
        }
    }

    /** Where the coin lies that has paid for it: on the lower edge, under the sign of the combine. */
    Rect coin(double radius) {
        return new Rect((slot(LEFT).right() + slot(RIGHT).x()) / 2, bounds.bottom() + radius * 0.4, 0, 0)
                .inset(-radius, -radius);
    }

    /** What stands before each of the three slots. */
    private static List<String> signsOf(LabAggregation<?> aggregation) {
        String operator = aggregation.operator();
        if (operator == null && aggregation.function().length() <= 4) {
            return List.of(aggregation.function() + "(", ",", ")=");
        }
        return List.of("", operator == null ? LabAggregation.COMBINE_SIGN : operator, "=");
    }
}
