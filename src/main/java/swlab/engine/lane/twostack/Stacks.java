package swlab.engine.lane.twostack;

import java.util.List;
import swlab.engine.lane.Moment;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.TwoStack;
import swlab.window.TwoStack.Step;

/**
 * The two stacks at one moment, and which arrivals their cells stand for.
 *
 * @param boundary where every cell of {@code cum_aggs} ends
 * @param valuesFrom the arrival at the bottom of {@code values}
 * @param aggTo where {@code values_agg} ends; it lags for one step of a push
 * @param flipping whether {@code values_agg} is out of date because a flip is under way
 */
record Stacks<A>(
        List<A> cumAggs, List<Element> values, A valuesAgg, int boundary, int valuesFrom, int aggTo, boolean flipping) {
    static <A> Stacks<A> of(Moment<A, TwoStack<Element, A, Value>> moment) {
        List<Element> values = moment.window().values();
        boolean flipping = moment.at(Step.FLIP_START, Step.FLIP_MOVE);
        int valuesFrom = flipping ? moment.first() - 1 : moment.end() - values.size();
        return new Stacks<>(
                moment.window().cumAggs(),
                values,
                moment.window().valuesAgg(),
                flipping ? moment.end() : valuesFrom,
                valuesFrom,
                moment.end() - (moment.at(Step.PUSH_VALUE) ? 1 : 0),
                flipping);
    }

    /** The oldest arrival that a cell of {@code cum_aggs} covers, counting cells from the bottom. */
    int start(int cell) {
        return boundary - 1 - cell;
    }

    int valuesTo() {
        return valuesFrom + values.size();
    }
}
