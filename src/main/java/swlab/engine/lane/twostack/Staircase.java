package swlab.engine.lane.twostack;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Columns;
import swlab.engine.lane.EmptyPlace;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/** The stacks under the stream: each aggregate is as wide as the values it covers, so {@code cum_aggs} is a staircase. */
final class Staircase<A> {
    private static final Messages TEXT = Messages.of(Staircase.class);
    private static final double LOWEST_ROW = 21;
    private static final int ROWS_WHEN_ELIDED = 4;
    private static final int WIDEST_PLACE = 4;
    private static final double PLACE_GAP = 4;

    private final Step<A> step;
    private final LaneView<A> view;
    private final Stacks<A> stacks;
    private final Columns columns;
    private final Rect area;
    private final double labelRoom;
    private final int rows;
    private final double pitch;
    private final double floor;

    Staircase(Step<A> step, LaneView<A> view) {
        this.step = step;
        this.view = view;
        stacks = Stacks.of(step);
        columns = view.columns();
        area = view.area();
        labelRoom = view.alone() && area.height() > 9 * view.sizes().line()
                ? view.sizes().line()
                : 0;
        double height = area.height() - 2 * labelRoom;
        double lowest = Math.max(LOWEST_ROW, view.sizes().small() * (view.alone() ? 2 : 1.6));
        // The row height is set by the run's largest window, so it holds still.
        int largest = step.tape().largestWindow();
        rows = Math.max(2, Math.min(largest > 2 * columns.shown().size() ? ROWS_WHEN_ELIDED : largest, (int)
                (height / lowest)));
        pitch = Math.min(height / rows, view.sizes().cell() * 1.3);
        floor = area.centerY() + rows * pitch / 2;
    }

    void draw() {
        List<Integer> cells = StaircaseRows.of(stacks, columns, rows);
        Rect top = null;
        for (int row = 0; row < cells.size(); row++) {
            int cell = cells.get(row);
            if (cell < 0) {
                Rect above = span(stacks.start(cells.get(row + 1)), stacks.boundary(), row);
                view.hidden(
                        "cum/hidden",
                        Rect.between(
                                Math.max(above.x(), above.right() - 2 * columns.pitch()),
                                above.y(),
                                above.right(),
                                above.bottom()),
                        StaircaseRows.hiddenAt(cells, row),
                        Role.OLDER);
            } else {
                top = span(stacks.start(cell), stacks.boundary(), row);
                cumAgg(cell, top);
            }
        }
        if (step.at("POP_TOP") && cells.size() < rows && !cells.isEmpty()) {
            drawPopped(span(step.first() - 1, stacks.boundary(), cells.size()));
        }
        Rect values = span(stacks.valuesFrom(), stacks.valuesTo(), 0);
        view.values(
                "value",
                stacks.valuesFrom(),
                stacks.valuesTo(),
                values.y(),
                values.height(),
                Role.NEWER,
                this::isTouched);
        for (int arrival : columns.shown(stacks.valuesFrom(), stacks.valuesTo())) {
            view.coin("value" + arrival, span(arrival, arrival + 1, 0));
        }
        Rect agg = span(stacks.valuesFrom(), stacks.aggTo(), stacks.flipping() ? 1 : Math.max(1, cells.size() - 1));
        boolean hasBar = !stacks.flipping() && stacks.aggTo() > stacks.valuesFrom();
        if (hasBar) {
            valuesAgg(agg);
        }
        double x = columns.edge(stacks.boundary());
        // At the right edge the name of values_agg stands above its cell and reaches across the boundary.
        boolean crossed = x + view.name(Role.NEWER).width("values_agg") + 2 > area.right();
        view.sketch()
                .line(
                        "boundary",
                        x,
                        crossed ? agg.y() : floor - rows * pitch - labelRoom,
                        x,
                        floor + labelRoom,
                        Role.MUTED,
                        Stroke.DASHED);
        nameOlder(top, x);
        nameNewer(agg, hasBar, values, x);
        new StaircaseCombine<>(stacks, view, values, agg, top).play(newerPlace(x, agg));
    }

    /** The cell that a pop has taken stays for one step as an outline. */
    private void drawPopped(Rect bounds) {
        Stacks.Held<A> popped = stacks.popped();
        view.aggregate(
                "popped",
                bounds,
                Role.WRONG,
                Look.DASHED,
                popped.aggregate(),
                step.first() - 1,
                stacks.boundary(),
                popped.expression());
        view.noteLeft(
                "popped/name",
                bounds,
                TEXT.get("popped.name"),
                Pen.sans(view.sizes().small(), Role.WRONG));
    }

    private void nameOlder(@Nullable Rect top, double boundary) {
        Pen pen = view.name(Role.OLDER);
        if (top == null) {
            // At the start of a flip the values still lie in the bottom row.
            Rect place = Rect.between(
                    boundary - placeWidth(boundary - area.x()),
                    row(rows - 1).y(),
                    boundary - PLACE_GAP,
                    row(stacks.flipping() ? 1 : 0).bottom());
            // The two places have different keys, so that one fades into the other and does not sweep over the values.
            EmptyPlace.draw(view, stacks.flipping() ? "flip/place" : "cum_aggs/place", place, Role.OLDER, "cum_aggs");
        } else if (labelRoom > 0
                && view.sketch().note("cum_aggs", boundary - 9, top.y() - labelRoom * 0.6, "cum_aggs", pen.right())) {
            view.noteLeft(
                    "top", top, TEXT.get("top") + " →", Pen.sans(view.sizes().small(), Role.OLDER));
        } else if (!view.noteLeft("cum_aggs", top, "cum_aggs", pen)) {
            view.sketch().note("cum_aggs", boundary - 9, top.y() - view.sizes().line() * 0.55, "cum_aggs", pen.right());
        }
    }

