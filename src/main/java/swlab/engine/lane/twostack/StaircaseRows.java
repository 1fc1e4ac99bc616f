package swlab.engine.lane.twostack;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.lane.Columns;

/** Chooses which cells of {@code cum_aggs} get a row of the staircase. */
final class StaircaseRows {
    private StaircaseRows() {}

    /** The cell in each row from the bottom up, or -1 for a row that stands for several. */
    static List<Integer> of(Stacks<?> stacks, Columns columns, int rows) {
        return fitRows(cellsInView(stacks, columns, rows), rows);
    }

    /**
     * Returns the cells to draw, from bottom to top. If the window is shown with gaps, these are the cells that start
     * at a column.
     */
    private static List<Integer> cellsInView(Stacks<?> stacks, Columns columns, int rows) {
        int count = stacks.cumAggs().size();
        List<Integer> cells = new ArrayList<>();
        columns.shown(stacks.boundary() - count, stacks.boundary())
                .forEach(arrival -> cells.add(0, stacks.boundary() - 1 - arrival));
        if (cells.size() == count) {
            return cells;
        }
        // Only the unbroken run from the top is drawn, so that one count accounts for all the rest.
        List<Integer> upper = new ArrayList<>(List.of(count - 1));
        while (upper.size() < rows - 1 && cells.contains(upper.get(0) - 1)) {
            upper.add(0, upper.get(0) - 1);
        }
        if (upper.get(0) > 0) {
            upper.add(0, -1);
        }
        return upper;
    }

    /** Which of some cells, bottom to top, get a row: all, or the bottom one and the topmost, with -1 between. */
    private static List<Integer> fitRows(List<Integer> cells, int rows) {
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
}
