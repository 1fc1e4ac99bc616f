package swlab.engine.lane.rescan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Rescan;
import swlab.window.Rescan.Step;
import swlab.window.Trace;

final class RescanLane<A> implements Lane<A, Rescan<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(RescanLane.class);

    @Override
    public Rescan<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new Rescan<>(meter, trace);
    }

    @Override
    public Rescan<Element, A, Value> copy(Rescan<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(Rescan<Element, A, Value> window) {
        return window.size() + 1;
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE || step == Step.TAKE || step == Step.FORGET ? 1 : 0;
    }

    @Override
    public boolean startsFlip(Enum<?> step) {
        return step == Step.FORGET;
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, Rescan<Element, A, Value>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("values", moment.elements().stream().map(Element::value).toList());
        state.put(
                "best",
                best(moment) < 0 ? null : moment.tape().get(best(moment)).value());
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, Rescan<Element, A, Value>> moment, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        table.put("values", moment.words().values(moment.elements()));
        table.put("best", value(moment, best(moment)));
        return table;
    }

    @Override
    public List<Integer> focus(Moment<A, Rescan<Element, A, Value>> moment) {
        return List.of(candidate(moment), best(moment));
    }

    @Override
    public void draw(Moment<A, Rescan<Element, A, Value>> moment, LaneView<A> view) {
        if (view.options().hideResult()) {
            new RescanPicture(view, moment.first(), moment.end(), -1, -1, moment.first()).draw();
            return;
        }
        int searchedTo = searches(moment) && !moment.at(Step.POP_CHECK, Step.FORGET)
                ? Math.min(moment.end(), moment.first() + moment.event().work() + 1)
                : moment.first();
        new RescanPicture(view, moment.first(), moment.end(), best(moment), candidate(moment), searchedTo).draw();
    }

    @Override
    public String caption(Moment<A, Rescan<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        String key = event.step().name();
        String best = value(moment, best(moment));
        String noun = moment.aggregation().noun();
        return switch ((Step) event.step()) {
            case PUSH_VALUE -> TEXT.get(key, moment.elementText(), noun);
            case POP_CHECK ->
                TEXT.get(
                        key + (event.holds() ? ".best" : leavesTwin(moment) ? ".twin" : ".other"),
                        moment.elementText(),
                        best);
            case FORGET -> TEXT.get(key + (moment.size() == 0 ? ".none" : ""), Messages.count(moment.size()));
            case COMPARE -> {
                String candidate = value(moment, candidate(moment));
                yield TEXT.get(
                        key + (!event.holds() ? ".keep" : candidate.equals(best) ? ".tie" : ".beat"), candidate, best);
            }
            case TAKE -> TEXT.get(key + (event.work() == 0 ? ".first" : ""), best);
            case EVAL -> TEXT.get(key + (moment.size() == 0 ? ".none" : ""), moment.namedResultText(), noun);
        };
    }

    @Override
    public String summary(Moment<A, Rescan<Element, A, Value>> moment) {
        String key = moment.isPush()
                ? moment.size() == 1 ? "alone" : moment.passed(Step.TAKE) ? "won" : "lost"
                : moment.size() == 0
                        ? "emptied"
                        : searches(moment) ? "searched" : leavesTwin(moment) ? "spared.twin" : "spared";
        return TEXT.get(
                key,
                moment.elementText(),
                value(moment, best(moment)),
                AggregateFormatter.comparisons(moment.event().work()));
    }

    /** Whether the value that leaves equals the best without being it. */
    private boolean leavesTwin(Moment<A, Rescan<Element, A, Value>> moment) {
        return best(moment) >= 0
                && moment.tape()
                        .get(best(moment))
                        .value()
                        .equals(moment.element().value());
    }

    private boolean searches(Moment<A, ?> moment) {
        return moment.isPop() && moment.events().get(0).holds();
    }

    /** The arrival that is being held against the best, or -1. In a search the first needs no comparison. */
    private int candidate(Moment<A, ?> moment) {
        if (!moment.at(Step.PUSH_VALUE, Step.COMPARE, Step.TAKE)) {
            return -1;
        }
        return moment.isPush()
                ? moment.end() - 1
                : moment.first() + moment.event().work();
    }

    private int best(Moment<A, Rescan<Element, A, Value>> moment) {
        return (int) moment.window().bestArrival();
    }

    private String value(Moment<A, ?> moment, int arrival) {
        return arrival < 0 ? "" : AggregateFormatter.brief(moment.tape().get(arrival));
    }
}
