package swlab.engine.lane;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Draws the steps of an algorithm and gives them captions. This class works for any algorithm, from the lists and
 * variables in its {@link State}. A subclass overrides what it can do better. A picture depends on its step alone,
 * never on what was shown before.
 *
 * @param <A> the aggregate
 */
public class Lane<A> {
    public void draw(Step<A> step, LaneView<A> view) {
        new StatePicture(step, view).draw();
    }

    /** Why the step was taken, in a sentence with the real values. Not called at the start. */
    public String caption(Step<A> step) {
        return StateCaptions.caption(step);
    }

    /** The whole operation in a sentence. Called only when it is done. */
    public String summary(Step<A> step) {
        return StateCaptions.summary(step);
    }

    /** How the eval got its result, such as {@code 7 + 11}; empty if it only read it. Called only when it is done. */
    public String working(Step<A> step) {
        CountingAggregation.Call<A> call = step.event().call();
        return call == null ? "" : step.words().operands(call);
    }

    /** The state for JSON, in full. */
    public Map<String, @Nullable Object> state(Step<A> step) {
        return step.state().json();
    }

    /** The state as the columns of the table, by name, elided to fit a line. */
    public Map<String, String> table(Step<A> step, boolean expressions) {
        Map<String, String> table = new LinkedHashMap<>();
        step.state().parts().forEach(part -> table.put(part.name(), step.words().texts(part.texts())));
        return table;
    }

    /** Arrival numbers that should stay in view when a large window is elided, the most important first. */
    public List<Integer> focus(Step<A> step) {
        return List.of();
    }

    /** Whether its picture has a place for the result when it is the only lane. See {@link LaneView#placeResult}. */
    public boolean placesResult(Step<A> step, LaneView<A> view) {
        return false;
    }

    /** Whether a pop has not yet removed its value. The stream then still shows that value inside the window. */
    public boolean holdsLeaving(Step<A> step) {
        return false;
    }

    /** Whether its picture speaks of indices, which the stream then shows. */
    public boolean usesIndices() {
        return false;
    }

    /** Whether a cell one column wide may hold an aggregate of many values, which is longer than one value. */
    public boolean hasAggregatesInColumns() {
        return false;
    }

    /** Its share of the height when it stands beside other lanes. */
    public double height() {
        return 3;
    }

    /** How many cells the step of this name writes. */
    public int copies(String step) {
        return 0;
    }

    /** Whether the step of this name begins a flip, or whatever rare and costly event the timeline should mark. */
    public boolean startsFlip(String step) {
        return false;
    }

    /** The coins saved up for later work; -1 if its cost is not amortized. */
    public int coins(Cells<?, ?> cells) {
        return -1;
    }

    /** Returns one value of the input that makes the algorithm work hardest. By default all inputs cost the same. */
    public double worstCase(int index, int window, int count, boolean lowWins) {
        return index + 1;
    }
}
