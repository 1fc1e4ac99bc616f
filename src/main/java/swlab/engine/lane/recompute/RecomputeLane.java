package swlab.engine.lane.recompute;

import java.util.List;
import java.util.Map;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CombineMoves;
import swlab.engine.lane.CombineMoves.Part;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

public final class RecomputeLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(RecomputeLane.class);

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE") ? 1 : 0;
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        return Map.of("values", step.words().values(step.state().values("values")));
    }

    @Override
    public List<Integer> focus(Step<A> step) {
        return step.at("COMBINE") ? List.of(reached(step) - 1) : List.of();
    }

    @Override
    public double height() {
        return 2.2;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        TwoRows rows = TwoRows.of(view);
        int reached = reached(step);
        int touched = step.at("COMBINE") ? reached - 1 : step.at("PUSH_VALUE") ? step.end() - 1 : -1;
        Rect values = view.columns()
                .span(step.first(), step.end(), rows.lower().y(), rows.lower().height());
        view.values(
                "value",
                step.first(),
                step.end(),
                values.y(),
                values.height(),
                Role.PLAIN,
                arrival -> arrival == touched);
        Rect bar = view.columns()
                .span(step.first(), reached, rows.upper().y(), rows.upper().height());
        if (reached > step.first()) {
            view.aggregate(
                    "agg",
                    bar,
                    Role.OLDER,
                    Look.STRONG,
                    lastCombine(step).result(),
                    step.first(),
                    reached,
                    step.words().fromOldest(step.first(), reached));
            view.sketch().comesFrom("agg", "value" + step.first());
            view.rowName("agg/name", bar, "agg", Role.OLDER);
        } else if (step.passed("START")) {
            view.rowName(
                    "agg/name",
                    bar,
                    "agg = " + step.words().show(step.aggregation().empty()),
                    Role.OLDER);
        }
        view.rowName("values/name", values, "values", Role.MUTED);
        if (step.at("COMBINE")) {
            Rect before = view.columns().span(step.first(), touched, bar.y(), bar.height());
            CombineMoves.play(
                    step,
                    view,
                    touched > step.first() ? Part.aggregate(before, Role.OLDER) : Part.nothing(),
                    Part.value(view.placeOf("value" + touched), Role.PLAIN, false),
                    Part.aggregate(bar, Role.OLDER),
                    "agg");
        }
    }

    @Override
    public String caption(Step<A> step) {
        String key = step.name();
        return switch (step.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> TEXT.get(key, step.elementText());
            case "START" -> TEXT.get(key, Messages.count(step.size()));
            case "COMBINE" ->
                TEXT.get(
                        key,
                        Messages.count(reached(step) - step.first()),
                        Messages.count(step.size()),
                        step.words().equation(lastCombine(step)));
            case "EVAL" ->
                TEXT.get(
                        key,
                        step.resultText(),
                        AggregateFormatter.combines(step.event().work()));
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        return TEXT.get(
                step.isPush() ? "pushed" : "popped",
                step.elementText(),
                AggregateFormatter.combines(step.event().work()));
    }

    @Override
    public String working(Step<A> step) {
        return step.size() < 2 ? "" : step.words().fromOldest(step.first(), step.end());
    }

    /**
     * Returns the arrival that the eval has reached. The eval does one combine for each value, and nothing else does
     * any.
     */
    private int reached(Step<A> step) {
        return step.first() + (step.events().isEmpty() ? 0 : step.event().work());
    }

    private CountingAggregation.Call<A> lastCombine(Step<A> step) {
        return step.events().get(step.events().size() - (step.done() ? 2 : 1)).combine();
    }
}
