package swlab.engine.lane.fifodeque;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.HeightBars;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Lists;
import swlab.engine.lane.Moment;
import swlab.engine.lane.deque.DequePicture;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.FifoDeque;
import swlab.window.FifoDeque.Step;
import swlab.window.Trace;

final class FifoDequeLane<A> implements Lane<A, FifoDeque<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(FifoDequeLane.class);

    @Override
    public FifoDeque<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new FifoDeque<>(meter, trace);
    }

    @Override
    public FifoDeque<Element, A, Value> copy(FifoDeque<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(FifoDeque<Element, A, Value> window) {
        return window.size() + window.length();
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE || step == Step.APPEND ? 1 : 0;
    }

    @Override
    public int coins(FifoDeque<Element, A, Value> window) {
        return window.length();
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, FifoDeque<Element, A, Value>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put(
                "deque",
                moment.window().candidates().stream().map(Element::value).toList());
        state.put("fifo", moment.elements().stream().map(Element::value).toList());
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, FifoDeque<Element, A, Value>> moment, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        table.put("deque", moment.words().values(moment.window().candidates()));
        table.put("fifo", moment.words().values(moment.elements()));
        return table;
    }

    @Override
    public List<Integer> focus(Moment<A, FifoDeque<Element, A, Value>> moment) {
        List<Element> deque = moment.window().candidates();
        return deque.isEmpty()
                ? List.of()
                : List.of(deque.get(0).arrival(), deque.get(deque.size() - 1).arrival());
    }

    @Override
    public double height() {
        return 3.8;
    }

    @Override
    public void draw(Moment<A, FifoDeque<Element, A, Value>> moment, LaneView<A> view) {
        Rect area = view.area();
        Rect fifo = HeightBars.rowBelow(view, area);
        boolean comparing = moment.at(Step.COMPARE, Step.DROP_BACK);
        DequePicture.Scene scene = new DequePicture.Scene(
                Lists.transform(moment.window().candidates(), Element::arrival),
                moment.first(),
                moment.end(),
                moment.isPush() && !moment.done() ? moment.end() - 1 : -1,
                comparing ? rival(moment).arrival() : -1,
                moment.at(Step.DROP_BACK) || (comparing && moment.event().holds()));
        view.values(
                "fifo",
                moment.first(),
                moment.end(),
                fifo.y(),
                fifo.height(),
                Role.PLAIN,
                arrival -> moment.at(Step.PUSH_VALUE) && arrival == moment.end() - 1);
        int leaving = moment.first() - 1;
        if (moment.isPop() && !moment.done() && view.columns().shows(leaving)) {
            view.columnCell(
                    "fifo" + leaving,
                    view.columns().cell(leaving, fifo.y(), fifo.height()),
                    Role.WRONG,
                    Look.DASHED,
                    moment.element().text());
        }
        new DequePicture<>(view, scene, (older, newer) -> beats(moment, newer, older))
                .draw(Rect.between(area.x(), area.y(), area.right(), fifo.y() - 1), false);
        view.rowName(
                "fifo/name",
                view.columns().span(moment.first(), moment.end(), fifo.y(), fifo.height()),
                "fifo",
                Role.MUTED);
    }

    @Override
    public String caption(Moment<A, FifoDeque<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        String key = event.step().name();
        String x = moment.elementText();
        String noun = moment.aggregation().noun();
        return switch ((Step) event.step()) {
            case PUSH_VALUE, POP_VALUE -> TEXT.get(key, x);
            case COMPARE ->
                TEXT.get(
                        key
                                + (event.holds()
                                        ? ".beat"
                                        : beats(moment, rival(moment), moment.element()) ? ".keep" : ".tie"),
                        x,
                        AggregateFormatter.brief(rival(moment)),
                        noun);
            case DROP_BACK -> TEXT.get(key, AggregateFormatter.brief(rival(moment)));
            case APPEND -> TEXT.get(key + (moment.window().length() == 1 ? ".front" : ".back"), x, noun);
            case POP_CHECK -> TEXT.get(key + (event.holds() ? ".front" : ".gone"), x, front(moment));
            case DROP_FRONT -> TEXT.get(key + (hasTwin(moment) ? ".twin" : ""), x);
            case EVAL -> TEXT.get(key + (moment.size() == 0 ? ".none" : ""), moment.namedResultText(), noun);
        };
    }

    @Override
    public String summary(Moment<A, FifoDeque<Element, A, Value>> moment) {
        if (moment.isPop()) {
            return TEXT.get(
                    !moment.passed(Step.DROP_FRONT) ? "wasGone" : hasTwin(moment) ? "expiredTwin" : "expired",
                    moment.elementText(),
                    front(moment));
        }
        List<Element> before = moment.before().candidates();
        int kept = moment.window().length() - 1;
        String key = kept < before.size()
                ? "dropped"
                : kept == 0 ? "joinedAlone" : beats(moment, before.get(kept - 1), moment.element()) ? "joined" : "tied";
        return TEXT.get(
                key,
                moment.elementText(),
                moment.words().values(before.subList(kept, before.size())),
                moment.aggregation().noun());
    }

    /** The entry that the newcomer is being compared with, or has just dropped. */
    private Element rival(Moment<A, FifoDeque<Element, A, Value>> moment) {
        return moment.before().candidates().get(moment.window().length() - (moment.at(Step.DROP_BACK) ? 0 : 1));
    }

    /** The front when a pop began. Formulas with a false claim can have emptied the deque too early. */
    private String front(Moment<A, FifoDeque<Element, A, Value>> moment) {
        List<Element> deque = moment.before().candidates();
        return deque.isEmpty() ? TEXT.get("noFront") : AggregateFormatter.brief(deque.get(0));
    }

    /** Whether the new front equals the value that has just expired. */
    private boolean hasTwin(Moment<A, FifoDeque<Element, A, Value>> moment) {
        return moment.window().length() > 0
                && !beats(moment, moment.element(), moment.window().candidates().get(0));
    }

    private boolean beats(Moment<A, ?> moment, Element x, Element y) {
        LabAggregation<A> aggregation = moment.aggregation();
        return !aggregation.keepsNewer(aggregation.unit(x), aggregation.unit(y));
    }
}
