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
import swlab.engine.value.Element;

/** The two steps of a push. */
final class PushMoves<A> extends StackMoves<A> {
    PushMoves(UprightStacks<A> picture, Stacks<A> stacks, LaneView<A> view, StackLayout layout) {
        super(picture, stacks, view, layout);
    }

    @Override
    void draw() {
        Call<A> call = step.event().call();
        if (step.at("PUSH_VALUE")) {
            arrive();
        } else if (step.at("PUSH_COMBINE") && call != null) {
            add(call);
        }
    }

    /** The new value comes down from the stream into {@code values}, with a coin for each of its two combines. */
    private void arrive() {
        Element element = step.element();
        Rect slot = layout.newer.slot(values - 1, values);
        Rect mouth = layout.newer.above(box.slot(LEFT));
        Rect onStream = sketch.boundsOf(LaneView.tapeKey(element.arrival())).orElse(mouth);
        Rect below = mouth.movedTo(
                onStream.centerX() - mouth.width() / 2, layout.marks.bottom() + layout.lane - mouth.height() / 2);
        Rect above = below.movedTo(mouth.x(), below.y());
        Route route = view.alone() ? Route.through(onStream, below, above, slot) : Route.through(onStream, mouth, slot);
        now = 1;
        fly(picture.value(element, Look.STRONG), route, LONG);
        trail(
                "arrive",
                view.alone() ? route : Route.through(mouth, slot),
                view.alone()
                        ? Rect.between(onStream.x(), onStream.y(), onStream.right(), layout.marks.bottom())
                        : mouth.resized(0, 0),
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
        trailOver("old", layout.valuesAgg, box.slot(side), Role.NEWER);
        Route up = layout.newer.out(slot, box.slot(1 - side));
        operand(1 - side, call, Role.NEWER, Look.OUTLINE, up, LONG);
        trailUnder("up", slot, box.slot(1 - side), Role.NEWER);
        pay("value" + step.element().arrival() + "/coin2", picture.coinPlace(slot, step.element(), 1));
        Cell result = result(call, Role.NEWER);
        fly(result, Route.through(box.slot(RESULT), layout.valuesAgg), SHORT + 0.2);
        trail("back", Route.through(box.slot(RESULT), layout.valuesAgg), box.bounds(), layout.valuesAgg, Role.NEWER);
        land("values_agg");
    }
}
