package swlab.feature.bench.subject;

import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import swlab.engine.lane.Cells;
import swlab.window.DabaLite;
import swlab.window.FifoDeque;
import swlab.window.FlatTree;
import swlab.window.MonotonicDeque;
import swlab.window.Recompute;
import swlab.window.Rescan;
import swlab.window.Running;
import swlab.window.RunningKahan;
import swlab.window.RunningNeumaier;
import swlab.window.Trace;
import swlab.window.TwoStack;
import swlab.window.TwoStackLite;
import swlab.window.Window;

/** The teaching classes, under the ids they have in scenarios. */
public enum Contender implements Identified {
    TWO_STACK,
    DEQUE,
    DABA_LITE,
    TWO_STACK_LITE,
    DEQUE_FIFO,
    FLAT_TREE,
    RESCAN,
    RUNNING,
    RUNNING_KAHAN,
    RUNNING_NEUMAIER,
    RECOMPUTE;

    /** A window, and how many values and aggregates it holds now. */
    record Open<T>(Window<T, T> window, IntSupplier cells) {}

    public boolean fits(Aggregate aggregate, ValueType type) {
        return switch (this) {
            case DEQUE, DEQUE_FIFO, RESCAN -> aggregate.selects();
            case RUNNING -> !aggregate.selects();
            case RUNNING_KAHAN, RUNNING_NEUMAIER -> aggregate == Aggregate.SUM && type == ValueType.DOUBLE;
            default -> true;
        };
    }

    /** Only the compensated sums get the trace: they do their own arithmetic, so the rule cannot count it. */
    <T, A> Open<T> open(Rule<T, A> rule, Trace additions) {
        return switch (this) {
            case TWO_STACK -> sized(new TwoStack<>(rule), 1);
            case DEQUE -> open(new MonotonicDeque<>(rule), Cells::heldBy);
            case DABA_LITE -> sized(new DabaLite<>(rule), 2);
            case TWO_STACK_LITE -> sized(new TwoStackLite<>(rule), 1);
            case DEQUE_FIFO -> open(new FifoDeque<>(rule), Cells::heldBy);
            case FLAT_TREE -> open(new FlatTree<>(rule), Cells::heldBy);
            case RESCAN -> sized(new Rescan<>(rule), 1);
            case RUNNING -> sized(new Running<>(rule), 1);
            case RUNNING_KAHAN -> sized(ofDoubles(new RunningKahan(x -> x, additions)), 3);
            case RUNNING_NEUMAIER -> sized(ofDoubles(new RunningNeumaier(x -> x, additions)), 2);
            case RECOMPUTE -> sized(new Recompute<>(rule), 0);
        };
    }

    private static <T, W extends Window<T, T>> Open<T> open(W window, ToIntFunction<W> cells) {
        return new Open<>(window, () -> cells.applyAsInt(window));
    }

    private static <T> Open<T> sized(Window<T, T> window, int aggregates) {
        return new Open<>(window, () -> window.size() + aggregates);
    }

    @SuppressWarnings("unchecked") // fits() admits only doubles
    private static <T> Window<T, T> ofDoubles(Window<Double, Double> window) {
        return (Window<T, T>) window;
    }
}
