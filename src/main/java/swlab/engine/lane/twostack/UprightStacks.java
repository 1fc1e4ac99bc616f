package swlab.engine.lane.twostack;

import java.util.List;
import java.util.function.IntPredicate;
import swlab.engine.lane.Columns;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.twostack.Stacks.Held;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.StackFrame;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

/** The stacks as two containers that are open at the top. This draws what they hold; {@link StackMoves} adds the step. */
final class UprightStacks<A> {
    private static final Messages TEXT = Messages.of(UprightStacks.class);

    private final Step<A> step;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final Stacks<A> stacks;
    private final StackLayout layout;

    UprightStacks(Step<A> step, LaneView<A> view, StackLayout layout) {
        this.step = step;
        this.view = view;
        this.sketch = view.sketch();
        this.stacks = Stacks.of(step);
        this.layout = layout;
    }

    void draw() {
        int cells = stacks.cumAggs().size();
        layout.older.draw(sketch, "cum_aggs", Role.OLDER, cells, (slot, cell) -> {
            boolean touched = cell == cells - 1 && step.at("FLIP_MOVE", "POP_CHECK", "EVAL");
            aggregate(stacks.key(cell), slot, stacks.cumAgg(cell), Role.OLDER, touched ? Look.STRONG : Look.TINT);
        });
        List<Element> values = stacks.values();
        layout.newer.draw(sketch, "values", Role.NEWER, values.size(), (slot, index) -> {
            String key = "value" + values.get(index).arrival();
            boolean touched = index == values.size() - 1 && step.at("PUSH_VALUE", "FLIP_START");
            value(values.get(index), touched ? Look.STRONG : Look.OUTLINE).draw(sketch, key, slot);
            coin(key + "/coin", coinPlace(slot, values.get(index), 0));
        });
        Look look = stacks.flipping() ? Look.DASHED : step.at("PUSH_COMBINE", "FLIP_RESET") ? Look.STRONG : Look.TINT;
        aggregate(
                "values_agg", layout.valuesAgg, stacks.valuesAgg(), stacks.flipping() ? Role.MUTED : Role.NEWER, look);
        if (step.at("EVAL")) {
            new EvalMoves<>(this, stacks, view, layout).draw();
        } else if (step.isPush()) {
            new PushMoves<>(this, stacks, view, layout).draw();
        } else if (step.isPop()) {
            new PopMoves<>(this, stacks, view, layout).draw();
        }
        drawNames();
        mark(
                "older",
                "cum_aggs",
                Role.OLDER,
                cells == 0 ? arrival -> false : stacks.cumAgg(cells - 1).arrivals());
        mark("newer", "values", Role.NEWER, arrival -> values.stream().anyMatch(each -> each.arrival() == arrival));
    }

    Cell value(Element element, Look look) {
        return Cell.of(element.text(), Role.NEWER, look, layout.digits);
    }

    /**
     * Makes a cell with only the aggregate's value, or with a question mark if that would give away a hidden result.
     */
    Cell bare(A aggregate, Role role, Look look) {
        return Cell.of(isConcealed(aggregate) ? "?" : step.aggregation().show(aggregate), role, look, layout.digits);
    }

    /** Makes a cell that also shows its values as a small expression, if the viewer wants expressions. */
    Cell explained(Held<A> held, Rect bounds, Role role, Look look) {
        String expression = held.covers().size() > 1 ? held.expression() : "";
        return noted(bare(held.aggregate(), role, look), expression, bounds);
    }

    /** All cells of one size have their note on the same side, which the longest expression decides. */
    Cell noted(Cell cell, String note, Rect bounds) {
        double size = view.sizes().small() * 1.1;
        if (!view.options().expressions()) {
            return cell;
        }
        boolean under = layout.longestBeside > bounds.width() && bounds.height() >= size + layout.digits * 0.8 + 5;
        return under ? cell.withNoteUnder(note, view.sizes().small()) : cell.withNote(note, size);
    }

    void aggregate(String key, Rect bounds, Held<A> held, Role role, Look look) {
        Cell cell = explained(held, bounds, role, look);
        if (isConcealed(held.aggregate()) || !view.registers(key, bounds, role, look, held.aggregate())) {
            cell.draw(sketch, key, bounds);
        }
        String expression = held.expression();
        sketch.spot(key, bounds, expression.equals(cell.value()) ? expression : expression + " = " + cell.value());
    }

