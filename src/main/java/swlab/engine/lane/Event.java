package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import swlab.window.Trace;

/**
 * What an algorithm reported to its trace. In the middle of a very long operation the operands are not kept.
 *
 * @param name the tag of its line in the listings
 * @param work combines and comparisons since the operation began
 * @param call the last combine since the event before
 * @param comparison the last comparison since the event before
 */
public record Event<A>(
        String name,
        int detail,
        int work,
        CountingAggregation.@Nullable Call<A> call,
        CountingAggregation.@Nullable Comparison<A> comparison) {
    public boolean isTest() {
        return detail == Trace.HOLDS || detail == Trace.FAILS;
    }

    /** The outcome of a test. */
    public boolean holds() {
        return detail == Trace.HOLDS;
    }

    /** Returns the combine of a step that is known to have one. */
    public CountingAggregation.Call<A> combine() {
        return requireNonNull(call, name);
    }
}
