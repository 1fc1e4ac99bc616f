package swlab.shell.ui.playground;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import swlab.engine.playback.OperationTable;
import swlab.shell.ui.kit.Job;

/** The cells of the table's rows. In a large window a row takes long to work out, so a job does it while the app answers. */
final class TableRows {
    private static final int KEPT = 400;

    /** More than a screenful. Rows that were asked for before these have been scrolled past. */
    private static final int MOST_WANTED = 80;

    private final OperationTable table;
    private final Supplier<OperationTable> tables;
    private final boolean slow;
    private final Job job;
    private final Runnable onArrival;
    private final Map<Integer, List<String>> known = new HashMap<>();
    private final Deque<Integer> wanted = new ArrayDeque<>();

    /** Each job gets a table of its own, because a cancelled one may have left its table half way through a step. */
    TableRows(Supplier<OperationTable> tables, boolean slow, Job job, Runnable onArrival) {
        this.tables = tables;
        this.table = tables.get();
        this.slow = slow;
        this.job = job;
        this.onArrival = onArrival;
    }

    /** An ellipsis while the row is on its way. */
    String cell(int row, int column) {
        if (column == 0) {
            return Integer.toString(row + 1);
        }
        if (!slow && !known.containsKey(row)) {
            keep(Map.of(row, table.row(row)));
        }
        List<String> cells = known.get(row);
        if (cells != null) {
            return cells.get(column);
        }
        if (wanted.isEmpty()) {
            // By then the layout has asked for all the rows in view.
            Platform.runLater(this::fetch);
        }
        wanted.remove(row);
        wanted.addLast(row);
        if (wanted.size() > MOST_WANTED) {
            wanted.removeFirst();
        }
        return "…";
    }

    /** Forgets what was asked for, because the table is hidden or replaced. */
    void stop() {
        wanted.clear();
        job.cancel();
    }

    private void fetch() {
        // In rising order, each row follows from the one before at the price of a single operation.
        List<Integer> rows =
                wanted.stream().filter(row -> !known.containsKey(row)).sorted().toList();
        if (job.running().get()) {
            return;
        }
        wanted.clear();
        if (!rows.isEmpty()) {
            job.start("", progress -> workOut(tables.get(), rows), found -> {
                keep(found);
                onArrival.run();
                fetch();
            });
        }
    }

    private static Map<Integer, List<String>> workOut(OperationTable own, List<Integer> rows) {
        return rows.stream().collect(Collectors.toMap(row -> row, own::row));
    }

    private void keep(Map<Integer, List<String>> rows) {
        if (known.size() > KEPT) {
            known.clear();
        }
        known.putAll(rows);
    }
}
