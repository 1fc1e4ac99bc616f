package swlab.feature.bench.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import swlab.engine.text.Messages;
import swlab.feature.bench.Backlog;
import swlab.feature.bench.CountedWork;
import swlab.feature.bench.Identified;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Published;
import swlab.feature.bench.ResultErrors;
import swlab.feature.bench.Row;
import swlab.feature.bench.TimedWork;
import swlab.feature.bench.Units;

/** The figures of the tables that people read. */
public enum ReportColumn implements Identified {
    WORK,
    WORST,
    CELLS,
    COPIES,
    ERROR,
    ALLOCATED,
    TIME,
    SPREAD,
    PUSH_TIME,
    PUSH_WORK,
    POP_TIME,
    POP_WORK,
    EVAL_WORK,
    BYTES,
    RATE,
    QUEUE,
    SERVICE,
    RESPONSE;

    static final List<ReportColumn> TIMES = List.of(SPREAD, PUSH_TIME, PUSH_WORK, POP_TIME, POP_WORK, BYTES, ALLOCATED);
    static final List<ReportColumn> WAITING = List.of(RATE, QUEUE, SERVICE, RESPONSE);

    /** Follows a slowest push or pop that was a pause of the machine. */
    static final String PAUSE = "*";

    private static final Messages TEXT = Messages.of(ReportColumn.class);
    private static final String UNKNOWN = "–";

    /** The columns of the main table. DataFusion explains its figures by copies, so those are shown beside them. */
    public static List<ReportColumn> main(Plan plan) {
        return Published.of(plan.preset()).isEmpty()
                ? List.of(WORK, WORST, CELLS, ERROR, TIME)
                : List.of(WORK, WORST, CELLS, COPIES, ERROR, ALLOCATED, TIME);
    }

    @Override
    public String title() {
        return TEXT.get("column." + id());
    }

    /** NaN if the row does not have this figure. */
    public double value(Row row) {
        CountedWork work = row.work();
        TimedWork times = row.timing();
        if (!row.finished() && this != ERROR && (this == WORK || this == COPIES || !work.cutOff())) {
            return Double.NaN;
        }
        boolean counted = work.combines() != CountedWork.UNKNOWN;
        return switch (this) {
            case WORK -> work.perValue();
            case WORST -> work.worst();
            case CELLS -> work.cells() < 0 ? Double.NaN : work.cells();
            case COPIES -> work.copies() <= 0 ? Double.NaN : work.copies() / (double) work.values();
            case ERROR -> row.errors().largest();
            case PUSH_WORK -> counted ? work.maxPush() : Double.NaN;
            case POP_WORK -> counted ? work.maxPop() : Double.NaN;
            case EVAL_WORK -> counted ? work.maxEval() : Double.NaN;
            default -> times == null ? Double.NaN : measured(times);
        };
    }

    private double measured(TimedWork times) {
        Backlog backlog = times.latency().backlog();
        return switch (this) {
            case ALLOCATED -> times.allocated();
            case PUSH_TIME -> times.maxPush().median();
            case POP_TIME -> times.maxPop().median();
            case BYTES -> (double) times.bytes();
            case RATE -> backlog.rate();
            case QUEUE -> backlog.longestQueue();
            case SERVICE -> (double) backlog.service().oneIn(100);
            case RESPONSE -> (double) backlog.response().oneIn(100);
            default -> times.nanosPerElement().median();
        };
    }

    /** A figure of a run that was cut off is a lower bound, and is written as one. */
    public String text(Row row) {
        double value = value(row);
        if (showsLines(row)) {
            CountedWork work = row.work();
            return TEXT.get(
                    "lines",
                    this == WORK
                            ? Units.mean(work.linesPerValue())
                            : Messages.count(requireNonNull(work.lines()).most()));
        }
        if (Double.isNaN(value)) {
            return this == WORK && row.work().cutOff() ? TEXT.get("cutOff") : UNKNOWN;
        }
        String bound = row.work().cutOff() ? "≥ " : "";
        return switch (this) {
            case WORK, COPIES -> Units.mean(value);
            case ERROR -> error(row);
            case TIME -> (row.times().noisy() ? "≈ " : "") + Units.time(value);
            case SPREAD ->
                Units.number(row.times().nanosPerElement().low()) + "–"
                        + Units.number(row.times().nanosPerElement().high());
            case PUSH_TIME -> Units.time(value) + (row.times().pushPaused() ? PAUSE : " ");
            case POP_TIME -> Units.time(value) + (row.latency().popPaused() ? PAUSE : " ");
            case SERVICE, RESPONSE -> Units.time(value);
            case BYTES -> Units.bytes(value);
            case ALLOCATED -> Units.bytes(value < 1 ? Math.rint(10 * value) / 10 : value);
            case WORST, CELLS, PUSH_WORK, POP_WORK, EVAL_WORK, RATE, QUEUE -> bound + Messages.count((long) value);
        };
    }

    /** Whether the cell holds lines of code. They are no {@link #value}, because they cannot be set against combines. */
    public boolean showsLines(Row row) {
        return (this == WORK || this == WORST) && row.finished() && row.work().lines() != null;
    }

    private static String error(Row row) {
        ResultErrors errors = row.errors();
        if (row.work().cutOff() && !errors.wrong()) {
            return UNKNOWN;
        }
        boolean sized = errors.largest() > 0 && Double.isFinite(errors.largest());
        String kind = row.agrees() || errors.wrong() ? errors.kind().title() : ResultErrors.Kind.WRONG.title();
        // Beside a result near 0, ordinary rounding can be any share of it.
        if (errors.kind() == ResultErrors.Kind.ROUNDING && errors.largest() > 1e-3) {
            return TEXT.get("nearZero", kind);
        }
        if (sized && errors.wrong()) {
            return TEXT.get(errors.drifts() ? "driftsBy" : "wrongBy", Units.share(errors.largest()));
        }
        return sized ? kind + ", " + Units.share(errors.largest()) : kind;
    }
}
