package swlab.feature.bench;

import java.util.List;
import java.util.Locale;
import swlab.engine.text.Messages;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/** The columns of the tables that people read. */
public enum ReportColumn {
    ALGORITHM,
    TYPE,
    WINDOW,
    TIME,
    SPREAD,
    PUSH_TIME,
    PUSH_WORK,
    POP_TIME,
    POP_WORK,
    EVAL_WORK,
    CELLS,
    BYTES,
    RATE,
    QUEUE,
    SERVICE,
    RESPONSE;

    /** Of the text report, whose columns stay the same between releases. */
    static final List<ReportColumn> TIMES =
            List.of(ALGORITHM, TYPE, WINDOW, TIME, SPREAD, PUSH_TIME, PUSH_WORK, POP_TIME, POP_WORK, CELLS, BYTES);

    static final List<ReportColumn> WAITING = List.of(ALGORITHM, TYPE, WINDOW, RATE, QUEUE, SERVICE, RESPONSE);

    public String title() {
        return Messages.of(ReportColumn.class).get("column." + name().toLowerCase(Locale.ROOT));
    }

    /** What the column sorts by. */
    public double value(Row row) {
        Backlog backlog = row.latency().backlog();
        return switch (this) {
            case ALGORITHM -> List.of(Contender.values()).indexOf(row.algorithm());
            case TYPE -> List.of(ValueType.values()).indexOf(row.type());
            case WINDOW -> row.window();
            case TIME -> row.nanosPerElement().median();
            case SPREAD -> row.nanosPerElement().high() - row.nanosPerElement().low();
            case PUSH_TIME -> row.maxPush().median();
            case PUSH_WORK -> row.work().maxPush();
            case POP_TIME -> row.maxPop().median();
            case POP_WORK -> row.work().maxPop();
            case EVAL_WORK -> row.work().maxEval();
            case CELLS -> row.cells();
            case BYTES -> (double) row.bytes();
            case RATE -> backlog.rate();
            case QUEUE -> backlog.longestQueue();
            case SERVICE -> (double) backlog.service().oneIn(100);
            case RESPONSE -> (double) backlog.response().oneIn(100);
        };
    }

    public String text(Row row) {
        return switch (this) {
            case ALGORITHM -> row.algorithm().title();
            case TYPE -> row.type().title();
            case TIME -> Units.number(value(row));
            case SPREAD ->
                Units.number(row.nanosPerElement().low()) + "–"
                        + Units.number(row.nanosPerElement().high());
            case PUSH_TIME, POP_TIME, SERVICE, RESPONSE -> Units.time(value(row));
            case BYTES -> Units.bytes(value(row));
            case WINDOW, PUSH_WORK, POP_WORK, EVAL_WORK, CELLS, RATE, QUEUE -> Messages.count((long) value(row));
        };
    }
}
