package swlab.feature.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Whether the times of the first rows rise or fall. Every later row must go the same way.
 *
 * @param dated whether they are surely points in time, unlike small numbers and clock times, which may be measurements
 */
record TimeTrend(int rises, int falls, boolean dated) {
    private static final int ENOUGH_STEPS = 40;

    /**
     * Finds the trend of a column. If the date order is not settled, it prefers an order under which the times fall.
     */
    static TimeTrend of(Table table, Column time, @Nullable Column key, List<String> dateOrders) {
        int date = TimeCells.dateColumn(table, time.index());
        Function<CsvRecord, String> text =
                row -> (date == time.index() ? "" : row.cell(date) + " ") + row.cell(time.index());
        TimeTrend found = new TimeTrend(0, 0, false);
        for (String order : time.kind() == CellKind.NUMBER ? List.of("") : dateOrders) {
            TimeTrend trend = of(table, text, key, order);
            found = !found.falls(1) && trend.steps() >= found.steps() ? trend : found;
            if (table.sample().stream().limit(1).allMatch(row -> text.apply(row).matches("\\d{4}.*"))) {
                // With the year first, all orders read the same.
                break;
            }
        }
        return found.steps() == 0 && key != null ? of(table, time, null, dateOrders) : found;
    }

    private static TimeTrend of(Table table, Function<CsvRecord, String> text, @Nullable Column key, String order) {
        Map<String, Double> latest = new HashMap<>();
        int rises = 0;
        int falls = 0;
        boolean dated = false;
        for (int i = 0; i < table.sample().size() && rises + falls < ENOUGH_STEPS; i++) {
            CsvRecord row = table.sample().get(i);
            String cell = text.apply(row);
            Dates.ParsedTime moment = order.isEmpty() ? null : Dates.read(cell, order);
            double time = moment != null
                    ? moment.time().toEpochSecond() + moment.time().getNano() / 1e9
                    : order.isEmpty() ? NumberParts.roughly(cell) : Double.NaN;
            if (!Double.isNaN(time)) {
                dated = moment != null ? moment.hasDate() : time > 1e7 || cell.matches("(19|20)\\d\\d");
                Double before = latest.put(key == null ? "" : row.cell(key.index()), time);
                rises += before != null && time > before ? 1 : 0;
                falls += before != null && time < before ? 1 : 0;
            }
        }
        return new TimeTrend(rises, falls, dated);
    }

    int steps() {
        return rises + falls;
    }

    /** Whether the times fall at least so often, and seldom rise. */
    boolean falls(int least) {
        return falls >= least && falls >= 2 * rises && (rises < 3 || falls >= 4 * rises);
    }

    /** A single step back could as well be a late row. */
    boolean isNewestFirst() {
        return falls(2);
    }
}
