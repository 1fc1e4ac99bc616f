package swlab.engine.lane;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/**
 * Reads one algorithm's state and shows it. A picture depends on its moment alone, never on what was shown before.
 *
 * @param <A> the aggregate
 * @param <W> the algorithm's class
 */
public interface Lane<A, W extends Window<Element, Value>> {
    W create(CountingAggregation<A> meter, Trace trace);

    /** An independent window that shares the meter and the trace. */
    W copy(W window);

    /** How many values and aggregates it holds. Called after every operation, so it must take constant time. */
    int cells(W window);

    /** How many cells a step writes. */
    int copies(Enum<?> step);

    /** Whether a step begins a flip, or whatever rare and costly event the timeline should mark. */
    default boolean startsFlip(Enum<?> step) {
        return false;
    }

    /** The coins saved up for later work, in constant time; -1 if its cost is not amortized. */
    default int coins(W window) {
        return -1;
    }

    /** The state for JSON, in full. */
    Map<String, @Nullable Object> state(Moment<A, W> moment);

    /** The state as the columns of the table, by name, elided to fit a line. */
    Map<String, String> table(Moment<A, W> moment, boolean expressions);

    /** Arrival numbers that should stay in view when a large window is elided, the most important first. */
    default List<Integer> focus(Moment<A, W> moment) {
        return List.of();
    }

    /** Its share of the height when it stands beside other lanes. */
    default double height() {
        return 3;
    }

    void draw(Moment<A, W> moment, LaneView<A> view);

    /** Why the step just taken was taken, in a sentence with the real values. Not called at the start. */
    String caption(Moment<A, W> moment);

    /** The whole operation in a sentence. Called only when it is done. */
    String summary(Moment<A, W> moment);

    /** How the eval got its result, such as {@code 7 + 11}; empty if it only read it. Called only when it is done. */
    default String working(Moment<A, W> moment) {
        return "";
    }
}
