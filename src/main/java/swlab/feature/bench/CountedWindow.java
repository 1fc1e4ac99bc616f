package swlab.feature.bench;

import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.Cells;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Lane;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.code.jvm.OwnWindow;
import swlab.window.Trace;
import swlab.window.Watchable;
import swlab.window.Window;

/** An empty window, with the same counters that the playground uses. */
final class CountedWindow {
    private final CountingAggregation<?> counter;
    private final Window<Element, Value> window;
    private final IntSupplier cells;
    private final LongSupplier lines;
    private long copies;

    private <A> CountedWindow(Algorithm algorithm, LabAggregation<A> aggregation) {
        CountingAggregation<A> counting = new CountingAggregation<>(aggregation);
        Lane<A> lane = algorithm.lane();
        Watchable<Element, A, Value> watched =
                algorithm.counted(counting, new Trace((step, detail) -> copies += lane.copies(step)));
        counter = counting;
        window = watched;
        Cells<Element, A> held = new Cells<>();
        cells = () -> held.count(watched);
        lines = () -> 0;
    }

    /** The user's code shows combines only through the aggregation that it is given, and its cells not at all. */
    private <A> CountedWindow(
            Function<CountingAggregation<A>, Window<Element, Value>> code, LabAggregation<A> aggregation) {
        CountingAggregation<A> counting = new CountingAggregation<>(aggregation);
        counter = counting;
        window = code.apply(counting);
        cells = () -> CountedWork.UNKNOWN;
        copies = CountedWork.UNKNOWN;
        lines = window instanceof OwnCode.OwnQueue ? OwnWindow::steps : () -> 0;
    }

    static <A> Supplier<CountedWindow> of(Plan plan, Contender contender, LabAggregation<A> aggregation) {
        if (contender.own()) {
            Function<CountingAggregation<A>, Window<Element, Value>> code =
                    plan.code(contender).compile(aggregation, true);
            return () -> new CountedWindow(code, aggregation);
        }
        return () -> new CountedWindow(AlgorithmCatalogue.find(contender.id()), aggregation);
    }

    Window<Element, Value> window() {
        return window;
    }

    long work() {
        return counter.work();
    }

    long lines() {
        return lines.getAsLong();
    }

    long copies() {
        return copies;
    }

    int cells() {
        return cells.getAsInt();
    }
}
