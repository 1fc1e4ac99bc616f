package swlab.engine.lane.twostack;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Look;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;

/** The stacks as a textbook draws them: two open boxes side by side, filled from the bottom. */
final class UprightStacks<A> extends StackPicture<A> {
    /** Enough to keep the walls of neighbours apart. */
    private static final double LEAST_BETWEEN = 17;

    private final Rect area;
    private final int rows;
    private final double pitch;
    private final double floor;
    private final double width;
    private final double between;
    private final double nameRoom;

    UprightStacks(Step<A> step, LaneView<A> view) {
        super(step, view);
        area = view.area();
        double height = area.height() - 6;
        rows = Math.max(2, Math.min(step.tape().largestWindow(), (int)
                (height / Math.max(21, view.sizes().small() * 1.7))));
        pitch = Math.min(height / rows, view.sizes().cell() * 1.3);
        floor = area.centerY() + rows * pitch / 2 - 1;
        nameRoom = view.name(Role.OLDER).width("cum_aggs") + 15;
        width = Math.min(
                Math.min(area.width() * 0.23, (area.width() - nameRoom - 2 * LEAST_BETWEEN) / 3.1),
                view.sizes().digit() * 8);
        between = Math.max(LEAST_BETWEEN, width * 0.15);
    }

    void draw() {
        // In a narrow lane the stacks move right, which leaves room for the name on their left.
        double older = Math.max(area.centerX() - width * 1.45, area.x() + nameRoom);
        double newer = older + width + between;
        stack("cum", older, stacks.cumAggs().size(), Role.OLDER, this::cumAgg);
        stack("value", newer, stacks.values().size(), Role.NEWER, (cell, bounds) -> {
            int arrival = stacks.valuesFrom() + cell;
            view.cell(
                    "value" + arrival,
                    bounds,
                    Role.NEWER,
                    isTouched(arrival) ? Look.STRONG : Look.OUTLINE,
                    stacks.values().get(cell).text());
            view.sketch().comesFromOutside("value" + arrival, LaneView.tapeKey(arrival));
            view.coin("value" + arrival, bounds);
        });
        Rect agg = slot(newer + width + between * 0.8, rows - 1);
        valuesAgg(agg);
        view.sketch()
                .note(
                        "values_agg/name",
                        agg.x() + 4,
                        agg.bottom() + view.sizes().line() * 0.6,
                        "values_agg",
                        view.name(Role.NEWER));
        view.noteLeft("cum_aggs", slot(older - 4, 0), "cum_aggs", view.name(Role.OLDER));
        view.noteRight("values/name", slot(newer + 2, 0), "values", view.name(Role.NEWER));
    }

    private void stack(String key, double x, int count, Role role, BiConsumer<Integer, Rect> drawCell) {
        double top = floor - rows * pitch;
        view.sketch()
                .line(
                        key + "/walls",
                        role,
                        2,
                        Stroke.SOLID,
                        List.of(
                                new Point(x - 5, top),
                                new Point(x - 5, floor + 2),
                                new Point(x + width + 5, floor + 2),
                                new Point(x + width + 5, top)));
        List<Integer> cells = fitRows(IntStream.range(0, count).boxed().toList(), rows);
        for (int row = 0; row < cells.size(); row++) {
            if (cells.get(row) < 0) {
                view.hidden(key + "/hidden", slot(x, row), hiddenAt(cells, row), role);
            } else {
                drawCell.accept(cells.get(row), slot(x, row));
            }
        }
    }

    private Rect slot(double x, int row) {
        return new Rect(x, floor - (row + 1) * pitch, width, pitch).inset(0, Math.min(3, pitch * 0.07));
    }
}
