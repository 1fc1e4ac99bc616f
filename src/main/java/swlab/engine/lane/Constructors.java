package swlab.engine.lane;

import java.util.function.DoubleUnaryOperator;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.CompensatedSum;
import swlab.window.Trace;
import swlab.window.Watchable;

/** The kinds of constructor that an {@link Algorithm} takes. They are generic, so they are given as {@code X::new}. */
public final class Constructors {
    private Constructors() {}

    public interface OfAny {
        <V, A, O> Watchable<V, A, O> create(Aggregation<V, A, O> aggregation, Trace trace);
    }

    public interface OfSelective {
        <V, A, O> Watchable<V, A, O> create(Selective<V, A, O> aggregation, Trace trace);

        default <V, A, O> Watchable<V, A, O> cast(Aggregation<V, A, O> aggregation, Trace trace) {
            return create((Selective<V, A, O>) aggregation, trace);
        }
    }

    public interface OfInvertible {
        <V, A, O> Watchable<V, A, O> create(Invertible<V, A, O> aggregation, Trace trace);

        default <V, A, O> Watchable<V, A, O> cast(Aggregation<V, A, O> aggregation, Trace trace) {
            return create((Invertible<V, A, O>) aggregation, trace);
        }
    }

    public interface OfSum {
        CompensatedSum create(DoubleUnaryOperator rounding, Trace trace);

        default <A> Watchable<Element, A, Value> adapt(CountingAggregation<A> counting, Trace trace) {
            return Compensated.of(this, counting, trace);
        }
    }

    /** The constructor of a class that works only with the lab's own values. */
    public interface Counted {
        <A> Watchable<Element, A, Value> create(CountingAggregation<A> counting, Trace trace);
    }

    public interface OfLane {
        <A> Lane<A> create();
    }
}
