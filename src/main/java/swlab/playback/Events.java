package swlab.playback;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import swlab.lane.Event;
import swlab.lane.Meter;

/**
 * The steps of one operation. A long flip or scan must not churn through megabytes at every seek, so its steps are kept
 * as stretches, and its combines only near the ends and near one step. For any other combine it is run again.
 */
final class Events<A> extends AbstractList<Event<A>> implements RandomAccess {
    private static final int NEAR = 256;

    /** One step taken again and again, with a detail and a work that change evenly. */
    private static final class Stretch {
        private final Enum<?> step;
        private final int first;
        private final int firstDetail;
        private final int firstWork;
        private int detailStride;
        private int workStride;

        Stretch(Enum<?> step, int first, int detail, int work) {
            this.step = step;
            this.first = first;
            this.firstDetail = detail;
            this.firstWork = work;
        }

        boolean takes(int index, Enum<?> next, int detail, int work) {
            if (next == step && index == first + 1) {
                detailStride = detail - firstDetail;
                workStride = work - firstWork;
            }
            return next == step && detail == detail(index) && work == work(index);
        }

        int detail(int index) {
            return firstDetail + (index - first) * detailStride;
        }

        int work(int index) {
            return firstWork + (index - first) * workStride;
        }
    }

    private final int wholeWork;
    private final int focus;
    private final IntFunction<Events<A>> rerun;
    private final List<Stretch> stretches = new ArrayList<>();
    private final Map<Integer, Meter.Call<A>> calls = new HashMap<>();
    private @Nullable Stretch last;
    private int size;
    private volatile @Nullable Events<A> elsewhere;

    /**
     * @param focus the work around which combines are kept
     * @param rerun records the operation again with another focus
     */
    Events(int wholeWork, int focus, IntFunction<Events<A>> rerun) {
        this.wholeWork = wholeWork;
        this.focus = focus;
        this.rerun = rerun;
    }

    void add(Enum<?> step, int detail, Meter.@Nullable Call<A> call, int work) {
        if (call != null) {
            calls.put(size, call);
        }
        if (last == null || !last.takes(size, step, detail, work)) {
            last = new Stretch(step, size, detail, work);
            stretches.add(last);
        }
        size++;
    }

    /** Whether the combine of a step that begins after so much work is kept. */
    boolean keepsCallAfter(int work) {
        return work < NEAR || work >= wholeWork - NEAR || Math.abs(work - focus) < NEAR;
    }

    @Override
    public Event<A> get(int index) {
        Stretch stretch = stretchOf(Objects.checkIndex(index, size));
        return new Event<>(
                stretch.step, stretch.detail(index), stretch.work(index), () -> Optional.ofNullable(call(index)));
    }

    @Override
    public int size() {
        return size;
    }

    private Stretch stretchOf(int index) {
        int low = 0;
        int high = stretches.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (stretches.get(middle).first <= index) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return stretches.get(low);
    }

    private Meter.@Nullable Call<A> call(int index) {
        int before = index == 0 ? 0 : get(index - 1).work();
        if (keepsCallAfter(before)) {
            return calls.get(index);
        }
        Events<A> other = elsewhere;
        if (other == null || !other.keepsCallAfter(before)) {
            other = rerun.apply(before);
            elsewhere = other;
        }
        return other.calls.get(index);
    }
}
