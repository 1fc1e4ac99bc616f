package swlab.engine.lane.neumaier;

import java.math.BigDecimal;
import java.util.List;
import swlab.engine.aggregation.Mean;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

public final class NeumaierLane<A> extends CompensatedLane<A> {
    private static final Messages TEXT = Messages.of(NeumaierLane.class);

    @Override
    public int copies(String step) {
        return step.equals("POP_VALUE") || step.equals("EVAL") ? 0 : 1;
    }

    @Override
    protected double corrected(State<A> state) {
        return state.number("sum") + state.number("lost");
    }

    @Override
    protected List<Term> terms(Step<A> step) {
        return List.of(new Term("lost", step.state().number("lost"), step.at("COLLECT", "EVAL")));
    }

    @Override
    protected boolean feedsBack() {
        return false;
    }

    @Override
    public String caption(Step<A> step) {
        return switch (step.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> queueCaption(step);
            case "ADD" ->
                TEXT.get("ADD", operands(step), text(step, step.state().number("sum")));
            case "COLLECT" -> addition(step);
            case "EVAL" -> {
                String working = working(step);
                yield evalCaption(
                        step, TEXT.get("EVAL", (working.isEmpty() ? "" : working + " = ") + step.resultText()));
            }
            default -> super.caption(step);
        };
    }

    @Override
    protected String addition(Step<A> step) {
        State<A> before = step.before();
        State<A> after = step.state();
        if (!Double.isFinite(after.number("sum")) || !Double.isFinite(after.number("lost"))) {
            return notFinite();
        }
        double error = exactly(before.number("sum"), addend(step), -after.number("sum"))
                .doubleValue();
        BigDecimal missed = exactly(before.number("lost"), error, -after.number("lost"));
        return TEXT.get(
                error == 0 ? "exact" : missed.signum() == 0 ? "caught" : "missed",
                operands(step),
                text(step, error),
                text(step, after.number("lost")),
                Digits.about(missed.doubleValue(), 3));
    }

    @Override
    public String working(Step<A> step) {
        State<A> state = step.state();
        String total = text(step, state.number("sum"))
                + (state.number("lost") < 0 ? " − " : " + ")
                + text(step, Math.abs(state.number("lost")));
        return !(step.aggregation() instanceof Mean)
                ? total
                : step.size() == 0 ? "" : "(" + total + ") / " + step.size();
    }
}
