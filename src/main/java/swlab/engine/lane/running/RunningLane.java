package swlab.engine.lane.running;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.Residue;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Running;
import swlab.window.Running.Step;
import swlab.window.Trace;

final class RunningLane<A> implements Lane<A, Running<Element, A, Value>> {
    private static final Messages TEXT = Messages.of(RunningLane.class);

    private final Residue residue = new Residue();

    @Override
    public Running<Element, A, Value> create(CountingAggregation<A> meter, Trace trace) {
        return new Running<>(meter, trace);
    }

    @Override
    public Running<Element, A, Value> copy(Running<Element, A, Value> window) {
        return window.copy();
    }

    @Override
    public int cells(Running<Element, A, Value> window) {
        return window.size() + 1;
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.PUSH_VALUE || step == Step.ADD || step == Step.SUBTRACT ? 1 : 0;
    }

    @Override
    public Map<String, @Nullable Object> state(Moment<A, Running<Element, A, Value>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put(
                "values", moment.window().values().stream().map(Element::value).toList());
        state.put("total", moment.aggregation().json(moment.window().total()));
        return state;
    }

    @Override
    public Map<String, String> table(Moment<A, Running<Element, A, Value>> moment, boolean expressions) {
        return Map.of("values", moment.words().values(moment.window().values()));
    }

    @Override
    public double height() {
        return 2.2;
    }

    @Override
    public void draw(Moment<A, Running<Element, A, Value>> moment, LaneView<A> view) {
        TwoRows rows = TwoRows.of(view);
        Rect upper = rows.upper();
        // For one step the total lags behind the queue.
        int from = moment.first() - (moment.at(Step.POP_VALUE) ? 1 : 0);
        int to = moment.end() - (moment.at(Step.PUSH_VALUE) ? 1 : 0);
        A total = moment.window().total();
        Rect bar = Residue.totalBar(view, from, to, upper);
        boolean hidden = view.options().hideResult();
        Value result = moment.aggregation().finalize(total);
        if (!hidden && residue.isLeft(moment.words(), from, to, result)) {
            Residue.draw(view, bar, result == null || Double.isFinite(result.asDouble()));
        }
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
                arrival -> moment.at(Step.PUSH_VALUE) && arrival == to);

        // Always the value: an expression would claim that the total equals it.
        view.cell(
                "total",
                bar,
                Role.NEWER,
                moment.at(Step.ADD, Step.SUBTRACT, Step.EVAL) ? Look.STRONG : Look.TINT,
                hidden ? "?" : moment.aggregation().show(total));
        view.rowName("total/name", bar, "total", Role.NEWER);
        view.rowName("values/name", values, "values", Role.MUTED);
    }

    @Override
    public String caption(Moment<A, Running<Element, A, Value>> moment) {
        Event<A> event = moment.event();
        String key = worded(moment, event.step().name());
        return switch ((Step) event.step()) {
            case PUSH_VALUE, POP_VALUE -> TEXT.get(key, moment.elementText());
            case ADD, SUBTRACT ->
                TEXT.get(key, moment.elementText(), moment.words().equation(event.combine()));
            case EVAL -> TEXT.get(hasResidue(moment) ? residueKey(moment) : key, moment.resultText());
        };
    }

    @Override
    public String summary(Moment<A, Running<Element, A, Value>> moment) {
        Event<A> update = moment.all(moment.isPush() ? Step.ADD : Step.SUBTRACT).get(0);
        String key = worded(moment, moment.isPush() ? "pushed" : "popped");
        return hasResidue(moment)
                ? moment.operationText() + ": " + TEXT.get(residueKey(moment), moment.resultText())
                : TEXT.get(key, moment.elementText(), moment.words().equation(update.combine()));
    }

    private boolean hasResidue(Moment<A, Running<Element, A, Value>> moment) {
        return residue.isLeft(moment.words(), moment.first(), moment.end(), moment.result());
    }

    /** Only a total that is itself not finite is stuck: the root of a negative variance is NaN too, but can recover. */
    private String residueKey(Moment<A, Running<Element, A, Value>> moment) {
        String total = moment.aggregation().show(moment.window().total());
        return total.contains("NaN") || total.contains("Infinity")
                ? worded(moment, "stuck")
                : moment.aggregation().reference() == null ? "notUndone" : "drifted";
    }

    /** Messages that speak of subtracting have a twin for every other inverse. */
    private static String worded(Moment<?, ?> moment, String key) {
        return !moment.aggregation().invertsByMinus() && TEXT.has(key + ".inverse") ? key + ".inverse" : key;
    }
}
