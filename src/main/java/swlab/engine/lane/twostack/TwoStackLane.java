package swlab.engine.lane.twostack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Cells;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.text.Messages;

public final class TwoStackLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(TwoStackLane.class);

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE")
                        || step.equals("PUSH_COMBINE")
                        || step.equals("FLIP_MOVE")
                        || step.equals("FLIP_RESET")
                ? 1
                : 0;
    }

    @Override
    public boolean startsFlip(String step) {
        return step.equals("FLIP_START");
    }

    @Override
    public int coins(Cells<?, ?> cells) {
        return cells.of("values");
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        Stacks<A> stacks = Stacks.of(step);
        AggregateFormatter<A> words = step.words();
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
    public List<Integer> focus(Step<A> step) {
        Stacks<A> stacks = Stacks.of(step);
        int split = stacks.flipping() ? stacks.valuesTo() : stacks.boundary();
        return List.of(split, split - 1);
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        if (view.options().upright()) {
            new UprightStacks<>(step, view).draw();
        } else {
            new Staircase<>(step, view).draw();
        }
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        AggregateFormatter<A> words = step.words();
        String key = event.name();
        return switch (event.name()) {
            case "PUSH_VALUE", "FLIP_START", "FLIP_RESET" -> TEXT.get(key, step.elementText());
            case "PUSH_COMBINE" -> TEXT.get(key, words.equation(event.combine()));
            case "POP_CHECK" -> TEXT.get(key + (event.holds() ? ".empty" : ".ready"), step.elementText());
            case "FLIP_MOVE" ->
                TEXT.get(
                        key + (Stacks.of(step).cumAggs().size() == 1 ? ".first" : ""),
                        AggregateFormatter.brief(step.tape().get(Stacks.of(step).valuesTo())),
                        words.equation(event.combine()));
            case "POP_TOP" ->
                TEXT.get(key + (step.state().aggregates("cum_aggs").isEmpty() ? ".last" : ""), step.elementText());
            case "EVAL" -> TEXT.get(key + parts(step), words.equation(event.combine()));
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        if (step.isPush()) {
            return TEXT.get(
                    "pushed",
                    step.elementText(),
                    step.words().equation(step.all("PUSH_COMBINE").get(0).combine()));
        }
        int moved = step.passed("FLIP_START") ? step.before().values("values").size() : 0;
        return TEXT.get(
                moved > 0 ? "flipped" : "popped",
                step.elementText(),
                Messages.count(moved),
                AggregateFormatter.combines(moved));
    }

    private String parts(Step<A> step) {
        int newer = step.state().values("values").size();
        return step.size() == 0 ? ".none" : newer == 0 ? ".older" : newer == step.size() ? ".newer" : ".both";
    }
}
