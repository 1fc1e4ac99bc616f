package swlab.engine.lane.ring;

import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CombineMoves;
import swlab.engine.lane.CombineMoves.Part;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;

/** Finds the cells of a ring's picture that a step has combined, and plays that combine. */
record RingCombine<A>(Step<A> step, LaneView<A> view, RingScene<A> scene, boolean savesCoins) {
    void play() {
        RingScene.Part<A> back = scene.back();
        RingScene.Part<A> mid = scene.mid();
        if (step.done()) {
            Part older = scene.front() < scene.goal() ? slot(scene.front()) : Part.nothing();
            Part newer = scene.goal() < scene.end() ? Part.aggregate(view.placeOf("back"), Role.NEWER) : Part.nothing();
            CombineMoves.answer(step, view, older, newer);
        } else if (back != null && back.touched()) {
            int pushed = back.to() - 1;
            Part before = back.from() < pushed
                    ? Part.aggregate(inRowOf("back", back.from(), pushed), Role.NEWER)
                    : Part.nothing();
            CombineMoves.play(
                    step, view, before, slot(pushed), Part.aggregate(view.placeOf("back"), Role.NEWER), "back");
        } else if (mid != null && mid.touched() && !scene.touched().isEmpty()) {
            int arrival = scene.touched().get(0);
            Part lacked = Part.aggregate(inRowOf("covers" + arrival, mid.from(), mid.to()), Role.EXTRA);
            finish(arrival, Part.aggregate(view.placeOf("slot" + arrival), Role.MIDDLE), lacked);
        } else if (!scene.touched().isEmpty() && scene.touched().get(0) + 1 < scene.end()) {
            int arrival = scene.touched().get(0);
            Role raw = savesCoins ? Role.NEWER : Role.EXTRA;
            finish(arrival, Part.value(view.placeOf("slot" + arrival), raw, savesCoins), slot(arrival + 1));
        }
    }

    private void finish(int arrival, Part before, Part rest) {
        CombineMoves.play(step, view, before, rest, slot(arrival), "slot" + arrival);
    }

    private Part slot(int arrival) {
        RingScene.Region region = scene.regionOf(arrival);
        Rect place = view.placeOf("slot" + arrival);
        return region.isRaw() ? Part.value(place, region.role(), savesCoins) : Part.aggregate(place, region.role());
    }

    /** The place of a bar that covered these arrivals before the step, in the row of one that is drawn now. */
    private @Nullable Rect inRowOf(String key, int from, int to) {
        Rect row = view.placeOf(key);
        return row == null ? null : view.columns().span(from, to, row.y(), row.height());
    }
}
