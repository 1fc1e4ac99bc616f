package swlab.engine.lane.twostack;

import static swlab.engine.lane.CombineBox.LEFT;
import static swlab.engine.lane.CombineBox.RESULT;
import static swlab.engine.lane.CombineBox.RIGHT;

import swlab.engine.lane.CountingAggregation.Call;
import swlab.engine.lane.LaneView;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;

/** The one step of an eval. */
final class EvalMoves<A> extends StackMoves<A> {
    EvalMoves(UprightStacks<A> picture, Stacks<A> stacks, LaneView<A> view, StackLayout layout) {
        super(picture, stacks, view, layout);
    }

    @Override
    void draw() {
        Call<A> call = step.event().call();
        if (call != null) {
            eval(call);
        } else if (cells > 0 && view.alone()) {
            readTop();
        }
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
        Role older = cells == 0 ? Role.MUTED : Role.OLDER;
        if (side == LEFT) {
            trail("up", up, slot, box.bounds(), older);
        } else {
            trailUnder("up", slot, box.slot(side), older);
        }
        Route across = Route.through(layout.valuesAgg, box.slot(1 - side));
        operand(1 - side, call, Role.NEWER, Look.TINT, across, SHORT + 0.3);
        trailOver("across", layout.valuesAgg, box.slot(1 - side), Role.NEWER);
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
            trailUnder("down", from, layout.result, result.role());
        }
    }

    /** A faulty eval may combine nothing, and take the top as it is. */
    private void readTop() {
        Rect slot = layout.older.slot(cells - 1, cells);
        Rect middle = box.slot(RIGHT);
        Route route =
                Route.through(slot, layout.older.above(middle), middle, middle.movedTo(middle.x(), layout.result.y()));
        fly(picture.bare(stacks.cumAggs().get(cells - 1), Role.OLDER, Look.TINT), route, 2 * LONG);
        trail("read", route, slot, layout.result, Role.OLDER);
    }
}
