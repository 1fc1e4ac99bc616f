package swlab.shell.ui.data;

import swlab.feature.data.Dataset;

/** The stretch of the x axis that a chart shows. */
record AxisRange(double low, double high) {
    /** All the rows, with a margin that keeps the first and last clear of the edges. */
    static AxisRange of(Dataset data) {
        double first = data.position(0);
        double last = data.position(data.size() - 1);
        double margin =
                last > first ? (last - first) / Math.min(100, 2 * (data.size() - 1)) : Math.max(1, Math.ulp(first));
        return new AxisRange(first - margin, last + margin);
    }

    double width() {
        return high - low;
    }

    double middle() {
        return low + width() / 2;
    }

    boolean contains(double x) {
        return x >= low && x <= high;
    }

    /** Zooms in for a factor below 1. The anchor keeps its place on the screen. */
    AxisRange zoomed(double factor, double anchor, double narrowest) {
        double applied = Math.max(factor, Math.min(1, narrowest / width()));
        return new AxisRange(anchor - (anchor - low) * applied, anchor + (high - anchor) * applied);
    }

    AxisRange moved(double distance) {
        return new AxisRange(low + distance, high + distance);
    }

    /** Moves this range back inside the whole. It keeps its width if that fits. */
    AxisRange within(AxisRange whole) {
        return width() >= whole.width() ? whole : moved(Math.max(whole.low - low, Math.min(0, whole.high - high)));
    }
}
