package swlab.engine.lane.neumaier;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Moment;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.lane.compensated.CompensatedLane;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.window.RunningNeumaier;
import swlab.window.RunningNeumaier.Step;
import swlab.window.Trace;

final class NeumaierLane<A> extends CompensatedLane<A, RunningNeumaier> {
    private static final Messages TEXT = Messages.of(NeumaierLane.class);

    NeumaierLane(LabAggregation<A> aggregation) {
        super(aggregation);
    }

    @Override
    protected RunningNeumaier create(DoubleUnaryOperator rounding, Trace trace) {
        return new RunningNeumaier(rounding, trace);
    }

    @Override
    public Compensated<RunningNeumaier> copy(Compensated<RunningNeumaier> window) {
        return window.with(window.sum().copy());
    }

    @Override
    public int cells(Compensated<RunningNeumaier> window) {
        return window.size() + 2;
    }

    @Override
    public int copies(Enum<?> step) {
        return step == Step.POP_VALUE || step == Step.EVAL ? 0 : 1;
    }

    @Override
    protected boolean adds(Enum<?> step) {
        return step == Step.ADD;
    }

    @Override
    protected double sum(RunningNeumaier window) {
        return window.sum();
    }

    @Override
    protected double corrected(RunningNeumaier window) {
        return window.sum() + window.lost();
    }

    @Override
    protected List<Term> terms(Moment<A, Compensated<RunningNeumaier>> moment) {
        return List.of(new Term("lost", moment.window().sum().lost(), moment.at(Step.COLLECT, Step.EVAL)));
    }

    @Override
    protected boolean feedsBack() {
        return false;
    }

    @Override
    public String caption(Moment<A, Compensated<RunningNeumaier>> moment) {
        return switch ((Step) moment.event().step()) {
            case PUSH_VALUE, POP_VALUE -> queueCaption(moment);
            case ADD ->
                TEXT.get("ADD", operands(moment), text(moment.window().sum().sum()));
            case COLLECT -> addition(moment);
            case EVAL -> {
                String working = working(moment);
                yield evalCaption(
                        moment, TEXT.get("EVAL", (working.isEmpty() ? "" : working + " = ") + moment.resultText()));
            }
        };
    }

    @Override
    protected String addition(Moment<A, Compensated<RunningNeumaier>> moment) {
        RunningNeumaier before = moment.before().sum();
        RunningNeumaier after = moment.window().sum();
        if (!Double.isFinite(after.sum()) || !Double.isFinite(after.lost())) {
            return notFinite();
        }
        double error = exactly(before.sum(), addend(moment), -after.sum()).doubleValue();
        BigDecimal missed = exactly(before.lost(), error, -after.lost());
        return TEXT.get(
                error == 0 ? "exact" : missed.signum() == 0 ? "caught" : "missed",
                operands(moment),
                text(error),
                text(after.lost()),
                Digits.about(missed.doubleValue(), 3));
    }

    @Override
    public String working(Moment<A, Compensated<RunningNeumaier>> moment) {
        RunningNeumaier window = moment.window().sum();
        String total = text(window.sum()) + (window.lost() < 0 ? " − " : " + ") + text(Math.abs(window.lost()));
        return !moment.window().mean() ? total : moment.size() == 0 ? "" : "(" + total + ") / " + moment.size();
    }
}
