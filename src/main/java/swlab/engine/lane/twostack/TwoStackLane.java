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
        StackLayout layout = new StackLayout(view);
        if (isUpright(step, view, layout)) {
            new UprightStacks<>(step, view, layout).draw();
            view.placeResult(layout.result);
        } else {
            new Staircase<>(step, view).draw();
        }
    }

    @Override
    public boolean placesResult(Step<A> step, LaneView<A> view) {
        return isUpright(step, view, new StackLayout(view));
    }

    /** The cells of a faulty version may cover any values, which a staircase cannot show. */
    private boolean isUpright(Step<A> step, LaneView<A> view, StackLayout layout) {
        return step.algorithm().isFaulty() || (view.options().upright() && layout.isLegible());
    }

    @Override
    public boolean holdsLeaving(Step<A> step) {
        return step.isPop() && !step.done() && !step.at("POP_TOP");
    }

    @Override
    public double height() {
        return 4;
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        AggregateFormatter<A> words = step.words();
        String key = event.name();
        return switch (event.name()) {
            case "PUSH_VALUE", "FLIP_START", "FLIP_RESET" ->
                TEXT.get(key, step.elementText(), words.show(step.state().aggregate("values_agg")));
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
        String result = step.words().equation(step.event().combine());
        if (step.passed("FLIP_START")) {
            return TEXT.get(
                    "flipped",
                    step.elementText(),
                    Messages.count(step.before().values("values").size()),
                    result);
        }
        return TEXT.get(step.isPush() ? "pushed" : "popped", step.elementText(), result);
    }

    private String parts(Step<A> step) {
        int newer = step.state().values("values").size();
        return step.size() == 0 ? ".none" : newer == 0 ? ".older" : newer == step.size() ? ".newer" : ".both";
    }
}
