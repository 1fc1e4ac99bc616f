package swlab.engine.lane.twostack;

import static swlab.engine.lane.CombineBox.LEFT;

import swlab.engine.lane.CombineBox;
import swlab.engine.lane.CountingAggregation.Call;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;

/**
 * What one step does to the upright stacks, one move after another, and the arrows that still show it afterwards. The
 * operands are those that the algorithm really combined, on the sides where it put them.
 */
abstract class StackMoves<A> {
    static final Messages TEXT = Messages.of(StackMoves.class);

    /** Lengths in beats. */
    static final double LONG = 1.4;

    static final double SHORT = 0.8;
    static final double PAUSE = 0.4;

    final UprightStacks<A> picture;
    final Stacks<A> stacks;
    final Step<A> step;
    final LaneView<A> view;
    final Sketch sketch;
    final StackLayout layout;
    final CombineBox box;
    final String id;
    final int cells;
    final int values;

    /** When the next move starts. The first waits for what the last step left behind to fade. */
    double now = 0.5;

    StackMoves(UprightStacks<A> picture, Stacks<A> stacks, LaneView<A> view, StackLayout layout) {
        this.picture = picture;
        this.stacks = stacks;
        this.step = stacks.step();
        this.view = view;
        this.sketch = view.sketch();
        this.layout = layout;
        this.box = new CombineBox(sketch, step, layout.combine, layout.digits, false);
        this.id = box.id();
        this.cells = stacks.cumAggs().size();
        this.values = stacks.values().size();
    }

    abstract void draw();

    void operand(int side, Call<A> call, Role role, Look look, Route route, double beats) {
        operand(side, call, role, look, route, beats, now);
    }

    void operand(int side, Call<A> call, Role role, Look look, Route route, double beats, double start) {
        Cell cell = picture.bare(side == LEFT ? call.left() : call.right(), role, look);
        now = start;
        fly(cell, route, beats);
        box.put(side, cell, Cue.at(now));
    }

    /** Shows the result of a combine once both operands are there, and pauses so that it can be read. */
    Cell result(Call<A> call, Role role) {
        Cell cell = picture.bare(call.result(), role, Look.STRONG);
        if (step.at("EVAL") && view.options().hideResult()) {
            cell = Cell.of("?", Role.MUTED, Look.DASHED, layout.digits);
        }
        box.putResult(cell, new Cue(now, now + PAUSE));
        now += 2 * PAUSE;
        return cell;
    }

    /** A coin goes to the combine, and stays on it. */
    void pay(String key, Rect from) {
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
                double y = Math.max(paid.bottom(), box.bounds().bottom() + layout.lane)
                        + view.sizes().line() * 0.5;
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

    double coinRadius() {
        return Math.min(box.bounds().height() * 0.2, view.sizes().digit() * 0.42);
    }

    void fly(Cell cell, Route route, double beats) {
        sketch.fly(cell, route, new Cue(now, now + beats));
        now += beats;
    }

    /** The arrow of the flight that has just ended. */
    void trail(String name, Route route, Rect from, Rect to, Role role) {
        sketch.trail(name + "@" + id, route, from, to, role);
        sketch.cue(name + "@" + id, new Cue(Math.max(0, now - SHORT), now));
    }

    /** The same arrow, passing over the combine so that it joins the very slot that it means. */
    void trailOver(String name, Rect from, Rect to, Role role) {
        trail(name, along(box.bounds().y() - layout.lane * 0.85, from, to), from, to, role);
    }

    void trailUnder(String name, Rect from, Rect to, Role role) {
        trail(name, along(box.bounds().bottom() + layout.lane * 0.7, from, to), from, to, role);
    }

    private static Route along(double y, Rect from, Rect to) {
        return Route.through(from, new Rect(from.centerX(), y, 0, 0), new Rect(to.centerX(), y, 0, 0), to);
    }

    void land(String... keys) {
        for (String key : keys) {
            sketch.cue(key, Cue.at(now));
        }
    }

    boolean isSame(A a, A b) {
        return step.aggregation().show(a).equals(step.aggregation().show(b));
    }
}
