package swlab.shell.ui.bench;

import java.util.Locale;
import swlab.engine.text.Messages;
import swlab.feature.bench.ReportColumn;

/** The columns that are shown together where the table has no room for all. */
enum ColumnGroup {
    TIMES,
    WORK,
    QUEUE;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return Messages.of(ColumnGroup.class).get("columns." + id());
    }

    boolean has(ReportColumn column) {
        return switch (column) {
            case ALGORITHM, TYPE, WINDOW -> true;
            case TIME, SPREAD, PUSH_TIME, POP_TIME -> this == TIMES;
            case PUSH_WORK, POP_WORK, EVAL_WORK, CELLS, BYTES -> this == WORK;
            case RATE, QUEUE, SERVICE, RESPONSE -> this == QUEUE;
        };
    }
}
