package swlab.shell.ui.data;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import swlab.engine.picture.Role;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.text.Messages;
import swlab.feature.data.Dataset;

/** With one window for each key, the keys lie side by side on the chart. This names them and sets them apart. */
final class KeyStrip {
    private static final int MOST_NAMED = 12;
    private static final int MOST_SHADED = 60;

    private final Dataset data;
    private final AxisRange span;

    /** The first row in view of each key, and then the end of the last. */
    private final int[] edges;

    KeyStrip(Dataset data, AxisRange span) {
        this.data = data;
        this.span = span;
        int from = data.rowFrom(span.low());
        int to = data.hasKeys() ? data.rowFrom(span.high()) : from;
        edges = IntStream.rangeClosed(from, to)
                .filter(row -> row == from || row == to || data.startsKey(row))
                .toArray();
    }

    Chart shade(Chart chart) {
        for (int i = 0; i + 1 < edges.length && edges.length <= MOST_SHADED; i++) {
            if (data.key(edges[i]) % 2 == 1) {
                chart.band(data.position(edges[i]) - 0.5, data.position(edges[i + 1] - 1) + 0.5, Role.MUTED, "");
            }
        }
        return chart;
    }

    Axis axis(String title) {
        DoubleStream.Builder middles = DoubleStream.builder();
        double last = Double.NEGATIVE_INFINITY;
        for (int i = 0; i + 1 < edges.length; i++) {
            double middle = (data.position(edges[i]) + data.position(edges[i + 1] - 1)) / 2;
            if (middle - last > span.width() / MOST_NAMED) {
                middles.add(middle);
                last = middle;
            }
        }
        return Axis.linear(Messages.of(KeyStrip.class).get("keyAxis", title))
                .ticks(middles.build().toArray())
                .labels(x -> ReadingControls.brief(data.keyName(data.nearestRow(x))));
    }
}
