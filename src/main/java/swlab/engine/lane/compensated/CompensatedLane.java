package swlab.engine.lane.compensated;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.Mean;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Residue;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.Window;

/**
 * A running sum with correction terms beside it. Every operation first changes the queue and then the sum.
 */
public abstract class CompensatedLane<A> extends Lane<A> {
    private static final Messages TEXT = Messages.of(CompensatedLane.class);

    /** A correction term, and whether the step just taken wrote it. */
    public record Term(String name, double value, boolean written) {}

    private final Residue residue = new Residue();

    /**
     * Its cost never varies. Its worst input has values of three sizes, since a sum and a correction can hold only two.
     */
    @Override
    public final double worstCase(int index, int window, int count, boolean lowWins) {
        return index == 0 ? 1e36 : index == 1 ? 1e18 : 1;
    }

    /** The sum as an eval would give it. */
    protected abstract double corrected(State<A> state);

    /** Returns the correction terms in the order in which they are drawn, from left to right. */
    protected abstract List<Term> terms(Step<A> step);

    /** Whether the terms go back into the sum, rather than only into the result. */
    protected abstract boolean feedsBack();

    /** What this operation's addition did, in a sentence. */
    protected abstract String addition(Step<A> step);

    @Override
    public final Map<String, @Nullable Object> state(Step<A> step) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("values", step.elements().stream().map(Element::value).toList());
        state.put("sum", numbers(step).of(step.state().number("sum")));
        terms(step).forEach(term -> state.put(term.name(), numbers(step).of(term.value())));
        return state;
    }

    @Override
    public final Map<String, String> table(Step<A> step, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        table.put("sum", text(step, step.state().number("sum")));
        terms(step).forEach(term -> table.put(term.name(), text(step, term.value())));
        return table;
    }

    @Override
    public final void draw(Step<A> step, LaneView<A> view) {
        // For one step the sum lags behind the queue.
        boolean lags = step.events().size() == 1;
        int from = step.first() - (lags && step.isPop() ? 1 : 0);
        int to = step.end() - (lags && step.isPush() ? 1 : 0);
        boolean hidden = view.options().hideResult();
        CompensatedPicture picture = new CompensatedPicture(view, from, to);
        // Between the addition and its correction the two are not meant to add up.
        boolean settled = step.events().isEmpty() || !Compensated.adds(step.name()) || feedsBack();
        if (!hidden && settled && hasResidue(step, from, to)) {
            picture.residue(Double.isFinite(corrected(step.state())));
        }
        picture.values(step.first(), step.end(), lags && step.isPush());
        picture.sum(
                hidden ? "?" : text(step, step.state().number("sum")),
                !step.events().isEmpty() && (step.done() || Compensated.adds(step.name())));
        picture.terms(terms(step), value -> hidden ? "?" : text(step, value), feedsBack());
        picture.names();
    }

    @Override
    public final String summary(Step<A> step) {
        String fault = fault(step);
        return step.operationText() + (fault == null ? ": " + addition(step) : ". " + fault);
    }

    /** Returns the caption of the step that changes the queue. */
    protected final String queueCaption(Step<A> step) {
        return TEXT.get(step.isPush() ? "stored" : "removed", step.elementText());
    }

    /** Why the result is wrong, if values that have left are to blame. */
    private @Nullable String fault(Step<A> step) {
        return hasResidue(step, step.first(), step.end())
                ? TEXT.get(
                        Double.isFinite(corrected(step.state())) ? "drifted" : "stuck",
                        step.resultText(),
                        accuracy(step).shouldBe())
                : null;
    }

    /** For the eval: why the result is wrong, or else the usual caption. */
    protected final String evalCaption(Step<A> step, String usual) {
        String fault = fault(step);
        if (fault != null) {
            return fault;
        }
        return !accuracy(step).isWrong()
                ? usual
                : TEXT.get(
                        Double.isFinite(corrected(step.state())) ? "inexact" : "spoilt",
                        step.resultText(),
                        accuracy(step).shouldBe());
    }

    private Accuracy accuracy(Step<A> step) {
        return step.tape().judge().after(step.operation(), step.result());
    }

    protected static String notFinite() {
        return TEXT.get("notFinite");
    }

    /** What the operation adds: its value, negated for a pop. */
    protected final double addend(Step<A> step) {
        return step.isPush() ? step.element().number() : -step.element().number();
    }

    /** Writes the operands of this operation, such as {@code 0.4 + 0.9} or {@code 1.3 − 0.1}. */
    protected final String operands(Step<A> step) {
        String value = step.elementText();
        return text(step, step.before().number("sum"))
                + (step.isPush() ? " + " : " − ")
                + (value.startsWith("-") ? "(" + value + ")" : value);
    }

    /** The sum of some finite numbers, without any rounding. */
    protected static BigDecimal exactly(double... terms) {
        return DoubleStream.of(terms).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    protected final String text(Step<A> step, double number) {
        return numbers(step).of(number).text();
    }

    private boolean hasResidue(Step<A> step, int from, int to) {
        Value result = Compensated.result(
                numbers(step), step.aggregation() instanceof Mean, corrected(step.state()), to - from);
        return residue.isLeft(step.words(), from, to, result, values -> {
            Window<Element, Value> fresh = step.algorithm().open(step.aggregation());
            values.forEach(fresh::push);
            return fresh.eval();
        });
    }

    private static NumberType numbers(Step<?> step) {
        return Compensated.numbersOf(step.aggregation());
    }
}
