package swlab.engine.lane.twostack;

import java.util.List;
import swlab.engine.lane.Step;
import swlab.engine.value.Element;

/**
 * The two stacks after one step, and which arrivals their cells stand for.
 *
 * @param boundary where every cell of {@code cum_aggs} ends
 * @param valuesFrom the arrival at the bottom of {@code values}
 * @param aggTo where {@code values_agg} ends; it lags for one step of a push
 * @param flipping whether {@code values_agg} is out of date because a flip is under way
 */
record Stacks<A>(
        List<A> cumAggs, List<Element> values, A valuesAgg, int boundary, int valuesFrom, int aggTo, boolean flipping) {
    static <A> Stacks<A> of(Step<A> step) {
        List<Element> values = step.state().values("values");
        boolean flipping = step.at("FLIP_START", "FLIP_MOVE");
        int valuesFrom = flipping ? step.first() - 1 : step.end() - values.size();
        return new Stacks<>(
                step.state().aggregates("cum_aggs"),
                values,
                step.state().aggregate("values_agg"),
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
}
