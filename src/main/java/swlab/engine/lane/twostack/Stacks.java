package swlab.engine.lane.twostack;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Step;
import swlab.engine.value.Element;

/**
 * The two stacks after one step, and which values their aggregates cover. For the right algorithm that follows from the
 * window. A faulty version reports it itself.
 *
 * @param boundary where every cell of {@code cum_aggs} ends
 * @param valuesFrom the arrival at the bottom of {@code values}
 * @param aggTo where {@code values_agg} ends; it lags for one step of a push
 * @param flipping whether {@code values_agg} is out of date because a flip is under way
 */
record Stacks<A>(
        Step<A> step,
        List<A> cumAggs,
        List<Element> values,
        int boundary,
        int valuesFrom,
        int aggTo,
        boolean flipping) {
    /** An aggregate with the values in it, and those written as an expression. */
    record Held<A>(A aggregate, List<Element> covers, String expression) {
        /** Tells which arrivals are in it. */
        IntPredicate arrivals() {
            return arrival -> covers.stream().anyMatch(element -> element.arrival() == arrival);
        }
    }

    static <A> Stacks<A> of(Step<A> step) {
        List<Element> values = step.state().values("values");
        boolean flipping = step.at("FLIP_START", "FLIP_MOVE");
        int valuesFrom = flipping ? step.first() - 1 : step.end() - values.size();
        return new Stacks<>(
                step,
                step.state().aggregates("cum_aggs"),
                values,
                flipping ? step.end() : valuesFrom,
                valuesFrom,
                step.end() - (step.at("PUSH_VALUE") ? 1 : 0),
                flipping);
    }

    /** The oldest arrival that a cell of {@code cum_aggs} covers, counting cells from the bottom. */
    int start(int cell) {
        return boundary - 1 - cell;
    }

    int valuesTo() {
        return valuesFrom + values.size();
    }

    /**
     * Returns the key of a cell of {@code cum_aggs}. Both views use the same keys, so that a switch between them is
     * animated.
     */
    String key(int cell) {
        return step.algorithm().isFaulty() ? "cell" + cell : "cum" + start(cell);
    }

    Held<A> cumAgg(int cell) {
        return older(cumAggs.get(cell), step.state().covers("cum_aggs"), cell);
    }

    /** The cell that this step has taken off {@code cum_aggs}. */
    Held<A> popped() {
        int cell = cumAggs.size();
        return older(
                step.previous().aggregates("cum_aggs").get(cell),
                step.previous().covers("cum_aggs"),
                cell);
    }

    Held<A> valuesAgg() {
        A aggregate = step.state().aggregate("values_agg");
        List<List<Element>> covers = step.state().covers("values_agg");
        return covers != null
                ? asSaid(aggregate, covers.get(0))
                : new Held<>(aggregate, range(valuesFrom, aggTo), words().fromOldest(valuesFrom, aggTo));
    }

    private Held<A> older(A aggregate, @Nullable List<List<Element>> covers, int cell) {
        return covers != null
                ? asSaid(aggregate, covers.get(cell))
                : new Held<>(aggregate, range(start(cell), boundary), words().fromNewest(start(cell), boundary));
    }

    private Held<A> asSaid(A aggregate, List<Element> covers) {
        return new Held<>(aggregate, covers, words().expression(covers));
    }

    private List<Element> range(int from, int to) {
        return step.tape().elements().subList(from, to);
    }

    private AggregateFormatter<A> words() {
        return step.words();
    }
}
