package swlab.engine.lane;

import java.util.List;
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

    /** No ordinary push or pop takes more combines, so those pay nothing for {@link #follow}. */
    private static final int NEVER_NOTED = 64;

    private final LabAggregation<A> aggregation;
    private final A empty;
    private long combines;
    private long comparisons;
    private boolean recording;
    private boolean dry;
    private @Nullable Call<A> last;
    private @Nullable List<A> notes;
    private long notedFrom;
    private long skippedUntil;
    private A afterSkip;

    public CountingAggregation(LabAggregation<A> aggregation) {
        this.aggregation = aggregation;
        this.empty = aggregation.empty();
        this.afterSkip = empty;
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

    /** For an algorithm that does its own arithmetic instead of calling {@link #combine}. */
    public void countCombine() {
        combines++;
    }

    public void setRecording(boolean value) {
        recording = value;
        last = null;
    }

    /** While dry, combines are counted but not computed: enough to learn what they cost. */
    public void setDry(boolean value) {
        dry = value;
    }

    /**
     * Takes the results of the coming combines from some notes, and notes those that they lack; null stops it. A long flip
     * is thus computed once, however often it is shown.
     */
    public void follow(@Nullable List<A> results) {
        notes = results;
        notedFrom = combines + NEVER_NOTED;
    }

    /** Counts the coming combines without computing them, and gives the result that the last of them is known to have. */
    public void skip(int count, A result) {
        skippedUntil = combines + count;
        afterSkip = result;
    }

    /** Stops recording, following and skipping. */
    public void rest() {
        setRecording(false);
        follow(null);
        skip(0, empty);
    }

    /** The last call since this was last asked, if recording. */
    public @Nullable Call<A> takeCall() {
        Call<A> call = last;
        last = null;
        return call;
    }

    @Override
    public A empty() {
        return empty;
    }

    @Override
    public A unit(Element value) {
        return dry || combines < skippedUntil ? empty : aggregation.unit(value);
    }

    @Override
    public A combine(A older, A newer) {
        if (combines < skippedUntil) {
            return counted(older, newer, afterSkip, false);
        }
        if (notes == null || combines < notedFrom) {
            return counted(older, newer, dry ? empty : aggregation.combine(older, newer), false);
        }
        int index = (int) (combines - notedFrom);
        if (index == notes.size()) {
            notes.add(aggregation.combine(older, newer));
        }
        return counted(older, newer, notes.get(index), false);
    }

    @Override
    public A subtract(A whole, A oldest) {
        return counted(whole, oldest, dry ? empty : aggregation.subtract(whole, oldest), true);
    }

    @Override
    public boolean keepsNewer(A older, A newer) {
        comparisons++;
        return aggregation.keepsNewer(older, newer);
    }

    @Override
    public @Nullable Value finalize(A aggregate) {
        return dry ? null : aggregation.finalize(aggregate);
    }

    private A counted(A left, A right, A result, boolean subtracts) {
        combines++;
        if (recording) {
            last = new Call<>(left, right, result, subtracts);
        }
        return result;
    }
}
