package swlab.engine.lane.twostack;

import static swlab.engine.lane.CombineBox.LEFT;
import static swlab.engine.lane.CombineBox.RESULT;
import static swlab.engine.lane.CombineBox.RIGHT;

import java.util.List;
import swlab.engine.lane.CountingAggregation.Call;
import swlab.engine.lane.LaneView;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.value.Element;

/** The steps of a pop, with its flip. */
final class PopMoves<A> extends StackMoves<A> {
    PopMoves(UprightStacks<A> picture, Stacks<A> stacks, LaneView<A> view, StackLayout layout) {
        super(picture, stacks, view, layout);
    }

    @Override
    void draw() {
        if (step.at("POP_CHECK") && cells == 0) {
            findNothingToPop();
        } else if (step.at("FLIP_START")) {
            startFlip();
        } else if (step.at("FLIP_MOVE")) {
            flip();
        } else if (step.at("POP_TOP")) {
            pop();
        } else if (step.at("FLIP_BACK") && values > 0) {
            flipBack();
        }
    }

    /** Shows why a flip is needed: the stack that pops leave is empty, and the oldest value is buried in the other. */
    private void findNothingToPop() {
        Cell.of(TEXT.get("isEmpty"), Role.WRONG, Look.DASHED, view.sizes().small() * 1.1)
                .draw(sketch, "empty", layout.older.slot(0, 1));
        if (values > 1
                && values <= layout.newer.rows()
                && stacks.values().get(0).equals(step.element())) {
            double y = layout.newer.slot(0, values).centerY();
            Pen pen = Pen.sans(view.sizes().small() * 1.1, Role.WRONG);
            if (layout.linesBelow > 0) {
                sketch.note("oldest", layout.newer.bounds().right() + 7, y, TEXT.get("oldest"), pen);
            }
        }
    }

    /** Shows that {@code agg} starts as the empty aggregate. */
    private void startFlip() {
        A empty = step.state().has("agg")
                ? step.state().aggregate("agg")
                : step.aggregation().empty();
        box.put(RESULT, picture.bare(empty, Role.OLDER, Look.TINT), new Cue(0, 1));
        nameAgg("agg.start", 0);
    }

    /** A value rises out of {@code values} and meets {@code agg}, and their result drops into {@code cum_aggs}. */
    private void flip() {
        List<Element> before = step.previous().values("values");
        int index = values == 0 || before.get(0).equals(stacks.values().get(0)) ? values : 0;
        Element moved = before.get(index);
        Rect from = layout.newer.slot(index, before.size());
        Rect to = layout.older.slot(cells - 1, cells);
        Call<A> call = step.event().call();
        String key = "value" + moved.arrival();
        Rect coin = picture.coinPlace(from, moved, 0);
        if (call == null) {
            leave(key, index, from, moved);
            Rect level = box.slot(LEFT);
            Route over = Route.through(from, layout.newer.above(level), layout.older.above(level), to);
            fly(picture.value(moved, Look.OUTLINE), over, 2 * LONG);
            trail("over", over, from, to, Role.NEWER);
        } else {
            int side = isSame(call.left(), step.aggregation().unit(moved)) ? LEFT : RIGHT;
            box.drawEmpty();
            operand(
                    1 - side,
                    call,
                    Role.OLDER,
                    Look.TINT,
                    Route.through(box.slot(RESULT), box.slot(1 - side)),
                    SHORT,
                    0.2);
            leave(key, index, from, moved);
            Route up = layout.newer.out(from, box.slot(side));
            Rect mouth = layout.newer.above(box.slot(side));
            Route overAgg = Route.through(from, mouth, box.over(RESULT), box.over(LEFT), box.slot(LEFT));
            operand(side, call, Role.NEWER, Look.OUTLINE, side == LEFT ? overAgg : up, LONG + 0.2);
            if (index == values) {
                trailOver("up", from, box.slot(side), Role.NEWER);
            }
            pay(key + "/coin", coin);
            nameAgg("agg.moved", layout.lane);
            Cell result = result(call, Role.OLDER);
            Route overOperands = Route.through(
                    box.slot(RESULT), box.over(RESULT), box.over(LEFT), layout.older.above(box.slot(RESULT)), to);
            fly(picture.noted(result, "", to), overOperands, LONG + 0.2);
            trailUnder("down", box.slot(RESULT), to, Role.OLDER);
        }
        land(stacks.key(cells - 1), "older", "cum_aggs/top");
    }

    /** The top cell is lifted out, while its value leaves the window on the stream. */
    private void pop() {
        Rect slot = layout.older.slot(cells, cells + 1);
        Rect out = slot.movedTo(slot.x(), box.bounds().centerY() - slot.height() / 2);
        Route route = Route.through(slot, out);
        now = 0.2;
        land(stacks.key(cells));
        fly(picture.explained(stacks.popped(), slot, Role.WRONG, Look.TINT), route, LONG);
        trail("out", route, slot.resized(0, 0), out, Role.WRONG);
        picture.aggregate("popped", out, stacks.popped(), Role.WRONG, Look.DASHED);
        Pen pen = Pen.sans(view.sizes().small() * 1.1, Role.WRONG);
        String why = TEXT.get("popped.why", step.elementText());
        if (step.algorithm().isFaulty() || !sketch.note("popped/name", out.right() + 10, out.centerY(), why, pen)) {
            sketch.note("popped/name", out.right() + 10, out.centerY(), TEXT.get("popped.name"), pen);
        }
        land("popped");
    }

    /** A faulty version pours everything back first. */
    private void flipBack() {
        Rect from = layout.older.slot(0, 1);
        Rect to = layout.newer.slot(values - 1, values);
        Rect level = box.slot(LEFT);
        trail(
                "back",
                Route.through(from, layout.older.above(level), layout.newer.above(level), to),
                from,
                to,
                Role.WRONG);
    }

    /** A value that leaves the top keeps a dashed outline there, which shows where it came from. */
    private void leave(String key, int index, Rect slot, Element moved) {
        land(key);
        sketch.cue("newer", new Cue(now, now + PAUSE));
        sketch.cue("values/top", new Cue(now, now + PAUSE));
        if (index == values) {
            picture.value(moved, Look.DASHED).styled(Role.MUTED, Look.DASHED).draw(sketch, "left@" + id, slot);
            land("left@" + id);
        }
    }

    /** Writes the name of {@code agg}, and what it stands for if there is room. */
    private void nameAgg(String meaning, double roomForArrow) {
        String key = "agg@" + id;
        double y = box.bounds().bottom() + roomForArrow + view.sizes().line() * 0.4;
        Pen pen = view.name(Role.PLAIN).right();
        Pen remark = view.remark().right();
        double right = Math.min(box.slot(RESULT).right(), layout.newer.bounds().x() - 8);
        sketch.note(key, right, y, "agg", pen);
        double below = y + view.sizes().line();
        if (view.alone()
                && remark.width(TEXT.get(meaning))
                        < right - layout.older.bounds().right() - 6) {
            sketch.note(key + "/meaning", right, below, TEXT.get(meaning), remark);
        }
        sketch.cue(key, new Cue(now, now + PAUSE));
    }
}
