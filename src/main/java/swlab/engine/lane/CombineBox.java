package swlab.engine.lane;

import java.util.List;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;

/**
 * The place where a combine is seen being done: two operands and their result, as in {@code 2 + 7 = 9}. They stand side
 * by side, or one under the other as in a written sum.
 */
public final class CombineBox {
    public static final int LEFT = 0;
    public static final int RIGHT = 1;
    public static final int RESULT = 2;

    private final Sketch sketch;
    private final Rect bounds;
    private final boolean stacked;
    private final List<String> signs;
    private final Pen pen;
    private final double gap;

    /** Each step has keys of its own, so that the last combine fades and does not turn into this one. */
    private final String id;

    public CombineBox(Sketch sketch, Step<?> step, Rect bounds, double digits, boolean stacked) {
        this.sketch = sketch;
        this.bounds = bounds;
        this.stacked = stacked;
        this.signs = signsOf(step.aggregation(), stacked);
        this.id = step.operation() + "." + step.events().size();
        double share = signs.get(0).isEmpty() ? 0.27 : 0.4;
        double characters = stacked ? signs.get(RIGHT).length() : signs(step.aggregation());
        double fitting = bounds.width() * share / Face.MONO.width("0", characters);
        pen = Pen.mono(Math.max(sketch.least(), Math.min(digits, fitting)), Role.PLAIN);
        gap = pen.width("0") * 0.3;
    }

    /** How many characters wide the signs and spaces are, if the operands stand side by side. */
    public static double signs(LabAggregation<?> aggregation) {
        return String.join("", signsOf(aggregation, false)).length() + 2.4;
    }

    /** How wide a box should be for operands of so many characters to stand side by side. */
    public static double width(LabAggregation<?> aggregation, int characters, double digits) {
        return Face.MONO.width("0", digits) * (3 * Math.max(3.6, characters + 1.5) + signs(aggregation));
    }

    /** Tells this step's shapes from those of other steps. */
    public String id() {
        return id;
    }

    public Rect bounds() {
        return bounds;
    }

    public Rect slot(int index) {
        if (stacked) {
            double left = bounds.x() + 2.5 * gap + pen.width(signs.get(RIGHT));
            double pitch = (bounds.height() - 4) / 3;
            return new Rect(left, bounds.y() + 2 + index * pitch, bounds.right() - 4 - left, pitch).inset(0, 1.5);
        }
        double width = (bounds.width() - pen.width(String.join("", signs)) - 8 * gap) / 3;
        double x = bounds.x() + (1.5 + 2 * index) * gap + pen.width(String.join("", signs.subList(0, index + 1)));
        return new Rect(x + index * width, bounds.y(), width, bounds.height()).inset(0, bounds.height() * 0.09);
    }

    /** The box and the sign of the combine. The equals sign comes with the result, so nothing untrue is ever read. */
    public void drawEmpty() {
        sketch.box("combine", bounds, Role.WORK, Look.WASH);
        sign("sign0", LEFT);
        sign("sign1", RIGHT);
    }

    public void put(int index, Cell cell, Cue cue) {
        String key = "operand" + index + "@" + id;
        cell.draw(sketch, key, slot(index));
        sketch.cue(key, cue);
    }

    public void putResult(Cell cell, Cue cue) {
        put(RESULT, cell, cue);
        sign("equals@" + id, RESULT);
        sketch.cue("equals@" + id, cue);
    }

    /** Above a slot, where a cell passes over what is in it. */
    public Rect over(int index) {
        Rect slot = slot(index);
        return slot.movedTo(slot.x(), slot.y() - slot.height() * 0.85).resized(slot.width(), slot.height() * 0.8);
    }

    /** Where the coin lies that has paid for it: on the edge, near the sign of the combine. */
    public Rect coin(double radius) {
        Rect middle = stacked
                ? new Rect(bounds.x() + radius, slot(LEFT).centerY(), 0, 0)
                : new Rect((slot(LEFT).right() + slot(RIGHT).x()) / 2, bounds.bottom() + radius * 0.4, 0, 0);
        return middle.inset(-radius, -radius);
    }

    private void sign(String key, int before) {
        if (!signs.get(before).isEmpty()) {
            sketch.text(key, slot(before).x() - gap, slot(before).centerY(), signs.get(before), pen.right());
        }
    }

    /** What stands before each of the three slots. */
    private static List<String> signsOf(LabAggregation<?> aggregation, boolean stacked) {
        String operator = aggregation.operator();
        if (operator == null && aggregation.function().length() <= 4) {
            return stacked
                    ? List.of("", aggregation.function(), "=")
                    : List.of(aggregation.function() + "(", ",", ")=");
        }
        return List.of("", operator == null ? LabAggregation.COMBINE_SIGN : operator, "=");
    }
}
