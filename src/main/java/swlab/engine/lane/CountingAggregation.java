package swlab.engine.lane;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** Stands between an algorithm and its aggregation, counting the work and remembering the last operands. */
public final class CountingAggregation<A> implements Invertible<Element, A, Value>, Selective<Element, A, Value> {
    /** One combine or subtraction. */
    public record Call<A>(A left, A right, A result, boolean subtracts) {}

    public record Comparison<A>(A older, A newer, boolean keepsNewer) {}

    private final LabAggregation<A> aggregation;
    private final A empty;
    private long combines;
    private long comparisons;
    private boolean recording;
    private boolean dry;
    private @Nullable Call<A> call;
    private @Nullable Comparison<A> comparison;

    public CountingAggregation(LabAggregation<A> aggregation) {
        this.aggregation = aggregation;
        this.empty = aggregation.empty();
    }

    public LabAggregation<A> aggregation() {
        return aggregation;
    }

    public long combines() {
        return combines;
    }

    public long comparisons() {
        return comparisons;
    }

    /** Combines and comparisons. */
    public long work() {
        return combines + comparisons;
    }

    /** Counts a combine for an algorithm that does its own arithmetic instead of calling {@link #combine}. */
    public void countCombine() {
        combines++;
    }

    /** Whether operands are remembered for the next {@link #event}. */
    public void setRecording(boolean value) {
        recording = value;
    }

    /** In a dry run combines are counted but not computed, which is enough to learn their cost. */
    public void setDry(boolean value) {
        dry = value;
    }

    /** Makes an event from the operands seen since the last one, and from the work done since {@code workBefore}. */
    public Event<A> event(String name, int detail, long workBefore) {
        Event<A> event = new Event<>(name, detail, (int) (work() - workBefore), call, comparison);
        call = null;
        comparison = null;
        return event;
    }

    @Override
    public A empty() {
        return empty;
    }

    @Override
    public A unit(Element value) {
        return dry ? empty : aggregation.unit(value);
    }

    @Override
    public A combine(A older, A newer) {
        return counted(older, newer, dry ? empty : aggregation.combine(older, newer), false);
    }

    @Override
    public A subtract(A whole, A oldest) {
        return counted(whole, oldest, dry ? empty : aggregation.subtract(whole, oldest), true);
    }

    @Override
    public boolean keepsNewer(A older, A newer) {
        comparisons++;
        boolean keepsNewer = aggregation.keepsNewer(older, newer);
        if (recording) {
            comparison = new Comparison<>(older, newer, keepsNewer);
        }
        return keepsNewer;
    }

    @Override
    public @Nullable Value finalize(A aggregate) {
        return dry ? null : aggregation.finalize(aggregate);
    }

    private A counted(A left, A right, A result, boolean subtracts) {
        combines++;
        if (recording) {
            call = new Call<>(left, right, result, subtracts);
        }
        return result;
    }
}
