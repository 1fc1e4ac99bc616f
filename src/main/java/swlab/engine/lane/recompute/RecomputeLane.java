package swlab.engine.lane.recompute;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Recompute;
import swlab.window.Recompute.Step;
import swlab.window.Trace;

final class RecomputeLane<A> implements Lane<A, Recompute<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(RecomputeLane.class);

    @Override
    public Recompute<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new Recompute<>(meter, trace);
    }

    @Override
    public Recompute<Element, A, Value> copy(Recompute<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(Recompute<Element, A, Value> window) {
        return window.size();
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE ? 1 : 0;
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, Recompute<Element, A, Value>> moment) {
        return Map.of(
                "values", moment.window().values().stream().map(Element::value).toList());
    }

    @Override
    public Map<String, String> table(Moment<A, Recompute<Element, A, Value>> moment, boolean expressions) {
        return Map.of("values", moment.words().values(moment.window().values()));
    }

    @Override
    public List<Integer> focus(Moment<A, Recompute<Element, A, Value>> moment) {
        return moment.at(Step.COMBINE) ? List.of(reached(moment) - 1) : List.of();
    }

    @Override
    public double height() {
        return 2.2;
    }

    @Override
    public void draw(Moment<A, Recompute<Element, A, Value>> moment, LaneView<A> view) {
        TwoRows rows = TwoRows.of(view);
        int reached = reached(moment);
        int touched = moment.at(Step.COMBINE) ? reached - 1 : moment.at(Step.PUSH_VALUE) ? moment.end() - 1 : -1;
        Rect values = view.columns()
                .span(
                        moment.first(),
                        moment.end(),
                        rows.lower().y(),
                        rows.lower().height());
        view.values(
                "value",
                moment.first(),
                moment.end(),
                values.y(),
                values.height(),
                Role.PLAIN,
                arrival -> arrival == touched);
        Rect bar = view.columns()
                .span(moment.first(), reached, rows.upper().y(), rows.upper().height());
        if (reached > moment.first()) {
            view.aggregate(
                    "agg",
                    bar,
                    Role.OLDER,
                    Look.STRONG,
                    lastCombine(moment).result(),
                    moment.first(),
                    reached,
                    moment.words().fromOldest(moment.first(), reached));
            view.sketch().comesFrom("agg", "value" + moment.first());
            view.rowName("agg/name", bar, "agg", Role.OLDER);
        } else if (moment.passed(Step.START)) {
            view.rowName(
                    "agg/name",
                    bar,
                    "agg = " + moment.words().show(moment.aggregation().empty()),
                    Role.OLDER);
        }
        view.rowName("values/name", values, "values", Role.MUTED);
    }

    @Override
    public String caption(Moment<A, Recompute<Element, A, Value>> moment) {
        String key = moment.event().step().name();
        return switch ((Step) moment.event().step()) {
            case PUSH_VALUE, POP_VALUE -> TEXT.get(key, moment.elementText());
            case START -> TEXT.get(key, Messages.count(moment.size()));
            case COMBINE ->
                TEXT.get(
                        key,
                        Messages.count(reached(moment) - moment.first()),
                        Messages.count(moment.size()),
                        moment.words().equation(lastCombine(moment)));
            case EVAL ->
                TEXT.get(
                        key,
                        moment.resultText(),
                        AggregateFormatter.combines(moment.event().work()));
        };
    }

    @Override
    public String summary(Moment<A, Recompute<Element, A, Value>> moment) {
        return TEXT.get(
                moment.isPush() ? "pushed" : "popped",
                moment.elementText(),
                AggregateFormatter.combines(moment.event().work()));
    }

    @Override
    public String working(Moment<A, Recompute<Element, A, Value>> moment) {
        return moment.size() < 2 ? "" : moment.words().fromOldest(moment.first(), moment.end());
    }

    /** The arrival that the eval has come to: only its combines count as work. */
    private int reached(Moment<A, ?> moment) {
        return moment.first() + (moment.events().isEmpty() ? 0 : moment.event().work());
    }

    private CountingAggregation.Call<A> lastCombine(Moment<A, ?> moment) {
        return moment.events()
                .get(moment.events().size() - (moment.done() ? 2 : 1))
                .combine();
    }
}
