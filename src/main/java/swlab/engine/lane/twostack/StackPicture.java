package swlab.engine.lane.twostack;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Look;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;

/** What both drawings of the stacks share. Their keys agree, so switching between them is animated too. */
abstract class StackPicture<A> {
    static final Messages TEXT = Messages.of(StackPicture.class);

    final Step<A> step;
    final LaneView<A> view;
    final Stacks<A> stacks;

    StackPicture(Step<A> step, LaneView<A> view) {
        this.step = step;
        this.view = view;
        this.stacks = Stacks.of(step);
    }

    /** Which of some cells, bottom to top, get a row: all, or the bottom one and the topmost, with -1 between. */
    static List<Integer> fitRows(List<Integer> cells, int rows) {
        if (cells.size() <= rows) {
            return cells;
        }
        List<Integer> fitted = new ArrayList<>(rows > 2 ? List.of(cells.get(0), -1) : List.of(-1));
        fitted.addAll(cells.subList(cells.size() - (rows - fitted.size()), cells.size()));
        return fitted;
    }

    /** How many cells the row marked -1 stands for. */
    static int hiddenAt(List<Integer> fitted, int row) {
        return fitted.get(row + 1) - (row == 0 ? 0 : fitted.get(row - 1) + 1);
    }

    final void cumAgg(int cell, Rect bounds) {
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

    final void valuesAgg(Rect bounds) {
        Look look = stacks.flipping()
                ? Look.DASHED
                : step.at("PUSH_COMBINE", "FLIP_RESET", "EVAL") ? Look.STRONG : Look.TINT;
        view.aggregate(
                "values_agg",
                bounds,
                Role.NEWER,
                look,
                stacks.valuesAgg(),
                stacks.valuesFrom(),
                stacks.aggTo(),
                view.words().fromOldest(stacks.valuesFrom(), stacks.aggTo()));
    }

    final boolean isTouched(int arrival) {
        return arrival == stacks.valuesTo() - 1 && step.at("PUSH_VALUE", "FLIP_START");
    }
}