    private void nameNewer(Rect agg, boolean hasBar, Rect values, double boundary) {
        Pen pen = view.name(Role.NEWER);
        Sketch sketch = view.sketch();
        double nameX = Math.min(boundary + 9, area.right() - pen.width("values_agg") - 1);
        boolean namedAbove = labelRoom > 0
                && (hasBar || view.options().large())
                && sketch.note("values_agg/name", nameX, agg.y() - labelRoom * 0.6, "values_agg", pen);
        if (!hasBar) {
            Rect place = newerPlace(boundary, agg);
            Role role = stacks.flipping() ? Role.MUTED : Role.NEWER;
            String value = view.words().show(stacks.valuesAgg().aggregate());
            if (namedAbove || !EmptyPlace.draw(view, "values_agg/place", place, role, "values_agg", "= " + value)) {
                view.node(
                        "values_agg/place",
                        place,
                        role,
                        Look.DASHED,
                        stacks.valuesAgg().aggregate(),
                        // A word such as "none" may not fit, and a dot says as much.
                        stacks.flipping() ? new String[] {value} : new String[] {value, "·"});
                if (!namedAbove) {
                    nameOver("values_agg", place);
                }
            }
        } else if (!namedAbove) {
            nameBeside("values_agg", agg, agg.y() - view.sizes().line() * 0.55);
        }
        if (stacks.flipping() && view.alone()) {
            view.noteRight("values_agg/stale", newerPlace(boundary, agg), TEXT.get("stale"), view.remark());
        }
        if (stacks.values().isEmpty()) {
            EmptyPlace.draw(view, "values/place", newerPlace(boundary, values), Role.NEWER, "values");
        } else if (labelRoom == 0
                || !sketch.note("values/name", values.x() + 5, floor + labelRoom * 0.5, "values", pen)) {
            if (stacks.flipping()) {
                view.noteLeft("values/name", values, "values", pen);
            } else {
                nameBeside("values", values, values.bottom() + view.sizes().line() * 0.65);
            }
        } else if (view.options().cost() && !stacks.flipping()) {
            view.noteRight(
                    "coins",
                    values,
                    TEXT.get("coins", Messages.count(stacks.values().size())),
                    view.remark());
        }
    }

    /** Writes a name over a place too narrow for it, a line higher if another name is in the way. */
    private void nameOver(String name, Rect place) {
        Pen pen = view.name(Role.NEWER);
        double x = Math.min(place.x(), area.right() - pen.width(name) - 1);
        for (int lines = 0; lines < 2; lines++) {
            if (view.sketch().note(name + "/name", x, place.y() - view.sizes().line() * (lines + 0.55), name, pen)) {
                return;
            }
        }
    }

    /** Writes a name to the right of its cells, or at another height if they reach the edge. */
    private void nameBeside(String name, Rect cells, double otherY) {
        Pen pen = view.name(Role.NEWER);
        if (!view.noteRight(name + "/name", cells, name, pen)) {
            view.sketch()
                    .note(
                            name + "/name",
                            Math.min(cells.x() + 5, area.right() - pen.width(name) - 1),
                            otherY,
                            name,
                            pen);
        }
    }

    private Rect newerPlace(double boundary, Rect row) {
        return Rect.between(
                boundary + PLACE_GAP, row.y(), boundary + placeWidth(area.right() - boundary), row.bottom());
    }

    /** An empty place is two columns wide, or as wide as the window will be while there is nothing else to see. */
    private double placeWidth(double room) {
        int wide = step.size() == 0 ? Math.min(step.tape().largestWindow(), WIDEST_PLACE) : 0;
        return Math.max(
                PLACE_GAP,
                Math.min(
                        room,
                        Math.max(
                                Math.max(2, wide) * columns.pitch(),
                                view.sizes().small() * 8)));
    }

    private Rect span(int from, int to, int row) {
        return columns.span(from, to, row(row).y(), row(row).height());
    }

    private Rect row(int row) {
        return new Rect(area.x(), floor - (row + 1) * pitch, area.width(), pitch).inset(0, Math.min(3.5, pitch * 0.07));
    }

    private void cumAgg(int cell, Rect bounds) {
        boolean touched = cell == stacks.cumAggs().size() - 1 && step.at("FLIP_MOVE", "POP_CHECK", "EVAL");
        int start = stacks.start(cell);
        view.aggregate(
                "cum" + start,
                bounds,
                Role.OLDER,
                touched ? Look.STRONG : Look.TINT,
                stacks.cumAggs().get(cell),
                start,
                stacks.boundary(),
                view.words().fromNewest(start, stacks.boundary()));
        view.sketch().comesFrom("cum" + start, "value" + start);
    }

    private void valuesAgg(Rect bounds) {
        Look look = stacks.flipping()
                ? Look.DASHED
                : step.at("PUSH_COMBINE", "FLIP_RESET", "EVAL") ? Look.STRONG : Look.TINT;
        view.aggregate(
                "values_agg",
                bounds,
                Role.NEWER,
                look,
                stacks.valuesAgg().aggregate(),
                stacks.valuesFrom(),
                stacks.aggTo(),
                view.words().fromOldest(stacks.valuesFrom(), stacks.aggTo()));
    }

    private boolean isTouched(int arrival) {
        return arrival == stacks.valuesTo() - 1 && step.at("PUSH_VALUE", "FLIP_START");
    }
}
