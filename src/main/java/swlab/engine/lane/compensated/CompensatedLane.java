package swlab.engine.lane.compensated;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Mean;
import swlab.engine.aggregation.Sum;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.Residue;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/**
 * A running sum with correction terms beside it. Every operation first changes the queue and then the sum.
 *
 * @param <S> the algorithm's class
 */
public abstract class CompensatedLane<A, S extends Window<Double, Double>> implements Lane<A, Compensated<S>> {
    private static final Messages TEXT = Messages.of(CompensatedLane.class);

    /** A correction term, and whether the step just taken wrote it. */
    public record Term(String name, double value, boolean written) {}

    private final Residue residue = new Residue();
    private final NumberType numbers;
    private final boolean mean;

    protected CompensatedLane(LabAggregation<A> aggregation) {
        numbers = requireNonNull(numbersOf(aggregation));
        mean = aggregation instanceof Mean;
    }

    /** Why an aggregation cannot be compensated, or null if it can. */
    public static @Nullable String refusal(LabAggregation<?> aggregation) {
        NumberType numbers = numbersOf(aggregation);
        return numbers == null
                ? TEXT.get("needs.sum", aggregation.title())
                : numbers == NumberType.INTEGER ? TEXT.get("needs.floats") : null;
    }

    /** The cost never varies; what hurts is three sizes of value, when a sum and a correction can hold only two. */
    public static double[] worstCase(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> i == 0 ? 1e36 : i == 1 ? 1e18 : 1)
                .toArray();
    }

    private static @Nullable NumberType numbersOf(LabAggregation<?> aggregation) {
        Value zero = aggregation instanceof Sum sum
                ? sum.empty()
                : aggregation instanceof Mean mean ? mean.empty().sum() : null;
        return Stream.of(NumberType.values())
                .filter(type -> type.of(0).equals(zero))
                .findFirst()
                .orElse(null);
    }

    protected abstract S create(DoubleUnaryOperator rounding, Trace trace);

    /** Whether a step adds a value to the sum, which counts as one combine. */
    protected abstract boolean adds(Enum<?> step);

    protected abstract double sum(S window);

    /** The sum as an eval would give it. */
    protected abstract double corrected(S window);

    /** Left to right. */
    protected abstract List<Term> terms(Moment<A, Compensated<S>> moment);

    /** Whether the terms go back into the sum, rather than only into the result. */
    protected abstract boolean feedsBack();

    /** What this operation's addition did, in a sentence. */
    protected abstract String addition(Moment<A, Compensated<S>> moment);

    @Override
    public final Compensated<S> create(CountingAggregation<A> meter, Trace trace) {
        return open(new Trace((step, detail) -> {
            if (adds(step)) {
                meter.countCombine();
            }
            trace.at(step, detail);
        }));
    }

    @Override
    public final Map<String, @Nullable Object> state(Moment<A, Compensated<S>> moment) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("values", moment.elements().stream().map(Element::value).toList());
        state.put("sum", numbers.of(sum(moment.window().sum())));
        terms(moment).forEach(term -> state.put(term.name(), numbers.of(term.value())));
        return state;
    }

    @Override
    public final Map<String, String> table(Moment<A, Compensated<S>> moment, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        table.put("sum", text(sum(moment.window().sum())));
        terms(moment).forEach(term -> table.put(term.name(), text(term.value())));
        return table;
    }

    @Override
    public final void draw(Moment<A, Compensated<S>> moment, LaneView<A> view) {
        // For one step the sum lags behind the queue.
        boolean lags = moment.events().size() == 1;
        int from = moment.first() - (lags && moment.isPop() ? 1 : 0);
        int to = moment.end() - (lags && moment.isPush() ? 1 : 0);
        boolean hidden = view.options().hideResult();
        CompensatedPicture picture = new CompensatedPicture(view, from, to);
        // Between the addition and its correction the two are not meant to add up.
        boolean settled = moment.events().isEmpty() || !adds(moment.event().step()) || feedsBack();
        if (!hidden && settled && hasResidue(moment, from, to)) {
            picture.residue(Double.isFinite(corrected(moment.window().sum())));
        }
        picture.values(moment.first(), moment.end(), lags && moment.isPush());
        picture.sum(
                hidden ? "?" : text(sum(moment.window().sum())),
                !moment.events().isEmpty()
                        && (moment.done() || adds(moment.event().step())));
        picture.terms(terms(moment), value -> hidden ? "?" : text(value), feedsBack());
        picture.names();
    }

    @Override
    public final String summary(Moment<A, Compensated<S>> moment) {
        String fault = fault(moment);
        return moment.operationText() + ": " + (fault == null ? addition(moment) : fault);
    }

    /** For the step that changes the queue. */
    protected final String queueCaption(Moment<A, Compensated<S>> moment) {
        return TEXT.get(moment.isPush() ? "stored" : "removed", moment.elementText());
    }

    /** Why the result is wrong, if values that have left are to blame. */
    private @Nullable String fault(Moment<A, Compensated<S>> moment) {
        return hasResidue(moment, moment.first(), moment.end())
                ? TEXT.get(Double.isFinite(corrected(moment.window().sum())) ? "drifted" : "stuck", moment.resultText())
                : null;
    }

    /** For the eval: why the result is wrong, or else the usual caption. */
    protected final String evalCaption(Moment<A, Compensated<S>> moment, String usual) {
        String fault = fault(moment);
        if (fault != null) {
            return fault;
        }
        Value exact = moment.tape().exactAfter().apply(moment.first() + moment.end());
        return new Accuracy(moment.result(), exact).isExact()
                ? usual
                : TEXT.get(
                        Double.isFinite(corrected(moment.window().sum())) ? "inexact" : "spoilt",
                        moment.resultText(),
                        AggregateFormatter.result(exact));
    }

    protected static String notFinite() {
        return TEXT.get("notFinite");
    }

    /** What the operation adds: its value, negated for a pop. */
    protected final double addend(Moment<A, Compensated<S>> moment) {
        return moment.isPush() ? moment.element().number() : -moment.element().number();
    }

    /** {@code 0.4 + 0.9} or {@code 1.3 − 0.1}. */
    protected final String operands(Moment<A, Compensated<S>> moment) {
        String value = moment.elementText();
        return text(sum(moment.before().sum()))
                + (moment.isPush() ? " + " : " − ")
                + (value.startsWith("-") ? "(" + value + ")" : value);
    }

    /** The sum of some finite numbers, without any rounding. */
    protected static BigDecimal exactly(double... terms) {
        return DoubleStream.of(terms).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    protected final String text(double number) {
        return numbers.of(number).text();
    }

    private Compensated<S> open(Trace trace) {
        return new Compensated<>(create(numbers == NumberType.FLOAT ? x -> (float) x : x -> x, trace), numbers, mean);
    }

    private boolean hasResidue(Moment<A, Compensated<S>> moment, int from, int to) {
        Value result = moment.window().result(corrected(moment.window().sum()), to - from);
        return residue.isLeft(moment.words(), from, to, result, values -> {
            // A copy grows page by page, which spares the collector.
            Compensated<S> fresh = copy(open(Trace.OFF));
            values.forEach(fresh::push);
            return fresh.eval();
        });
    }
}
