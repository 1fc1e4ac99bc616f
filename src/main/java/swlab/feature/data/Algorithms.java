package swlab.feature.data;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/** Opens the playground's algorithms by id. It is passed in, because this package must not know their pictures. */
public interface Algorithms {
    /** Throws {@link BadInput} if there is no such algorithm, or it cannot compute this aggregation. */
    Window<Element, Value> open(String id, LabAggregation<?> aggregation);
}
