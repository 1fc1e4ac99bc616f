package swlab.engine.playback.floats;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.chart.Scale;
import swlab.engine.scenario.Operations;
import swlab.engine.value.Value;

/**
 * Where each result of a short run stands in its plot.
 *
 * @param done how many operations are shown
 * @param reached the last row that those complete
 */
record ResultGrid(
        List<ErrorCurve> curves,
        Operations operations,
        Slots slots,
        ResultRange range,
        Scale scale,
        int done,
        int reached) {
    /** The scale suits the results still to come as well, so that it holds still. */
    static ResultGrid of(
            List<ErrorCurve> curves, Operations operations, Slots slots, Rect area, Sizes sizes, int done) {
        ResultRange range = ResultRange.of(
                IntStream.rangeClosed(operations.rowEnd(slots.first() - 1) + 1, operations.rowEnd(slots.last()))
                        .boxed()
                        .flatMap(operation -> curves.stream().map(curve -> curve.accuracy(operation)))
                        .toList());
        int reached =
                slots.rows().filter(row -> operations.rowEnd(row) <= done).max().orElse(slots.first() - 1);
        double margin = Math.min(sizes.line() * 1.3, area.height() / 4);
        boolean low = area.height() < 7 * sizes.line();
        double floor = area.bottom() - margin * (!slots.underStream() ? 1.8 : low ? 0.6 : 1.1);
        return new ResultGrid(
                curves,
                operations,
                slots,
                range,
                new Scale(range.low(), range.high(), false, floor, area.y() + margin),
                done,
                reached);
    }

    Point point(int row, @Nullable Value value) {
        return new Point(slots.x(row), scale.pixel(ResultRange.number(value)));
    }

    Accuracy at(ErrorCurve curve, int row) {
        return curve.accuracy(operations.rowEnd(row));
    }
}
