package swlab.engine.lane.running;

import java.util.Map;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Residue;
import swlab.engine.lane.Step;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;

public final class RunningLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(RunningLane.class);

    private final Residue residue = new Residue();

    @Override
    public int copies(String step) {
        return step.equals("PUSH_VALUE") || step.equals("ADD") || step.equals("SUBTRACT") ? 1 : 0;
    }

    @Override
    public Map<String, String> table(Step<A> step, boolean expressions) {
        return Map.of("values", step.words().values(step.state().values("values")));
    }

    @Override
    public double height() {
        return 2.2;
    }

    @Override
    public void draw(Step<A> step, LaneView<A> view) {
        TwoRows rows = TwoRows.of(view);
        Rect upper = rows.upper();
        // For one step the total lags behind the queue.
        int from = step.first() - (step.at("POP_VALUE") ? 1 : 0);
        int to = step.end() - (step.at("PUSH_VALUE") ? 1 : 0);
        A total = step.state().aggregate("total");
        Rect bar = Residue.totalBar(view, from, to, upper);
        boolean hidden = view.options().hideResult();
        Value result = step.aggregation().finalize(total);
        if (!hidden && residue.isLeft(step.words(), from, to, result)) {
            Residue.draw(view, bar, result == null || Double.isFinite(result.asDouble()));
        }
        Rect values = view.columns()
                .span(step.first(), step.end(), rows.lower().y(), rows.lower().height());
        view.values(
                "value",
                step.first(),
                step.end(),
                values.y(),
                values.height(),
                Role.PLAIN,
                arrival -> step.at("PUSH_VALUE") && arrival == to);

        // Always the value: an expression would claim that the total equals it.
        view.cell(
                "total",
                bar,
                Role.NEWER,
                step.at("ADD", "SUBTRACT", "EVAL") ? Look.STRONG : Look.TINT,
                hidden ? "?" : step.aggregation().show(total));
        view.rowName("total/name", bar, "total", Role.NEWER);
        view.rowName("values/name", values, "values", Role.MUTED);
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        String key = worded(step, event.name());
        return switch (event.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> TEXT.get(key, step.elementText());
            case "ADD", "SUBTRACT" ->
                TEXT.get(key, step.elementText(), step.words().equation(event.combine()));
            case "EVAL" -> TEXT.get(hasResidue(step) ? residueKey(step) : key, step.resultText());
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        Event<A> update = step.all(step.isPush() ? "ADD" : "SUBTRACT").get(0);
        String key = worded(step, step.isPush() ? "pushed" : "popped");
        return hasResidue(step)
                ? step.operationText() + ": " + TEXT.get(residueKey(step), step.resultText())
                : TEXT.get(key, step.elementText(), step.words().equation(update.combine()));
    }

    private boolean hasResidue(Step<A> step) {
        return residue.isLeft(step.words(), step.first(), step.end(), step.result());
    }

    /** Only a total that is itself not finite is stuck: the root of a negative variance is NaN too, but can recover. */
    private String residueKey(Step<A> step) {
        String total = step.aggregation().show(step.state().aggregate("total"));
        return total.contains("NaN") || total.contains("Infinity")
                ? worded(step, "stuck")
                : step.aggregation().reference() == null ? "notUndone" : "drifted";
    }

    /** Messages that speak of subtracting have a twin for every other inverse. */
    private static String worded(Step<?> step, String key) {
        return !step.aggregation().invertsByMinus() && TEXT.has(key + ".inverse") ? key + ".inverse" : key;
    }

    /** Its cost never varies; what hurts it is one value that swallows the rest. */
    @Override
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return index == 1 ? 1e20 : 1;
    }
}
