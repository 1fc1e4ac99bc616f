package swlab.engine.lane.kahan;

import java.math.BigDecimal;
import java.util.List;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

public final class KahanLane<A> extends CompensatedLane<A> {
    private static final Messages TEXT = Messages.of(KahanLane.class);

    @Override
    public int copies(String step) {
        return step.endsWith("ADD") ? 2 : step.equals("PUSH_VALUE") ? 1 : 0;
    }

    @Override
    protected double corrected(State<A> state) {
        return state.number("sum");
    }

    @Override
    protected List<Term> terms(Step<A> step) {
        State<A> state = step.state();
        return List.of(
                new Term("pop_lost", state.number("pop_lost"), step.at("POP_ADD")),
                new Term("push_lost", state.number("push_lost"), step.at("PUSH_ADD")));
    }

    @Override
    protected boolean feedsBack() {
        return true;
    }

    @Override
    public String caption(Step<A> step) {
        return switch (step.name()) {
            case "PUSH_VALUE", "POP_VALUE" -> queueCaption(step);
            case "PUSH_ADD", "POP_ADD" -> addition(step);
            case "EVAL" -> evalCaption(step, TEXT.get("EVAL", step.resultText()));
            default -> super.caption(step);
        };
    }

    @Override
    protected String addition(Step<A> step) {
        State<A> before = step.before();
        State<A> after = step.state();
        String name = step.isPush() ? "push_lost" : "pop_lost";
        double owed = before.number(name);
        double lost = after.number(name);
        if (!Double.isFinite(after.number("sum")) || !Double.isFinite(lost)) {
            return notFinite();
        }
        BigDecimal missed = exactly(before.number("sum"), addend(step), owed, -after.number("sum"), -lost);

        String start = TEXT.get(
                owed == 0 ? "plain" : "repaid", operands(step), text(step, after.number("sum")), text(step, owed));
        return missed.signum() != 0
                ? TEXT.get("missed", start, name, Digits.about(missed.doubleValue(), 3))
                : TEXT.get(lost == 0 ? "exact" : "caught", start, name, text(step, lost));
    }
}
