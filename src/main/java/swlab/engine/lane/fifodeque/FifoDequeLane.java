package swlab.engine.lane.fifodeque;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Cells;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.deque.DequeLayout;
import swlab.engine.lane.deque.DequePicture;
import swlab.engine.lane.deque.DequeScene;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

public final class FifoDequeLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(FifoDequeLane.class);

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE") || step.equals("APPEND") ? 1 : 0;
    }

    @Override
    public int coins(Cells<?, ?> cells) {
        return cells.of("deque");
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        List.of("deque", "fifo")
                .forEach(
                        name -> table.put(name, step.words().values(step.state().values(name))));
        return table;
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        List<Element> deque = step.state().values("deque");
        return deque.isEmpty()
                ? List.of()
                : List.of(deque.get(0).arrival(), deque.get(deque.size() - 1).arrival());
    }

    @Override
    public double height() {
        return 4.8;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        DequeLayout layout = new DequeLayout(view, false, step.algorithm().isFaulty());
        Rect fifo = layout.fifo();
        view.values(
                "fifo",
                step.first(),
                step.end(),
                fifo.y(),
                fifo.height(),
                Role.PLAIN,
                arrival -> step.at("PUSH_VALUE") && arrival == step.end() - 1);
        int leaving = step.first() - 1;
        if (step.isPop() && !step.done() && view.columns().shows(leaving)) {
            view.columnCell(
                    "fifo" + leaving,
                    view.columns().cell(leaving, fifo.y(), fifo.height()),
                    Role.WRONG,
                    Look.TINT,
                    step.element().text());
        }
        new DequePicture<>(DequeScene.of(step, state -> state.values("deque"), false), view, layout).draw();
        view.rowName(
                "fifo/name",
                view.columns().span(step.first(), step.end(), fifo.y(), fifo.height()),
                "fifo",
                Role.MUTED);
    }

    @Override
    public boolean placesResult(Step<A> step, LaneView<A> view) {
        return true;
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        String key = event.name();
        String x = step.elementText();
        String noun = step.aggregation().noun();
        return switch (event.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> TEXT.get(key, x);
            case "COMPARE" ->
                TEXT.get(
                        key + (event.holds() ? ".beat" : beats(step, rival(step), step.element()) ? ".keep" : ".tie"),
                        x,
                        AggregateFormatter.brief(rival(step)),
                        noun);
            case "DROP_BACK" -> TEXT.get(key, AggregateFormatter.brief(rival(step)));
            case "APPEND" -> TEXT.get(key + (step.state().values("deque").size() == 1 ? ".front" : ".back"), x, noun);
            case "POP_CHECK" -> TEXT.get(key + (event.holds() ? ".front" : ".gone"), x, front(step));
            case "DROP_FRONT" -> TEXT.get(key + (hasTwin(step) ? ".twin" : ""), x);
            case "EVAL" -> TEXT.get(key + (step.size() == 0 ? ".none" : ""), step.namedResultText(), noun);
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        if (step.isPop()) {
            return TEXT.get(
                    !step.passed("DROP_FRONT") ? "wasGone" : hasTwin(step) ? "expiredTwin" : "expired",
                    step.elementText(),
                    front(step));
        }
        List<Element> before = step.before().values("deque");
        int kept = step.state().values("deque").size() - 1;
        String key = kept < before.size()
                ? "dropped"
                : kept == 0 ? "joinedAlone" : beats(step, before.get(kept - 1), step.element()) ? "joined" : "tied";
        return TEXT.get(
                key,
                step.elementText(),
                step.words().values(before.subList(kept, before.size())),
                step.aggregation().noun());
    }

    /** The entry that the newcomer is being compared with, or has just dropped. */
    private Element rival(Step<A> step) {
        return step.before().values("deque").get(step.state().values("deque").size() - (step.at("DROP_BACK") ? 0 : 1));
    }

    /** The front when a pop began. Formulas with a false claim can have emptied the deque too early. */
    private String front(Step<A> step) {
        List<Element> deque = step.before().values("deque");
        return deque.isEmpty() ? TEXT.get("noFront") : AggregateFormatter.brief(deque.get(0));
    }

    /** Whether the new front equals the value that has just expired. */
    private boolean hasTwin(Step<A> step) {
        return step.state().values("deque").size() > 0
                && !beats(step, step.element(), step.state().values("deque").get(0));
    }

    private boolean beats(Step<A> step, Element x, Element y) {
        LabAggregation<A> aggregation = step.aggregation();
        return !aggregation.keepsNewer(aggregation.unit(x), aggregation.unit(y));
    }

    /** The worst input has stretches of ties, which must all be kept, each followed by a value that beats them all. */
    @Override
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return lowWins ? 1 + (count - 1) / window - index / window : 1 + index / window;
    }
}
