package swlab.engine.lane.twostack;

import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CombineMoves;
import swlab.engine.lane.CombineMoves.Part;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;

/**
 * Finds the bars of the staircase that a step has combined, and plays that combine.
 *
 * @param values the row of the values stack
 * @param agg the bar of {@code values_agg}
 * @param top the top bar of {@code cum_aggs}, unless that is empty
 */
record StaircaseCombine<A>(
        Stacks<A> stacks,
        LaneView<A> view,
        Rect values,
        Rect agg,
        @Nullable Rect top) {
    /** The empty place is where {@code values_agg} stands while it covers no values. */
    void play(Rect emptyPlace) {
        Step<A> step = stacks.step();
        if (step.at("PUSH_COMBINE")) {
            int pushed = step.end() - 1;
            Rect before = pushed > stacks.valuesFrom()
                    ? view.columns().span(stacks.valuesFrom(), pushed, agg.y(), agg.height())
                    : emptyPlace;
            CombineMoves.play(step, view, newer(before), value(pushed), newer(agg), "values_agg");
        } else if (step.at("FLIP_MOVE")) {
            int moved = stacks.valuesTo();
            Part below = stacks.cumAggs().size() > 1 ? older(view.placeOf("cum" + (moved + 1))) : Part.nothing();
            CombineMoves.play(step, view, value(moved), below, older(top), "cum" + moved);
            view.sketch().cue("value" + moved, Cue.at(CombineMoves.START));
        } else {
            Part right = newer(stacks.values().isEmpty() ? emptyPlace : agg);
            CombineMoves.answer(step, view, top == null ? Part.nothing() : older(top), right);
        }
    }

    private Part value(int arrival) {
        return Part.value(view.columns().cell(arrival, values.y(), values.height()), Role.NEWER, true);
    }

    private static Part older(@Nullable Rect place) {
        return Part.aggregate(place, Role.OLDER);
    }

    private static Part newer(Rect place) {
        return Part.aggregate(place, Role.NEWER);
    }
}
