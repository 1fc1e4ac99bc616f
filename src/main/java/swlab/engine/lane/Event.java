package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A step that an algorithm reported.
 *
 * @param work combines and comparisons since the operation began
 * @param calls finds the {@link #call}, which a long operation does not keep at hand
 */
public record Event<A>(Enum<?> step, int detail, int work, Supplier<Optional<CountingAggregation.Call<A>>> calls) {
    /** The last combine since the step before. */
    public CountingAggregation.@Nullable Call<A> call() {
        return calls.get().orElse(null);
    }

    /** The outcome of a step that is a test. */
    public boolean holds() {
        return detail != 0;
    }

    /** For a step that always follows a combine. */
    public CountingAggregation.Call<A> combine() {
        return requireNonNull(call(), step.name());
    }
}
