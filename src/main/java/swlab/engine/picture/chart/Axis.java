package swlab.engine.picture.chart;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** How one direction of a chart is scaled and labelled. Without a range it fits the data. */
public final class Axis {
    final String title;
    final boolean log;
    double low = Double.NaN;
    double high = Double.NaN;
    boolean whole;
    List<Double> fixedTicks = List.of();
    List<Double> steps = List.of();

    @Nullable
    DoubleFunction<String> labels;

    private Axis(String title, boolean log) {
        this.title = title;
        this.log = log;
    }

    /** The title may be empty. */
    public static Axis linear(String title) {
        return new Axis(title, false);
    }

    /** Zero and negative values are drawn at the low end. */
    public static Axis log(String title) {
        return new Axis(title, true);
    }

    /** Fixes the ends. An end that is NaN still fits the data. */
    public Axis range(double from, double to) {
        low = from;
        high = to;
        return this;
    }

    /** Fixes the low end only. */
    public Axis from(double from) {
        low = from;
        return this;
    }

    /** Ticks only at whole numbers. */
    public Axis whole() {
        whole = true;
        return this;
    }

    /** Ticks at these ascending values, as far as there is room. */
    public Axis ticks(double... values) {
        fixedTicks = DoubleStream.of(values).boxed().toList();
        return this;
    }

    /** Ascending distances between ticks to choose from, such as a minute, an hour and a day. */
    public Axis steps(double... distances) {
        steps = DoubleStream.of(distances).boxed().toList();
        return this;
    }

    public Axis labels(DoubleFunction<String> label) {
        labels = label;
        return this;
    }
}
