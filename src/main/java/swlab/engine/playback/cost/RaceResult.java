package swlab.engine.playback.cost;

import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.playback.Track;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/**
 * What one algorithm cost at one window size, in combines and comparisons, once the window was full, with an eval after each row of the table.
 *
 * @param worst the costliest single push, pop or eval
 * @param remark why it did not finish; empty if it did
 */
public record RaceResult(Algorithm algorithm, int window, End end, long total, long worst, String remark) {
    private static final Messages TEXT = Messages.of(RaceResult.class);

    public enum End {
        FINISHED,
        /** It ran out of budget, so its counts are lower bounds. */
        STOPPED,
        /** The aggregation does not allow this window or these values. */
        REFUSED
    }

    public String totalText() {
        return text("> ", total);
    }

    public String worstText() {
        return text("≥ ", worst);
    }

    /** The worst or the total in at most eight characters: from a million on, in whole millions. */
    public String briefText(boolean ofWorst) {
        long count = ofWorst ? worst : total;
        if (count < 1e6 || end == End.REFUSED) {
            return (ofWorst ? worstText() : totalText()).replace(" ", "");
        }
        return end == End.STOPPED ? ">" + count / 1_000_000 + "M" : "≈" + Math.round(count / 1e6) + "M";
    }

    private String text(String bound, long count) {
        return end == End.REFUSED ? "–" : (end == End.STOPPED ? bound : "") + Messages.count(count);
    }

    /** Fills the window, and then counts until the algorithm is done or has used its budget, in additions' worth of work. */
    static <A> RaceResult run(
            Algorithm algorithm, LabAggregation<A> aggregation, Operations operations, int size, long budget) {
        CountingAggregation<A> meter = new CountingAggregation<>(aggregation);
        Window<Element, Value> window = algorithm.lane(aggregation).create(meter, Trace.OFF);
        // The race needs no results, so only an algorithm that compares aggregates has them computed.
        meter.setDry(!algorithm.compares());
        long weight = algorithm.compares() ? aggregation.weight(size) : 1;
        for (int operation = 1; operation <= size; operation++) {
            Cancellation.check();
            Track.apply(operations, window, operation);
        }
        long total = 0;
        long worst = 0;
        int row = size + 1;
        for (int operation = size + 1; operation <= operations.count(); operation++) {
            Cancellation.check();
            long before = meter.work();
            Track.apply(operations, window, operation);
            long update = meter.work() - before;
            if (operation == operations.rowEnd(row)) {
                row++;
                window.eval();
            }
            long both = meter.work() - before;
            if ((total + both) * weight > budget) {
                String remark = TEXT.get(
                        "race.stopped", Messages.count(operation - size), Messages.count(operations.count() - size));
                return new RaceResult(algorithm, size, End.STOPPED, total, worst, remark);
            }
            total += both;
            worst = Math.max(worst, Math.max(update, both - update));
        }
        return new RaceResult(algorithm, size, End.FINISHED, total, worst, "");
    }
}
