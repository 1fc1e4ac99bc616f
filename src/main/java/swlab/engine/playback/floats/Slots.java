package swlab.engine.playback.floats;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import swlab.engine.lane.Columns;
import swlab.engine.picture.Rect;
import swlab.engine.scenario.Operations;

/**
 * Where the results of a short run stand, left to right. A row is a push with the pops that it caused, or one explicit pop.
 *
 * @param left where the first row's place begins
 * @param underStream whether each row stands under the value that it pushes
 */
record Slots(int first, int last, double left, double pitch, boolean underStream) {
    private static final int MOST_SPREAD = 24;

    /** Empty for a run that is too long to be shown result by result. */
    static Optional<Slots> of(Operations operations, Columns columns, boolean wholeWindows, Rect room) {
        int rows = operations.rowCount() - 1;
        List<Integer> shown = columns.shown();
        if (operations.count() > ErrorCurve.SHORT_RUN) {
            return Optional.empty();
        }
        if (wholeWindows && rows == operations.elements().size() && !shown.isEmpty()) {
            return Optional.of(new Slots(
                    shown.get(0) + 1,
                    shown.get(shown.size() - 1) + 1,
                    columns.edge(shown.get(0)),
                    columns.pitch(),
                    true));
        }
        return rows <= MOST_SPREAD
                ? Optional.of(new Slots(1, rows, room.x(), room.width() / Math.max(1, rows), false))
                : Optional.empty();
    }

    double x(int row) {
        return left + (row - first + 0.5) * pitch;
    }

    Rect span(int from, int to, double y, double height) {
        return new Rect(x(from) - pitch / 2, y, (to - from + 1) * pitch, height).inset(Math.min(4, pitch / 18), 0);
    }

    IntStream rows() {
        return IntStream.rangeClosed(first, last);
    }
}
