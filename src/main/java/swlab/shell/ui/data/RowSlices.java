package swlab.shell.ui.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import swlab.engine.picture.Role;
import swlab.engine.picture.chart.Series;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/** The rows in view, cut into slices a pixel wide, so that a chart of millions of rows draws a few thousand. */
final class RowSlices {
    private static final int BREAK = -1;

    private final Dataset data;
    private final Rolling rolling;

    /** The first row of each slice, and then the end of the last. */
    private final int[] edges;

    RowSlices(Dataset data, Rolling rolling, AxisRange span, int slices) {
        this.rolling = rolling;
        this.data = data;
        // Slices are tied to the data, not to the view, so that peaks do not flicker during a pan.
        double step = span.width() / slices;
        double origin = data.position(0);
        double start = origin + Math.floor((span.low() - origin) / step) * step;
        int[] inside = IntStream.rangeClosed(0, slices + 2)
                .map(i -> data.rowFrom(start + i * step))
                .toArray();
        // Where slices are long, moving an edge to the start of a block moves it by a fraction of a pixel.
        for (int i = slices + 1; i > 0; i--) {
            inside[i] -= inside[i] - inside[i - 1] >= 4 * RangeExtremes.BLOCK ? inside[i] % RangeExtremes.BLOCK : 0;
        }
        edges = IntStream.concat(
                        IntStream.of(inside),
                        IntStream.of(Math.max(0, inside[0] - 1), Math.min(data.size(), inside[slices + 2] + 1)))
                .sorted()
                .distinct()
                .toArray();
    }

    int rows() {
        return edges[edges.length - 1] - edges[0];
    }

    /** The lowest and highest row of each slice. The line breaks at a slice without a number, and where the window was empty. */
    Series line(String name, Role role, RangeExtremes peaks, DoubleConsumer heights) {
        double[] ys = peaks.numbers();
        IntStream.Builder kept = IntStream.builder();
        for (int slice = 0; slice + 1 < edges.length; slice++) {
            int lowest = peaks.lowest(edges[slice], edges[slice + 1]);
            int highest = peaks.highest(edges[slice], edges[slice + 1]);
            if (slice > 0 && isEmptyBefore(edges[slice])) {
                kept.add(BREAK);
            }
            kept.add(Math.min(lowest, highest));
            if (lowest != highest) {
                kept.add(Math.max(lowest, highest));
            }
        }
        int[] rows = kept.build().toArray();
        IntStream.of(rows)
                .filter(row -> row != BREAK)
                .mapToDouble(row -> ys[row])
                .filter(Double::isFinite)
                .forEach(heights);
        return Series.line(
                        name,
                        role,
                        rows.length,
                        i -> data.position(rows[rows[i] == BREAK ? i - 1 : i]),
                        i -> rows[i] == BREAK ? Double.NaN : ys[rows[i]])
                .filledWhenDense();
    }

    /**
     * Finds the stretches of slices that hold a marked row, and returns the first and last row of each. {@code next}
     * finds the next marked row, as {@code BitSet.nextSetBit} does.
     */
    List<int[]> runs(IntUnaryOperator next) {
        List<int[]> runs = new ArrayList<>();
        int marked = next.applyAsInt(edges[0]);
        for (int slice = 0; marked >= 0 && slice + 1 < edges.length; slice++) {
            if (marked < edges[slice + 1]) {
                if (runs.isEmpty() || runs.get(runs.size() - 1)[1] + 1 < edges[slice]) {
                    runs.add(new int[] {marked, marked});
                }
                runs.get(runs.size() - 1)[1] = edges[slice + 1] - 1;
                marked = next.applyAsInt(edges[slice + 1]);
            }
        }
        return runs;
    }

    private boolean isEmptyBefore(int row) {
        return data.startsKey(row) || (rolling.isTimed() && data.ticks(row) - data.ticks(row - 1) > rolling.span());
    }
}
