package swlab.engine.lane.twostack;

import static swlab.engine.lane.twostack.CombineBox.LEFT;
import static swlab.engine.lane.twostack.CombineBox.RESULT;
import static swlab.engine.lane.twostack.CombineBox.RIGHT;

import java.util.List;
import swlab.engine.lane.CountingAggregation.Call;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

/**
 * What one step does to the upright stacks, one move after another, and the arrows that still show it afterwards. The
 * operands are those that the algorithm really combined, on the sides where it put them.
 */
final class StackMoves<A> {
    private static final Messages TEXT = Messages.of(StackMoves.class);

    /** Lengths in beats. */
    private static final double LONG = 1.4;

    private static final double SHORT = 0.8;
    private static final double PAUSE = 0.4;

    private final UprightStacks<A> picture;
    private final Stacks<A> stacks;
    private final Step<A> step;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final StackLayout layout;
    private final CombineBox box;
    private final String id;
    private final int cells;
    private final int values;

    /** When the next move starts. The first waits for what the last step left behind to fade. */
    private double now = 0.5;

    StackMoves(UprightStacks<A> picture, Stacks<A> stacks, LaneView<A> view, StackLayout layout) {
        this.picture = picture;
        this.stacks = stacks;
        this.step = stacks.step();
        this.view = view;
        this.sketch = view.sketch();
        this.layout = layout;
        this.id = step.operation() + "." + step.events().size();
        this.box = new CombineBox(view, layout, id);
        this.cells = stacks.cumAggs().size();
        this.values = stacks.values().size();
    }

    void draw() {
        if (step.events().isEmpty()) {
            return;
        }
        Call<A> call = step.event().call();
        if (step.at("PUSH_VALUE")) {
            arrive();
        } else if (step.at("FLIP_MOVE")) {
            flip();
        } else if (step.at("POP_TOP")) {
            pop();
        } else if (step.at("FLIP_START")) {
            startFlip();
        } else if (step.at("POP_CHECK") && cells == 0) {
            findNothingToPop();
        } else if (step.at("PUSH_COMBINE") && call != null) {
            add(call);
        } else if (step.at("EVAL") && call != null) {
            eval(call);
        } else if (step.at("EVAL") && cells > 0 && view.alone()) {
            readTop();
        } else if (step.at("FLIP_BACK") && values > 0) {
            Rect from = layout.older.slot(0, 1);
            Rect to = layout.newer.slot(values - 1, values);
            Rect level = box.slot(LEFT);
            Route back = Route.through(from, layout.older.above(level), layout.newer.above(level), to);
            trail("back", back, from, to, Role.WRONG);
        }
    }

    /** The new value comes down from the stream into {@code values}, with a coin for each of its two combines. */
    private void arrive() {
        Element element = step.element();
        Rect slot = layout.newer.slot(values - 1, values);
        Rect mouth = layout.newer.above(box.slot(LEFT));
        Rect onStream = sketch.boundsOf(LaneView.tapeKey(element.arrival())).orElse(mouth);
        Rect below = mouth.movedTo(onStream.centerX() - mouth.width() / 2, layout.marks.bottom() - mouth.height() / 2);
        Rect above = below.movedTo(mouth.x(), below.y());
        Route route = view.alone() ? Route.through(onStream, below, above, slot) : Route.through(onStream, mouth, slot);
        now = 1;
        fly(picture.value(element, Look.STRONG), route, LONG);
        trail(
                "arrive",
                view.alone() ? route : Route.through(mouth, slot),
                view.alone() ? onStream : mouth.resized(0, 0),
                slot,
                Role.NEWER);
        picture.coin("value" + element.arrival() + "/coin2", picture.coinPlace(slot, element, 1));
        land("value" + element.arrival(), "newer", "values/top");
    }

