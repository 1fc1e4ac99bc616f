package swlab.engine.lane.running;

import java.util.Map;
import java.util.Optional;
import swlab.engine.exact.Loss;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Residue;
import swlab.engine.lane.Step;
import swlab.engine.lane.TwoRows;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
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
        boolean spoilt = !hidden && residue.isLeft(step.words(), from, to, result);
        if (spoilt) {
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

        // The total is always shown as a value, because an expression would claim that the two are equal.
        view.cell(
                "total",
                bar,
                Role.NEWER,
                step.at("ADD", "SUBTRACT", "EVAL") ? Look.STRONG : Look.TINT,
                hidden ? "?" : step.aggregation().show(total));
        if (step.at("ADD", "SUBTRACT")) {
            int arrival = step.element().arrival();
            Rect start = view.columns().cell(arrival, values.y(), values.height());
            Cell operand = Cell.of(
                    (step.isPush() ? "+" : "−") + step.elementText(),
                    Role.WORK,
                    Look.TINT,
                    view.digitSize(values.height()));
            if (step.aggregation().invertsByMinus() && view.columns().shows(arrival)) {
                view.sketch()
                        .fly(
                                operand,
                                Route.through(start, bar.resized(start.width(), bar.height())),
                                new Motion.Cue(0.2, 1.2));
                view.sketch().cue("total", Motion.Cue.at(1.2));
                view.sketch().cue("loss", new Motion.Cue(1.2, 1.8));
            }
        }
        if (!hidden) {
            loss(step).ifPresent(loss -> drawLoss(view, bar, loss, spoilt));
        }
        view.rowName("total/name", bar, "total", Role.NEWER);
        view.rowName("values/name", values, "values", Role.MUTED);
    }

    /** Writes the loss beside the total, on whichever side is free. */
    private static void drawLoss(LaneView<?> view, Rect total, Loss loss, boolean leftIsTaken) {
        String text = TEXT.get("loss", loss.text());
        Pen pen = loss.swallows() ? Pen.bold(view.sizes().small() * 1.2, Role.WRONG) : view.remark();
        if (!view.noteRight("loss", total, text, pen) && !leftIsTaken) {
            view.noteLeft("loss", total, text, pen);
        }
    }

    @Override
    public String caption(Step<A> step) {
        Event<A> event = step.event();
        String key = worded(step, event.name());
        return switch (event.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> TEXT.get(key, step.elementText());
            case "ADD", "SUBTRACT" ->
                loss(step)
                        .map(loss -> rounding(step, loss))
                        .orElseGet(() ->
                                TEXT.get(key, step.elementText(), step.words().equation(event.combine())));
            case "EVAL" -> hasResidue(step) ? fault(step) : TEXT.get(key, step.resultText());
            default -> super.caption(step);
        };
    }

    @Override
    public String summary(Step<A> step) {
        Optional<Loss> loss = loss(step);
        if (hasResidue(step) && loss.filter(Loss::swallows).isEmpty()) {
            return step.operationText() + ". " + fault(step);
        }
        return loss.map(lost -> step.operationText() + ": " + rounding(step, lost))
                .orElseGet(() -> TEXT.get(
                        worded(step, step.isPush() ? "pushed" : "popped"),
                        step.elementText(),
                        step.words().equation(update(step).orElseThrow())));
    }

    /** This operation's combine or inverse, once it has run. */
    private Optional<CountingAggregation.Call<A>> update(Step<A> step) {
        return step.all(step.isPush() ? "ADD" : "SUBTRACT").stream().findFirst().map(Event::combine);
    }

    /** Returns what this operation rounded away, if the total is a plain sum of floats. */
    private Optional<Loss> loss(Step<A> step) {
        return update(step)
                .filter(call -> step.aggregation().invertsByMinus())
                .map(call -> step.aggregation().addends(call.left(), call.right(), call.subtracts()))
                .filter(addends -> !addends.isEmpty())
                .flatMap(addends -> Loss.of(addends.get(0), addends.get(1), step.isPop()));
    }

    private String rounding(Step<A> step, Loss loss) {
        CountingAggregation.Call<A> call = update(step).orElseThrow();
        String result = step.words().show(call.result());
        boolean unchanged = result.equals(step.words().show(call.left()))
                || result.equals(step.words().show(call.right()));
        boolean swallowed = loss.swallows() && unchanged;
        return TEXT.get(
                swallowed ? "swallowed" : loss.amount() > 0 ? "roundedDown" : "roundedUp",
                step.words().operands(call),
                result,
                swallowed ? loss.text() : Digits.measured(Math.abs(loss.amount())),
                Loss.digitsKept(step.element().value()));
    }

    private String fault(Step<A> step) {
        return TEXT.get(
                residueKey(step),
                step.resultText(),
                step.tape().judge().after(step.operation(), step.result()).shouldBe());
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

    /** Picks the message for a key. Those that speak of subtracting have a second version for other inverses. */
    private static String worded(Step<?> step, String key) {
        return !step.aggregation().invertsByMinus() && TEXT.has(key + ".inverse") ? key + ".inverse" : key;
    }

    /** Its cost never varies. Its worst input has one value so large that it swallows the rest. */
    @Override
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return index == 1 ? 1e20 : 1;
    }
}
