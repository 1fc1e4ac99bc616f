package swlab.engine.picture.chart;

/** A range of values laid out between two pixels. Works in halves, so that ±1e308 does not overflow. */
public record Scale(double low, double high, boolean log, double start, double end) {
    /** Values beyond the range land on its ends. */
    public double pixel(double value) {
        return start + Math.max(0, Math.min(1, share(value))) * (end - start);
    }

    /** Pixels beyond the ends give the ends. */
    public double value(double pixel) {
        double share = end == start ? 0 : Math.max(0, Math.min(1, (pixel - start) / (end - start)));
        double mixed = warp(low) * (1 - share) + warp(high) * share;
        return log ? Math.pow(10, mixed) : mixed;
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    double share(double value) {
        return (warp(value) / 2 - warp(low) / 2) / (warp(high) / 2 - warp(low) / 2);
    }

    Scale between(double newStart, double newEnd) {
        return new Scale(low, high, log, newStart, newEnd);
    }

    private double warp(double value) {
        return log ? Math.log10(Math.max(value, Double.MIN_VALUE)) : value;
    }
}