    /** {@code values_agg} and the new value meet, and their result goes back to {@code values_agg}. */
    private void add(Call<A> call) {
        boolean swapped = !isSame(call.left(), step.previous().aggregate("values_agg"));
        Rect slot = layout.newer.slot(values - 1, values);
        box.drawEmpty();
        int side = swapped ? RIGHT : LEFT;
        operand(side, call, Role.NEWER, Look.TINT, Route.through(layout.valuesAgg, box.slot(side)), LONG);
        Route up = layout.newer.out(slot, box.slot(1 - side));
        operand(1 - side, call, Role.NEWER, Look.OUTLINE, up, LONG);
        trail("up", layout.newer.out(slot, offLevel(1)), slot, box.bounds(), Role.NEWER);
        pay("value" + step.element().arrival() + "/coin2", picture.coinPlace(slot, step.element(), 1));
        Cell result = result(call, Role.NEWER);
        fly(result, Route.through(box.slot(RESULT), layout.valuesAgg), SHORT + 0.2);
        Rect high = offLevel(-1);
        trail(
                "back",
                Route.through(high, high.movedTo(layout.valuesAgg.x(), high.y())),
                box.bounds(),
                layout.valuesAgg,
                Role.NEWER);
        land("values_agg");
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

    /** {@code agg} starts as the aggregate of nothing. */
    private void startFlip() {
        sketch.box("combine", box.bounds(), Role.WORK, Look.WASH);
        A empty = step.state().has("agg")
                ? step.state().aggregate("agg")
                : step.aggregation().empty();
        box.put(RESULT, picture.bare(empty, Role.OLDER, Look.TINT), new Cue(0, 1));
        nameAgg(RESULT);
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
            nameAgg(RESULT);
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
                trail("up", up, from, box.bounds(), Role.NEWER);
            }
            pay(key + "/coin", coin);
            Cell result = result(call, Role.OLDER);
            Route down = layout.older.in(box.slot(RESULT), to);
            Route overOperands = Route.through(
                    box.slot(RESULT), box.over(RESULT), box.over(LEFT), layout.older.above(box.slot(RESULT)), to);
            fly(picture.noted(result, "", to), overOperands, LONG + 0.2);
            trail("down", down, box.bounds(), to, Role.OLDER);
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

    /** The top of {@code cum_aggs} and {@code values_agg} meet, and their result is the window's. */
    private void eval(Call<A> call) {
        A top = cells == 0 ? step.aggregation().empty() : stacks.cumAggs().get(cells - 1);
        int side = isSame(call.left(), top) ? LEFT : RIGHT;
        Rect slot = layout.older.slot(Math.max(0, cells - 1), Math.max(1, cells));
        box.drawEmpty();
        if (cells == 0) {
            Cell.of(TEXT.get("isEmpty"), Role.MUTED, Look.DASHED, view.sizes().small() * 1.1)
                    .draw(sketch, "empty", slot);
        }
        Route up = layout.older.out(slot, box.slot(side));
        operand(
                side,
                call,
                cells == 0 ? Role.MUTED : Role.OLDER,
                cells == 0 ? Look.DASHED : Look.TINT,
                up,
                SHORT + 0.3);
        trail("up", up, slot, box.bounds(), cells == 0 ? Role.MUTED : Role.OLDER);
        Route across = Route.through(layout.valuesAgg, box.slot(1 - side));
        operand(1 - side, call, Role.NEWER, Look.TINT, across, SHORT + 0.3);
        trail("across", across, layout.valuesAgg, box.bounds(), Role.NEWER);
        pay("", box.coin(coinRadius()).movedTo(box.coin(coinRadius()).x(), layout.marks.y()));
        Cell result = result(call, step.algorithm().isFaulty() ? Role.PLAIN : Role.ANSWER);
        if (view.alone()) {
            Rect from = box.slot(RESULT);
            double x = Math.min(
                    from.x(),
                    Math.min(layout.result.right(), layout.newer.bounds().x() - 8) - from.width());
            Rect between = from.movedTo(x, from.y());
            Rect below = between.movedTo(x, layout.result.y());
            fly(result, Route.through(from, between, below, layout.result), SHORT + 0.3);
            trail("down", Route.through(between, below), box.bounds(), layout.result, result.role());
        }
    }

    /** A faulty eval may combine nothing, and take the top as it is. */
    private void readTop() {
        Rect slot = layout.older.slot(cells - 1, cells);
        Rect middle = box.slot(RIGHT);
        Route route = Route.through(slot, layout.older.above(middle), middle, middle.movedTo(middle.x(), layout.result.y()));
        fly(picture.bare(stacks.cumAggs().get(cells - 1), Role.OLDER, Look.TINT), route, 2 * LONG);
        trail("read", route, slot, layout.result, Role.OLDER);
    }

    private void operand(int side, Call<A> call, Role role, Look look, Route route, double beats) {
        operand(side, call, role, look, route, beats, now);
    }

    private void operand(int side, Call<A> call, Role role, Look look, Route route, double beats, double start) {
        Cell cell = picture.bare(side == LEFT ? call.left() : call.right(), role, look);
        now = start;
        fly(cell, route, beats);
        box.put(side, cell, Cue.at(now));
    }

    /** It appears once both operands are there, and stays long enough to be read. */
    private Cell result(Call<A> call, Role role) {
        Cell cell = picture.bare(call.result(), role, Look.STRONG);
        if (step.at("EVAL") && view.options().hideResult()) {
            cell = Cell.of("?", Role.MUTED, Look.DASHED, layout.digits);
        }
        box.putResult(cell, new Cue(now, now + PAUSE));
        now += 2 * PAUSE;
        return cell;
    }

    /** A coin goes to the combine, and stays on it. */
    private void pay(String key, Rect from) {
        if (view.options().cost()) {
            Rect paid = box.coin(coinRadius());
            if (!key.isEmpty()) {
                sketch.cue(key, Cue.at(now));
            }
            double level = box.bounds().y() - from.height() / 2;
            sketch.flyCoin(
                    Route.through(from, from.movedTo(from.x(), level), paid.movedTo(paid.x(), level), paid),
                    new Cue(now, now + SHORT));
            now += SHORT;
            picture.coin("paid@" + id, paid);
            if (view.alone()) {
                double y = paid.bottom() + view.sizes().line() * 0.5;
                sketch.note(
                        "paid@" + id + "/name",
                        paid.centerX(),
                        y,
                        TEXT.get(step.at("EVAL") ? "paid.eval" : "paid"),
                        view.remark().centered());
            }
            land("paid@" + id);
        }
    }

    private double coinRadius() {
        return Math.min(box.bounds().height() * 0.2, view.sizes().digit() * 0.42);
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

    private void nameAgg(int slot) {
        Rect place = box.slot(slot);
        double y = box.bounds().bottom() + view.sizes().line() * 0.55;
        Pen pen = view.name(Role.PLAIN).centered();
        double x = Math.min(place.centerX(), layout.newer.bounds().x() - pen.width("agg") / 2 - 6);
        sketch.note("agg/name", x, y, "agg", pen);
    }

    /** The middle of the box, a little above its level for -1 and below for 1, so that two arrows stay apart. */
    private Rect offLevel(int direction) {
        Rect slot = box.slot(RIGHT);
        return slot.movedTo(slot.x(), slot.y() + direction * slot.height() * 0.22);
    }

    private void fly(Cell cell, Route route, double beats) {
        sketch.fly(cell, route, new Cue(now, now + beats));
        now += beats;
    }

    /** The arrow of the flight that has just ended. */
    private void trail(String name, Route route, Rect from, Rect to, Role role) {
        sketch.trail(name + "@" + id, route, from, to, role);
        sketch.cue(name + "@" + id, new Cue(Math.max(0, now - SHORT), now));
    }

    private void land(String... keys) {
        for (String key : keys) {
            sketch.cue(key, Cue.at(now));
        }
    }

    private boolean isSame(A a, A b) {
        return step.aggregation().show(a).equals(step.aggregation().show(b));
    }
}
