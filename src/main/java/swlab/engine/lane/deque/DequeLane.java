package swlab.engine.lane.deque;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Lists;
import swlab.engine.lane.Moment;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.MonotonicDeque;
import swlab.window.MonotonicDeque.Step;
import swlab.window.Trace;

final class DequeLane<A> implements Lane<A, MonotonicDeque<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(DequeLane.class);

    @Override
    public MonotonicDeque<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new MonotonicDeque<>(meter, trace);
    }

    @Override
    public MonotonicDeque<Element, A, Value> copy(MonotonicDeque<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(MonotonicDeque<Element, A, Value> window) {
        return window.length();
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.APPEND ? 1 : 0;
    }

    @Override
    public int coins(MonotonicDeque<Element, A, Value> window) {
        return window.length();
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        return Map.of(
                "deque",
                elements(moment, moment.window()).stream().map(Element::value).toList());
    }

    @Override
    public Map<String, String> table(Moment<A, MonotonicDeque<Element, A, Value>> moment, boolean expressions) {
        return Map.of("deque", moment.words().values(elements(moment, moment.window())));
    }

    @Override
    public List<Integer> focus(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        List<Element> deque = elements(moment, moment.window());
        return deque.isEmpty()
                ? List.of()
                : List.of(deque.get(0).arrival(), deque.get(deque.size() - 1).arrival());
    }

    @Override
    public void draw(Moment<A, MonotonicDeque<Element, A, Value>> moment, LaneView<A> view) {
        List<Integer> deque = Lists.transform(elements(moment, moment.window()), Element::arrival);
        boolean comparing = moment.at(Step.COMPARE, Step.DROP_BACK);
        int rival = comparing ? rival(moment).arrival() : -1;
        boolean loses =
                moment.at(Step.DROP_BACK) || (comparing && moment.event().holds());
        int newcomer = moment.isPush() && !moment.done() ? moment.end() - 1 : -1;
        DequePicture.Scene scene = new DequePicture.Scene(deque, moment.first(), moment.end(), newcomer, rival, loses);
        new DequePicture<>(view, scene, (older, newer) -> beats(moment, older, newer)).draw(view.area(), true);
    }

    @Override
    public String caption(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        String key = moment.event().step().name();
        String x = moment.elementText();
        String noun = moment.aggregation().noun();
        return switch ((Step) moment.event().step()) {
            case COMPARE ->
                TEXT.get(
                        key + (!moment.event().holds() ? ".keep" : isTie(moment) ? ".tie" : ".beat"),
                        x,
                        AggregateFormatter.brief(rival(moment)),
                        noun);
            case DROP_BACK -> TEXT.get(key, x, AggregateFormatter.brief(rival(moment)));
            case APPEND -> TEXT.get(key + (moment.window().length() == 1 ? ".front" : ".back"), x, noun);
            case POP_CHECK -> TEXT.get(key + (moment.event().holds() ? ".front" : ".gone"), x);
            case DROP_FRONT -> TEXT.get(key + (moment.size() == 0 ? ".last" : ""), x);
            case EVAL -> TEXT.get(key + (moment.size() == 0 ? ".none" : ""), moment.namedResultText(), noun);
        };
    }

    @Override
    public String summary(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        if (moment.isPop()) {
            return TEXT.get(moment.passed(Step.DROP_FRONT) ? "expired" : "wasGone", moment.elementText());
        }
        List<Element> before = elements(moment, moment.before());
        int kept = moment.window().length() - 1;
        if (kept == before.size()) {
            return TEXT.get(
                    kept == 0 ? "joinedAlone" : "joined",
                    moment.elementText(),
                    moment.aggregation().noun());
        }
        // The deque holds no ties, so only the last entry to be dropped can be one.
        boolean tie = before.get(kept).value().equals(moment.element().value());
        List<Element> beaten = before.subList(tie ? kept + 1 : kept, before.size());
        return TEXT.get(
                !tie ? "dropped" : beaten.isEmpty() ? "dropped.tie" : "dropped.both",
                moment.elementText(),
                moment.words().values(beaten),
                moment.aggregation().noun());
    }

    /** The entry that the newcomer is being compared with, or has just dropped. */
    private Element rival(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        return elements(moment, moment.before()).get(moment.window().length() - (moment.at(Step.DROP_BACK) ? 0 : 1));
    }

    private boolean isTie(Moment<A, MonotonicDeque<Element, A, Value>> moment) {
        return rival(moment).value().equals(moment.element().value());
    }

    private boolean beats(Moment<A, ?> moment, Element older, Element newer) {
        return moment.aggregation()
                .keepsNewer(
                        moment.aggregation().unit(older), moment.aggregation().unit(newer));
    }

    private List<Element> elements(Moment<A, ?> moment, MonotonicDeque<Element, A, Value> window) {
        return Lists.transform(window.entries(), entry -> moment.tape().get((int) entry.arrival()));
    }
}
