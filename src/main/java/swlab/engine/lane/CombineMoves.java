package swlab.engine.lane;

import static swlab.engine.lane.CombineBox.LEFT;
import static swlab.engine.lane.CombineBox.RESULT;
import static swlab.engine.lane.CombineBox.RIGHT;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CountingAggregation.Call;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;

/**
 * Shows a step's combine for a picture that has no room for one. It borrows the place of the lane's result, which is
 * free until the eval. The picture holds still while the operands travel there, and changes as their result comes back.
 */
public final class CombineMoves<A> {
    /** The key of the box, by which the stage learns that the place is taken. */
    public static final String BOX = "work:combine";

    /** The beat at which the left operand sets out. */
    public static final double START = 0.4;

    private static final double FLIGHT = 0.9;
    private static final double PAUSE = 0.4;

    /**
     * Where an operand was before the step, or where the result goes.
     *
     * @param place null if the picture has no cell for it
     * @param pays whether it has saved a coin for this combine
     */
    public record Part(@Nullable Rect place, Role role, Look look, boolean pays) {
        /** One value as it was pushed. */
        public static Part value(@Nullable Rect place, Role role, boolean pays) {
            return new Part(place, role, Look.OUTLINE, pays);
        }

        /** The aggregate of no values, where the picture has no cell for it. */
        public static Part nothing() {
            return new Part(null, Role.MUTED, Look.DASHED, false);
        }

        public static Part aggregate(@Nullable Rect place, Role role) {
            return new Part(place, role, Look.TINT, false);
        }
    }

    private final Step<A> step;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final Call<A> call;
    private final CombineBox box;
    private final double digits;
    private double now = START;

    private CombineMoves(Step<A> step, LaneView<A> view, Call<A> call) {
        this.step = step;
        this.view = view;
        this.call = call;
        Rect room = view.resultPlace();
        sketch = view.sketch().part(step.done() ? "answer" : "work", room);
        int usual = view.words().usualLength();
        int characters = Stream.of(call.left(), call.right(), call.result())
                .mapToInt(aggregate -> step.aggregation().show(aggregate).length())
                .reduce(usual, Math::max);
        boolean narrow = !view.alone() || CombineBox.width(step.aggregation(), usual, sketch.least()) > room.width();
        boolean stacked = narrow && room.height() >= 3 * (sketch.least() + 5) + 4;
        double height = Math.min(room.height(), view.sizes().cell() * (stacked ? 2.6 : 1.15));
        double fitting = stacked ? height / 3 : room.width() / CombineBox.width(step.aggregation(), characters, 1);
        digits = Math.max(sketch.least(), Math.min(fitting, view.digitSize(stacked ? height / 3 : height * 0.82)));
        double width = stacked ? room.width() : CombineBox.width(step.aggregation(), characters, digits);
        box = new CombineBox(sketch, step, room.resized(Math.min(room.width(), width), height), digits, stacked);
    }

    /**
     * Plays the step's combine, if it has one. The shapes with the given keys hold the result, and so change as it
     * lands. A combine could give away a hidden result, so then none is shown.
     */
    public static <A> void play(Step<A> step, LaneView<A> view, Part left, Part right, Part result, String... keys) {
        Call<A> call = step.events().isEmpty() ? null : step.event().call();
        if (call != null && !view.options().hideResult()) {
            new CombineMoves<>(step, view, call).combine(left, right, result, keys);
        }
    }

    /** If the step is an eval that combines, its operands travel to the place of the result. */
    public static <A> void answer(Step<A> step, LaneView<A> view, Part left, Part right) {
        Call<A> call = step.at("EVAL") ? step.event().call() : null;
        if (call != null && !view.options().hideResult()) {
            new CombineMoves<>(step, view, call).meet(left, right);
        }
    }

    private void combine(Part left, Part right, Part result, String... keys) {
        box.drawEmpty();
        sketch.cueAll(new Cue(0, START));
        box.put(LEFT, cell(call.left(), left), arrive(LEFT, call.left(), left));
        box.put(RIGHT, cell(call.right(), right), arrive(RIGHT, call.right(), right));
        pay(left.pays() ? left : right);
        Cell cell = cell(call.result(), result).styled(result.role(), Look.STRONG);
        box.putResult(cell, new Cue(now, now + PAUSE));
        now += 2 * PAUSE;
        if (result.place() != null) {
            sketch.fly(cell, Route.through(box.slot(RESULT), result.place()), new Cue(now, now + FLIGHT));
            now += FLIGHT;
        }
        for (String key : keys) {
            view.sketch().cue(key, Cue.at(now));
        }
        // Around a gap the columns follow the work, and the picture has to move with the stream.
        if (view.columns().gaps().isEmpty()) {
            view.sketch().cueAll(new Cue(now, now + PAUSE));
        }
    }

    /** The operands of an eval wait in the box, until the stage writes the result in their place. */
    private void meet(Part left, Part right) {
        double end = START + beats(left) + beats(right) + PAUSE;
        sketch.during(new Cue(START, end), box::drawEmpty);
        Cue first = arrive(LEFT, call.left(), left);
        sketch.during(new Cue(first.from(), end), () -> box.put(LEFT, cell(call.left(), left), first));
        Cue second = arrive(RIGHT, call.right(), right);
        sketch.during(new Cue(second.from(), end), () -> box.put(RIGHT, cell(call.right(), right), second));
    }

    /** Sends an operand to its slot, and returns when it shows there. */
    private Cue arrive(int side, A aggregate, Part from) {
        Cue cue = new Cue(now, now + beats(from));
        now = cue.to();
        if (from.place() == null) {
            return cue;
        }
        sketch.fly(cell(aggregate, from), Route.through(from.place(), box.slot(side)), cue);
        return Cue.at(now);
    }

    private static double beats(Part from) {
        return from.place() == null ? PAUSE : FLIGHT;
    }

    private void pay(Part payer) {
        if (view.options().cost() && payer.pays() && payer.place() != null) {
            double radius = Math.min(box.slot(LEFT).height() * 0.2, 5);
            Rect paid = box.coin(radius);
            Rect from =
                    paid.movedTo(payer.place().right() - radius, payer.place().bottom() - radius);
            sketch.flyCoin(Route.through(from, paid), new Cue(now, now + FLIGHT));
            now += FLIGHT;
            sketch.dot("paid@" + box.id(), paid.centerX(), paid.centerY(), radius, Role.COIN);
            sketch.cue("paid@" + box.id(), Cue.at(now));
        }
    }

    private Cell cell(A aggregate, Part part) {
        return Cell.of(
                step.aggregation().show(aggregate),
                part.role(),
                part.look(),
                Math.min(digits, view.digitSize(box.slot(LEFT).height())));
    }
}
