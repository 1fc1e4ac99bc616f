package swlab.feature.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import swlab.engine.lane.State;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/**
 * The columns that a worksheet adds to the operations table: an algorithm's single variables, and the cost of each row.
 */
final class SheetColumns {
    private static final Messages TEXT = Messages.of(SheetColumns.class);
    private static final List<String> MARKERS = List.of("f", "l", "r", "a", "b", "e");
    private static final List<String> AGGREGATES = List.of("values_agg", "mid", "back");

    private final Playback playback;
    private final int lane;
    private final IntFunction<Frame> frames;
    private final List<String> variables = new ArrayList<>();
    private final Costs costs;
    private final int firstResult;
    private final boolean undoes;

    /** An algorithm that does all its work in the eval is asked for the cost of that. */
    private final boolean costOfEval;

    SheetColumns(Playback playback, int lane) {
        this.playback = playback;
        this.lane = lane;
        this.frames = playback.walk();
        LaneFrame<?> start = playback.frame(Position.START).lanes().get(lane);
        for (State.Part part : start.step().state().parts()) {
            if (MARKERS.contains(part.name()) || AGGREGATES.contains(part.name())) {
                variables.add(part.name());
            }
        }
        this.firstResult = OperationRows.FIRST_STATE_COLUMN + start.table(false).size();
        this.undoes = start.algorithm().id().startsWith("running");
        this.costs = start.costs();
        this.costOfEval = costs.totalWork(playback.operations().count()) == 0;
    }

    List<String> header(List<String> ofTable) {
        List<String> names = variables.stream()
                .map(name -> MARKERS.contains(name) ? name.toUpperCase(Locale.ROOT) : name)
                .toList();
        return joined(ofTable, names, TEXT.get(costOfEval ? "worksheet.evalCost" : "worksheet.cost"));
    }

    /** @param row counted from 0 in the whole run */
    List<String> row(int row, List<String> ofTable) {
        Operations operations = playback.operations();
        int end = operations.rowEnd(row);
        LaneFrame<?> frame = frames.apply(end).lanes().get(lane);
        long cost = row == 0
                ? 0
                : costOfEval
                        ? costs.rowEvals().get(end)
                        : costs.totalWork(end) - costs.totalWork(operations.rowEnd(row - 1));
        return joined(ofTable, variables.stream().map(name -> cell(frame, name)).toList(), Long.toString(cost));
    }

    /** How to fill these columns in. */
    String instructions() {
        boolean compares = costs.comparisons().total(playback.operations().count()) > 0;
        String cost = TEXT.get(
                costOfEval ? "worksheet.evalCost.how" : compares ? "worksheet.comparisons.how" : "worksheet.cost.how");
        return (variables.contains("f") ? TEXT.get("worksheet.markers") + " " : "")
                + (variables.contains("mid") ? TEXT.get("worksheet.mid") + " " : "")
                + cost
                + (undoes ? " " + TEXT.get("worksheet.undo") : "");
    }

    private static String cell(LaneFrame<?> frame, String name) {
        // A lane leaves out of its state what the algorithm will never read again.
        boolean unused = name.equals("mid") && frame.state().get(name) == null;
        return frame.isBroken() || unused
                ? "-"
                : frame.step().words().texts(frame.step().state().part(name).texts());
    }

    private List<String> joined(List<String> ofTable, List<String> ofVariables, String cost) {
        List<String> cells = new ArrayList<>(ofTable);
        cells.addAll(firstResult, ofVariables);
        cells.add(cost);
        return cells;
    }
}
