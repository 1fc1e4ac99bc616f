package swlab.engine.lane.twostack;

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
import swlab.window.Trace;
import swlab.window.TwoStack;
import swlab.window.TwoStack.Step;

final class TwoStackLane<A> implements Lane<A, TwoStack<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(TwoStackLane.class);

    @Override
    public TwoStack<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new TwoStack<>(meter, trace);
    }

    @Override
    public TwoStack<Element, A, Value> copy(TwoStack<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(TwoStack<Element, A, Value> window) {
        return window.size() + 1;
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE || step == Step.PUSH_COMBINE || step == Step.FLIP_MOVE || step == Step.FLIP_RESET
                ? 1
                : 0;
    }

    @Override
    public boolean startsFlip(Enum<?> step) {
        return step == Step.FLIP_START;
    }

    @Override
    public int coins(TwoStack<Element, A, Value> window) {
        return window.valuesLength();
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, TwoStack<Element, A, Value>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put(
                "values", moment.window().values().stream().map(Element::value).toList());
        state.put("values_agg", moment.aggregation().json(moment.window().valuesAgg()));
        state.put(
                "cum_aggs",
                moment.window().cumAggs().stream()
                        .map(moment.aggregation()::json)
                        .toList());
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, TwoStack<Element, A, Value>> moment, boolean expressions) {
        Stacks<A> stacks = Stacks.of(moment);
        AggregateFormatter<A> words = moment.words();
        Map<String, String> table = new LinkedHashMap<>();
        table.put(
                "cum_aggs",
                words.items(
                        stacks.cumAggs().size(),
                        cell -> words.label(
                                stacks.cumAggs().get(cell), stacks.start(cell), stacks.boundary(), expressions)));
        table.put("values", words.values(stacks.values()));
        return table;
    }

    @Override
    public List<Integer> focus(Moment<A, TwoStack<Element, A, Value>> moment) {
        Stacks<A> stacks = Stacks.of(moment);
        int split = stacks.flipping() ? stacks.valuesTo() : stacks.boundary();
        return List.of(split, split - 1);
    }

    @Override
    public void draw(Moment<A, TwoStack<Element, A, Value>> moment, LaneView<A> view) {
        if (view.options().upright()) {
            new UprightStacks<>(moment, view).draw();
        } else {
            new Staircase<>(moment, view).draw();
        }
    }

    @Override
    public String caption(Moment<A, TwoStack<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        AggregateFormatter<A> words = moment.words();
        String key = event.step().name();
        return switch ((Step) event.step()) {
            case PUSH_VALUE, FLIP_START, FLIP_RESET -> TEXT.get(key, moment.elementText());
            case PUSH_COMBINE -> TEXT.get(key, words.equation(event.combine()));
            case POP_CHECK -> TEXT.get(key + (event.holds() ? ".empty" : ".ready"), moment.elementText());
            case FLIP_MOVE ->
                TEXT.get(
                        key + (Stacks.of(moment).cumAggs().size() == 1 ? ".first" : ""),
                        AggregateFormatter.brief(
                                moment.tape().get(Stacks.of(moment).valuesTo())),
                        words.equation(event.combine()));
            case POP_TOP ->
                TEXT.get(
                        key + (moment.window().size() == moment.window().valuesLength() ? ".last" : ""),
                        moment.elementText());
            case EVAL -> TEXT.get(key + parts(moment), words.equation(event.combine()));
        };
    }

    @Override
    public String summary(Moment<A, TwoStack<Element, A, Value>> moment) {
        if (moment.isPush()) {
            return TEXT.get(
                    "pushed",
                    moment.elementText(),
                    moment.words().equation(moment.all(Step.PUSH_COMBINE).get(0).combine()));
        }
        int moved = moment.passed(Step.FLIP_START) ? moment.before().valuesLength() : 0;
        return TEXT.get(
                moved > 0 ? "flipped" : "popped",
                moment.elementText(),
                Messages.count(moved),
                AggregateFormatter.combines(moved));
    }

    @Override
    public String working(Moment<A, TwoStack<Element, A, Value>> moment) {
        return moment.words().operands(moment.event().combine());
    }

    private String parts(Moment<A, TwoStack<Element, A, Value>> moment) {
        int newer = moment.window().valuesLength();
        return moment.size() == 0 ? ".none" : newer == 0 ? ".older" : newer == moment.size() ? ".newer" : ".both";
    }
}
