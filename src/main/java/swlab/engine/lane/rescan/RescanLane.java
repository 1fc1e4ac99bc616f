package swlab.engine.lane.rescan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

public final class RescanLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(RescanLane.class);

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE") || step.equals("TAKE") || step.equals("FORGET") ? 1 : 0;
    }

    @Override
    public boolean startsFlip(String step) {
        return step.equals("FORGET");
    }

    @Override
    public Map<String, @Nullable Object> state(Step<A> step) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("values", step.elements().stream().map(Element::value).toList());
        state.put("best", best(step) < 0 ? null : step.tape().get(best(step)).value());
        return state;
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        table.put("values", step.words().values(step.elements()));
        table.put("best", value(step, best(step)));
        return table;
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        return List.of(candidate(step), best(step));
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        if (view.options().hideResult()) {
            new RescanPicture(view, step.first(), step.end(), -1, -1, step.first()).draw();
            return;
        }
        int searchedTo = searches(step) && !step.at("POP_CHECK", "FORGET")
                ? Math.min(step.end(), step.first() + step.event().work() + 1)
                : step.first();
        new RescanPicture(view, step.first(), step.end(), best(step), candidate(step), searchedTo).draw();
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        String key = event.name();
        String best = value(step, best(step));
        String noun = step.aggregation().noun();
        return switch (event.name()) {
            case "PUSH_VALUE" -> TEXT.get(key, step.elementText(), noun);
            case "POP_CHECK" ->
                TEXT.get(
                        key + (event.holds() ? ".best" : leavesTwin(step) ? ".twin" : ".other"),
                        step.elementText(),
                        best);
            case "FORGET" -> TEXT.get(key + (step.size() == 0 ? ".none" : ""), Messages.count(step.size()));
            case "COMPARE" -> {
                String candidate = value(step, candidate(step));
                yield TEXT.get(
                        key + (!event.holds() ? ".keep" : candidate.equals(best) ? ".tie" : ".beat"), candidate, best);
            }
            case "TAKE" -> TEXT.get(key + (event.work() == 0 ? ".first" : ""), best);
            case "EVAL" -> TEXT.get(key + (step.size() == 0 ? ".none" : ""), step.namedResultText(), noun);
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        String key = step.isPush()
                ? step.size() == 1 ? "alone" : step.passed("TAKE") ? "won" : "lost"
                : step.size() == 0
                        ? "emptied"
                        : searches(step) ? "searched" : leavesTwin(step) ? "spared.twin" : "spared";
        return TEXT.get(
                key,
                step.elementText(),
                value(step, best(step)),
                AggregateFormatter.comparisons(step.event().work()));
    }

    /** Whether the value that leaves equals the best without being it. */
    private boolean leavesTwin(Step<A> step) {
        return best(step) >= 0
                && step.tape().get(best(step)).value().equals(step.element().value());
    }

    private boolean searches(Step<A> step) {
        return step.isPop() && step.events().get(0).holds();
    }

    /**
     * Returns the arrival that is being compared with the best, or -1. The first value of a search needs no comparison.
     */
    private int candidate(Step<A> step) {
        if (!step.at("PUSH_VALUE", "COMPARE", "TAKE")) {
            return -1;
        }
        return step.isPush() ? step.end() - 1 : step.first() + step.event().work();
    }

    private int best(Step<A> step) {
        return step.state().index("best_arrival");
    }

    private String value(Step<A> step, int arrival) {
        return arrival < 0 ? "" : AggregateFormatter.brief(step.tape().get(arrival));
    }

    /** The worst input is sorted, so that the best value is always the one about to leave. */
    @Override
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return lowWins ? 1 + index : count - index;
    }
}