    /** Places a coin inside the cell, counting from the right. If the value leaves no room, it goes on the corner. */
    Rect coinPlace(Rect slot, Element element, int index) {
        double radius = Math.min(slot.height() * 0.27, view.sizes().digit() * 0.42);
        double free = (slot.width() - Pen.mono(layout.digits, Role.NEWER).width(element.text())) / 2;
        if (free < 4.4 * radius + 6) {
            radius = Math.min(radius, slot.height() * 0.16);
            return new Rect(slot.right() - (1 + 2.2 * index) * radius, slot.y() + radius * 0.5, 0, 0)
                    .inset(-radius, -radius);
        }
        return new Rect(slot.right() - 5 - (1 + 2.2 * index) * radius, slot.centerY(), 0, 0).inset(-radius, -radius);
    }

    void coin(String key, Rect place) {
        if (view.options().cost()) {
            sketch.dot(key, place.centerX(), place.centerY(), place.width() / 2, Role.COIN);
        }
    }

    private boolean isConcealed(A aggregate) {
        if (!view.options().hideResult() || step.size() == 0) {
            return false;
        }
        A whole = step.aggregation().combineAll(step.elements());
        return step.aggregation().show(whole).equals(step.aggregation().show(aggregate));
    }

    private void drawNames() {
        Rect agg = layout.valuesAgg;
        name(
                "values_agg",
                agg.centerX(),
                agg.bottom() + view.sizes().line() * 0.62,
                view.name(Role.NEWER).centered());
        if (stacks.flipping()) {
            double y = agg.bottom() + view.sizes().line() * 1.62;
            sketch.note(
                    "values_agg/stale",
                    agg.centerX(),
                    y,
                    TEXT.get("stale"),
                    view.remark().centered());
        }
        nameStack("cum_aggs", layout.older, Role.OLDER, stacks.cumAggs().size(), -1);
        nameStack("values", layout.newer, Role.NEWER, stacks.values().size(), 1);
    }

    /** The side is -1 for the left of the stack and 1 for its right. */
    private void nameStack(String name, StackFrame frame, Role role, int count, int side) {
        Rect walls = frame.bounds();
        double line = view.sizes().line();
        double x = side < 0 ? walls.x() - 7 : walls.right() + 7;
        Pen small = Pen.sans(view.sizes().small(), role);
        if (layout.linesBelow == 0) {
            name(name, x, frame.slot(0, 1).centerY(), side < 0 ? view.name(role).right() : view.name(role));
            return;
        }
        name(
                name,
                walls.centerX(),
                walls.bottom() + line * 0.72,
                view.name(role).sized(small.size() * 1.2).centered());
        if (layout.linesBelow > 1) {
            double y = walls.bottom() + line * 1.75;
            sketch.note(
                    name + "/use",
                    walls.centerX(),
                    y,
                    TEXT.get(name + ".use"),
                    view.remark().centered());
        }
        if (count > 0) {
            double y = frame.slot(count - 1, count).centerY();
            sketch.note(name + "/top", x, y, TEXT.get("top"), side < 0 ? small.right() : small);
        }
    }

    private void name(String name, double x, double y, Pen pen) {
        sketch.note(name + "/name", x, y, name, pen);
        Rect place = new Rect(pen.align().left(x, pen.width(name)), y - pen.size() / 2, pen.width(name), pen.size());
        sketch.spot(name + "/name", place, TEXT.get(name + ".about"));
    }

    /** A stroke under the values of the stream that a stack covers. */
    private void mark(String key, String name, Role role, IntPredicate covered) {
        Columns columns = view.columns();
        List<Integer> shown = columns.shown();
        Rect stroke = null;
        int strokes = 0;
        for (int from = 0; from < shown.size(); from++) {
            if (covered.test(shown.get(from))) {
                int last = from;
                while (last + 1 < shown.size() && covered.test(shown.get(last + 1))) {
                    last++;
                }
                stroke = columns.span(shown.get(from), shown.get(last) + 1, layout.marks.y(), 6);
                sketch.box(key + "/mark" + strokes++, stroke, role, Look.SOLID);
                from = last;
            }
        }
        if (stroke != null && layout.linesBelow > 0) {
            Pen pen = view.name(role);
            double y = stroke.bottom() + view.sizes().line() * 0.55;
            // A name that is wider than its stroke reaches away from the other stack's.
            boolean leftOfOther = (role == Role.OLDER) != stacks.flipping();
            double overhang = Math.max(0, pen.width(name) - stroke.width()) / 2;
            sketch.note(
                    key + "/name", stroke.centerX() + (leftOfOther ? -overhang : overhang), y, name, pen.centered());
        }
    }
}
