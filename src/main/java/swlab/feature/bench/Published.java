package swlab.feature.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * A figure from Apache DataFusion issue 23826: how many times better the deque did than two stacks, in Rust.
 *
 * @param twoStackNanos the slowest pop, or 0 where the figure is about throughput
 */
public record Published(ValueType type, int window, double ratio, long twoStackNanos, long dequeNanos) {
    static final String STACKS = "two-stack";

    /** DataFusion's deque holds no positions, and tells from a fifo of all values when its front leaves. */
    public static final String DEQUE = "deque-fifo";

    public static List<Published> of(Preset preset) {
        return switch (preset) {
            case DATAFUSION_THROUGHPUT ->
                table(preset, new double[][] {
                    {1.36, 1.35, 1.38}, {1.35, 1.44, 1.35}, {1.43, 1.49, 1.40}, {1.42, 1.40, 1.46}, {2.31, 2.18, 2.13}
                });
            case DATAFUSION_SCALE -> table(preset, new double[][] {{1.44, 1.17, 1.10}, {1.94, 1.82, 1.60}});
            case DATAFUSION_LATENCY ->
                List.of(
                        new Published(ValueType.LONG, 100_000, 49.5, 6_486_000, 131_000),
                        new Published(ValueType.STRING, 100_000, 7.6, 20_240_000, 2_654_000));
            default -> List.of();
        };
    }

    public boolean isLatency() {
        return twoStackNanos > 0;
    }

    /** A row for each of the preset's types, a column for each of its windows. */
    private static List<Published> table(Preset preset, double[][] ratios) {
        Plan plan = preset.plan();
        List<Published> figures = new ArrayList<>();
        for (int row = 0; row < ratios.length; row++) {
            for (int column = 0; column < ratios[row].length; column++) {
                figures.add(new Published(
                        plan.types().get(row),
                        Integer.parseInt(plan.windows().get(column)),
                        ratios[row][column],
                        0,
                        0));
            }
        }
        return List.copyOf(figures);
    }
}
