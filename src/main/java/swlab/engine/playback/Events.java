package swlab.engine.playback;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.scenario.Bisection;

/**
 * The steps of one operation. A long flip or scan must not churn through megabytes at every seek, so its steps are kept
 * as stretches, and its combines only near the ends and one at the start of each page. For the rest of a page it is run
 * again.
 */
final class Events<A> extends AbstractList<Event<A>> implements RandomAccess {
    /** The work of one page. */
    static final int PAGE = 256;

    private static final int PAGES_KEPT = 4;

    /** Runs the operation again. */
    interface Rerun<A> {
        /** The combines of the page that begins after so much work, by their steps. Its first combine is known. */
        Map<Integer, CountingAggregation.Call<A>> page(int work, CountingAggregation.@Nullable Call<A> first);
    }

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
    private final Rerun<A> rerun;
    private final List<Stretch> stretches = new ArrayList<>();
    private final Map<Integer, CountingAggregation.Call<A>> calls = new HashMap<>();
    private final Map<Integer, CountingAggregation.Call<A>> firstOfPage = new HashMap<>();
    private final Map<Integer, Map<Integer, CountingAggregation.Call<A>>> pages = new ConcurrentHashMap<>();
    private @Nullable Stretch last;
    private int size;

    Events(int wholeWork, Rerun<A> rerun) {
        this.wholeWork = wholeWork;
        this.rerun = rerun;
    }

    void add(Enum<?> step, int detail, int work) {
        if (last == null || !last.takes(size, step, detail, work)) {
            last = new Stretch(step, size, detail, work);
            stretches.add(last);
        }
        size++;
    }

    /** Keeps the combine of the step that is added next, and that began after so much work. */
    void keep(CountingAggregation.Call<A> call, int work) {
        calls.put(size, call);
        if (work % PAGE == 0) {
            firstOfPage.put(work / PAGE, call);
        }
    }

    /** Whether the combine of a step that begins after so much work is to be kept. */
    boolean keepsCallAfter(int work) {
        return work < PAGE || work >= wholeWork - PAGE || work % PAGE == 0;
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
        return stretches.get(Bisection.first(0, stretches.size(), i -> stretches.get(i).first > index) - 1);
    }

    private CountingAggregation.@Nullable Call<A> call(int index) {
        int before = index == 0 ? 0 : get(index - 1).work();
        if (keepsCallAfter(before)) {
            return calls.get(index);
        }
        int number = before / PAGE;
        Map<Integer, CountingAggregation.Call<A>> page = pages.get(number);
        if (page == null) {
            page = rerun.page(number * PAGE, firstOfPage.get(number));
            if (pages.size() >= PAGES_KEPT) {
                pages.clear();
            }
            pages.put(number, page);
        }
        return page.get(index);
    }
}
