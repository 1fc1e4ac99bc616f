package swlab.feature.export;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.Trait;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.OperationTable;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operation;

/** Writes the output of {@code swlab trace} row by row, and stops if the pipe is closed. */
public final class TraceWriter {
    /** Columns are as wide as these first rows need, so a long run is not held in memory. */
    private static final int ROWS_MEASURED = 500;

    private TraceWriter() {}

    public static void text(Playback playback, PrintWriter out) {
        playback.requireListable(1, playback.operations().count(), false);
        OperationTable table = new OperationTable(playback, true);
        List<String> header = table.header();
        int[] widths = header.stream().mapToInt(String::length).toArray();
        for (int row = 0; row < Math.min(ROWS_MEASURED, table.rowCount()); row++) {
            List<String> cells = table.row(row);
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], cells.get(column).length()));
        }
        out.println(line(header, widths));
        for (int row = 0; row < table.rowCount() && isStillRead(out, row); row++) {
            out.println(line(table.row(row), widths));
        }
    }

    public static void json(Playback playback, PrintWriter out) {
        playback.requireListable(1, playback.operations().count(), true);
        IntFunction<Frame> walk = playback.walk();
        out.print("{\"operations\": [");
        for (int number = 1; number <= playback.operations().count() && isStillRead(out, number); number++) {
            out.print(number == 1 ? "\n  " : ",\n  ");
            Json.write(entry(walk.apply(number)), out);
        }
        out.println("\n]}");
    }

    private static Map<String, @Nullable Object> entry(Frame frame) {
        Operation operation = requireNonNull(frame.operation());
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("op", operation.verb());
        entry.put("value", operation.element().value());
        if (frame.playback().knowsExact()) {
            entry.put("exact", frame.exact());
        }
        entry.put("lanes", frame.lanes().stream().map(lane -> lane(frame, lane)).toList());
        return entry;
    }

    private static Map<String, @Nullable Object> lane(Frame frame, LaneFrame<?> lane) {
        Costs costs = lane.costs();
        Map<String, @Nullable Object> entry = new LinkedHashMap<>();
        entry.put("algorithm", lane.algorithm().id());
        entry.put("result", lane.result());
        entry.put("combines", costs.work(lane.operation()));
        entry.put("flip", costs.flips().get(lane.operation()));
        entry.put("state", lane.state());
        entry.put("eval_combines", costs.evals().get(lane.operation()));
        entry.put("copies", costs.copies().get(lane.operation()));
        entry.put("cells", costs.cells().get(lane.operation()));
        if (frame.playback().knowsExact() && !frame.playback().aggregation().is(Trait.APPROXIMATE)) {
            entry.put("verdict", frame.accuracy(lane).verdict().id());
        }
        if (lane.algorithm().isFaulty() || lane.isBroken()) {
            entry.put("first_wrong", lane.isFirstWrong());
            entry.put("broken", lane.isBroken());
        }
        return entry;
    }

    private static String line(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column);
            line.append(column == 0 ? "" : " | ")
                    .append(cell)
                    .append(" ".repeat(Math.max(0, widths[column] - cell.length())));
        }
        return line.toString().stripTrailing();
    }

    /** Whether the output is still being read. Asking flushes it, so this asks only now and then. */
    private static boolean isStillRead(PrintWriter out, int row) {
        return row % 64 != 63 || !out.checkError();
    }
}
