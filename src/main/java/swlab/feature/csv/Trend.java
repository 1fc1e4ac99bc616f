package swlab.feature.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which way the times of the first rows run. Reading then holds every row to that.
 *
 * @param dated whether they are surely points in time, unlike small numbers and clock times, which may be measurements
 */
record Trend(int rises, int falls, boolean dated) {
    private static final int ENOUGH_STEPS = 40;

    /** Where the date order is open, the trend under an order that makes the times fall, if one does. */
    static Trend of(Table table, Column time, @Nullable Column key, List<String> dateOrders) {
        int date = TimeCells.dateColumn(table, time.index());
        Function<CsvRecord, String> text =
                row -> (date == time.index() ? "" : row.cell(date) + " ") + row.cell(time.index());
        Trend found = new Trend(0, 0, false);
        for (String order : time.kind() == Kind.NUMBER ? List.of("") : dateOrders) {
            Trend trend = of(table, text, key, order);
            found = !found.falls(1) && trend.steps() >= found.steps() ? trend : found;
            if (table.sample().stream().limit(1).allMatch(row -> text.apply(row).matches("\\d{4}.*"))) {
                // With the year first, all orders read the same.
                break;
            }
        }
        return found.steps() == 0 && key != null ? of(table, time, null, dateOrders) : found;
    }

    private static Trend of(Table table, Function<CsvRecord, String> text, @Nullable Column key, String order) {
        Map<String, Double> latest = new HashMap<>();
        int rises = 0;
        int falls = 0;
        boolean dated = false;
        for (int i = 0; i < table.sample().size() && rises + falls < ENOUGH_STEPS; i++) {
            CsvRecord row = table.sample().get(i);
            String cell = text.apply(row);
            Dates.Moment moment = order.isEmpty() ? null : Dates.read(cell, order);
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
        return new Trend(rises, falls, dated);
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
