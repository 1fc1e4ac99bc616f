package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * DABA Lite (Tangwongsan, Hirzel and Schneider), for any associative aggregation: two stacks whose flip is done a
 * little at a time, ahead of need. No push takes more than 3 combines, no pop more than 2, and an eval takes 1. The
 * ring's array still doubles when it is full, which copies references but combines nothing.
 *
 * <p>Six markers, f ≤ l ≤ r ≤ a ≤ b ≤ e, cut one ring into five regions. A slot in [f,l) or [a,b) holds the aggregate
 * from its value up to b. One in [l,r) reaches only up to r, and lacks {@code mid}. Those in [r,a) and [b,e) hold
 * single values, and {@code back} is the aggregate of [b,e).
 */
public final class DabaLite<V, A, O> implements Watchable<V, A, O> {
    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private Ring<A> ring = new Ring<>();
    private long l;
    private long r;
    private long a;
    private long b;
    private A mid;
    private A back;
    // endregion

    public DabaLite(Aggregation<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public DabaLite(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.mid = aggregation.empty();
        this.back = aggregation.empty();
    }

    // region listing
    @Override
    public void push(V value) {
        A x = op.unit(value);
        ring.append(x);
        trace.at("PUSH_VALUE");
        back = op.combine(back, x);
        trace.at("PUSH_COMBINE");
        repair();
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        ring.dropFront();
        trace.at("POP_FRONT");
        repair();
    }

    private void repair() {
        if (ring.front() == b) {
            l = r = a = b = ring.end();
            mid = back = op.empty();
            trace.at("RESET");
            return;
        }
        if (l == b) {
            l = ring.front();
            a = b = ring.end();
            mid = back;
            back = op.empty();
            trace.at("FLIP");
        }
        if (l == r) {
            l = r = ++a;
            trace.at("SHIFT");
        } else {
            ring.set(l, op.combine(ring.get(l), mid));
            l++;
            trace.at("SHRINK_LEFT");
            a--;
            ring.set(a, a + 1 == b ? ring.get(a) : op.combine(ring.get(a), ring.get(a + 1)));
            trace.at("SHRINK_RIGHT");
        }
    }

    @Override
    public @Nullable O eval() {
        A front = ring.size() == 0 ? op.empty() : ring.get(ring.front());
        return trace.result("EVAL", op.finalize(op.combine(front, back)));
    }
    // endregion

    @Override
    public int size() {
        return ring.size();
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.aggregates("ring", ring.items());
        inspector.index("f", ring.front());
        inspector.index("l", l);
        inspector.index("r", r);
        inspector.index("a", a);
        inspector.index("b", b);
        inspector.index("e", ring.end());
        inspector.aggregate("mid", mid);
        inspector.aggregate("back", back);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        DabaLite<V, A, O> source = (DabaLite<V, A, O>) other;
        ring = source.ring.copy();
        l = source.l;
        r = source.r;
        a = source.a;
        b = source.b;
        mid = source.mid;
        back = source.back;
    }
}
