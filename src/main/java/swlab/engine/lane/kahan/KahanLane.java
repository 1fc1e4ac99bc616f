package swlab.engine.lane.kahan;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Moment;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.window.RunningKahan;
import swlab.window.RunningKahan.Step;
import swlab.window.Trace;

final class KahanLane<A> extends CompensatedLane<A, RunningKahan> {
    private static final Messages TEXT = Messages.of(KahanLane.class);

    KahanLane(LabAggregation<A> aggregation) {
        super(aggregation);
    }

    @Override
    protected RunningKahan create(DoubleUnaryOperator rounding, Trace trace) {
        return new RunningKahan(rounding, trace);
    }

    @Override
    public Compensated<RunningKahan> copy(Compensated<RunningKahan> window) {
        return window.with(window.sum().copy());
    }

    @Override
    public int cells(Compensated<RunningKahan> window) {
        return window.size() + 3;
    }

    @Override
    public int copies(Enum<?> step) {
        return adds(step) ? 2 : step == Step.PUSH_VALUE ? 1 : 0;
    }

    @Override
    protected boolean adds(Enum<?> step) {
        return step == Step.PUSH_ADD || step == Step.POP_ADD;
    }

    @Override
    protected double sum(RunningKahan window) {
        return window.sum();
    }

    @Override
    protected double corrected(RunningKahan window) {
        return window.sum();
    }

    @Override
    protected List<Term> terms(Moment<A, Compensated<RunningKahan>> moment) {
        RunningKahan window = moment.window().sum();
        return List.of(
                new Term("pop_lost", window.popLost(), moment.at(Step.POP_ADD)),
                new Term("push_lost", window.pushLost(), moment.at(Step.PUSH_ADD)));
    }

    @Override
    protected boolean feedsBack() {
        return true;
    }

    @Override
    public String caption(Moment<A, Compensated<RunningKahan>> moment) {
        return switch ((Step) moment.event().step()) {
            case PUSH_VALUE, POP_VALUE -> queueCaption(moment);
            case PUSH_ADD, POP_ADD -> addition(moment);
            case EVAL -> evalCaption(moment, TEXT.get("EVAL", moment.resultText()));
        };
    }

    @Override
    protected String addition(Moment<A, Compensated<RunningKahan>> moment) {
        RunningKahan before = moment.before().sum();
        RunningKahan after = moment.window().sum();
        double owed = moment.isPush() ? before.pushLost() : before.popLost();
        double lost = moment.isPush() ? after.pushLost() : after.popLost();
        if (!Double.isFinite(after.sum()) || !Double.isFinite(lost)) {
            return notFinite();
        }
        BigDecimal missed = exactly(before.sum(), addend(moment), owed, -after.sum(), -lost);
        String name = moment.isPush() ? "push_lost" : "pop_lost";
        String start = TEXT.get(owed == 0 ? "plain" : "repaid", operands(moment), text(after.sum()), text(owed));
        return missed.signum() != 0
                ? TEXT.get("missed", start, name, Digits.about(missed.doubleValue(), 3))
                : TEXT.get(lost == 0 ? "exact" : "caught", start, name, text(lost));
    }
}
