package swlab.engine.mistake;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** Offers a lab aggregation under the interfaces that the algorithms ask for. Its traits say which calls work. */
record AnyAggregation<A>(LabAggregation<A> op) implements Invertible<Element, A, Value>, Selective<Element, A, Value> {
    @Override
    public A empty() {
        return op.empty();
    }

    @Override
    public A unit(Element value) {
        return op.unit(value);
    }

    @Override
    public A combine(A older, A newer) {
        return op.combine(older, newer);
    }

    @Override
    public A subtract(A whole, A oldest) {
        return op.subtract(whole, oldest);
    }

    @Override
    public boolean keepsNewer(A older, A newer) {
        return op.keepsNewer(older, newer);
    }

    @Override
    public @Nullable Value finalize(A aggregate) {
        return op.finalize(aggregate);
    }
}
