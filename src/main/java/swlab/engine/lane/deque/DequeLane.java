package swlab.engine.lane.deque;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Cells;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Lists;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

public final class DequeLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(DequeLane.class);

    @Override
    public int copies(String step) {
        return step.equals("APPEND") ? 1 : 0;
    }

    @Override
    public int coins(Cells<?, ?> cells) {
        return cells.of("deque");
    }

    @Override
    public Map<String, @Nullable Object> state(Step<A> step) {
        return Map.of(
                "deque",
                elements(step, step.state()).stream().map(Element::value).toList());
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        return Map.of("deque", step.words().values(elements(step, step.state())));
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        List<Element> deque = elements(step, step.state());
        return deque.isEmpty()
                ? List.of()
                : List.of(deque.get(0).arrival(), deque.get(deque.size() - 1).arrival());
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        DequeLayout layout = new DequeLayout(view, true, step.algorithm().isFaulty());
        new DequePicture<>(DequeScene.of(step, state -> elements(step, state), true), view, layout).draw();
    }

    @Override
    public boolean placesResult(Step<A> step, LaneView<A> view) {
        return true;
    }

    @Override
    public boolean usesIndices() {
        return true;
    }

    @Override
    public double height() {
        return 4;
    }

    @Override
    public String caption(Step<A> step) {
        String key = step.name();
        String x = step.elementText();
        String noun = step.aggregation().noun();
        return switch (step.name()) {
            case "COMPARE" ->
                TEXT.get(
                        key + (!step.event().holds() ? ".keep" : isTie(step) ? ".tie" : ".beat"),
                        x,
                        AggregateFormatter.brief(rival(step)),
                        noun);
            case "DROP_BACK" -> TEXT.get(key, x, AggregateFormatter.brief(rival(step)));
            case "APPEND" -> TEXT.get(key + (step.state().entries("deque").size() == 1 ? ".front" : ".back"), x, noun);
            case "POP_CHECK" ->
                TEXT.get(
                        key + (step.event().holds() ? ".front" : ".gone"),
                        x,
                        Integer.toString(step.element().arrival()),
                        frontIndex(step));
            case "DROP_FRONT" -> TEXT.get(key + (step.size() == 0 ? ".last" : ""), x);
            case "EVAL" -> TEXT.get(key + (step.size() == 0 ? ".none" : ""), step.namedResultText(), noun);
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        if (step.isPop()) {
            return TEXT.get(step.passed("DROP_FRONT") ? "expired" : "wasGone", step.elementText());
        }
        List<Element> before = elements(step, step.before());
        int kept = step.state().entries("deque").size() - 1;
        if (kept == before.size()) {
            return TEXT.get(
                    kept == 0 ? "joinedAlone" : "joined",
                    step.elementText(),
                    step.aggregation().noun());
        }
        // The deque holds no ties, so only the last entry to be dropped can be one.
        boolean tie = before.get(kept).value().equals(step.element().value());
        List<Element> beaten = before.subList(tie ? kept + 1 : kept, before.size());
        return TEXT.get(
                !tie ? "dropped" : beaten.isEmpty() ? "dropped.tie" : "dropped.both",
                step.elementText(),
                step.words().values(beaten),
                step.aggregation().noun());
    }

    /** The entry that the newcomer is being compared with, or has just dropped. */
    private Element rival(Step<A> step) {
        return elements(step, step.before()).get(step.state().entries("deque").size() - (step.at("DROP_BACK") ? 0 : 1));
    }

    private String frontIndex(Step<A> step) {
        List<Element> deque = elements(step, step.state());
        return deque.isEmpty() ? "–" : Integer.toString(deque.get(0).arrival());
    }

    private boolean isTie(Step<A> step) {
        return rival(step).value().equals(step.element().value());
    }

    private List<Element> elements(Step<A> step, State<A> state) {
        return Lists.transform(state.entries("deque"), entry -> step.tape().get((int) entry.arrival()));
    }

    /** The worst input has stretches in which no value beats another, each followed by a value that beats them all. */
    @Override
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return lowWins ? 1 + index % window : window - index % window;
    }
}
