package swlab.engine.lane.faulty;

import java.util.List;
import swlab.engine.lane.Event;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.value.Element;

/** A faulty loop over the window: the values that it holds, and above them a bar over those that it really visited. */
final class LoopPicture {
    private LoopPicture() {}

    static <A> void draw(Step<A> step, LaneView<A> view) {
        TwoRows rows = TwoRows.of(view);
        List<Element> values = step.state().values("values");
        int from = step.end() - values.size();
        int touched = step.at("COMBINE") ? step.event().detail() : step.at("PUSH_VALUE") ? step.end() - 1 : -1;
        Rect row = view.columns()
                .span(from, step.end(), rows.lower().y(), rows.lower().height());
        view.values("value", from, step.end(), row.y(), row.height(), Role.PLAIN, arrival -> arrival == touched);
        view.rowName("values/name", row, "values", Role.MUTED);
        List<Event<A>> visits = step.all("COMBINE");
        if (!visits.isEmpty()) {
            Event<A> last = visits.get(visits.size() - 1);
            int first = visits.get(0).detail();
            Rect bar = view.columns()
                    .span(
                            first,
                            last.detail() + 1,
                            rows.upper().y(),
                            rows.upper().height());
            boolean told = last.call() != null && !view.options().hideResult();
            view.cell(
                    "agg",
                    bar,
                    Role.OLDER,
                    Look.STRONG,
                    told ? step.words().show(last.combine().result()) : "?");
            view.rowName("agg/name", bar, "agg", Role.OLDER);
        }
    }
}
