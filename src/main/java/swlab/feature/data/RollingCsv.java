package swlab.feature.data;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Column;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;

/** Streams a table's rolling results as CSV: the time if one is used, the value, the checked column, the result. */
public final class RollingCsv {
    private RollingCsv() {}

    /** Calls {@code eachRow} while the cursor is on each row. Whole rows before a bad one are written. */
    public static void write(
            Table table,
            Rows rows,
            Rolling rolling,
            Roller roller,
            OutputStream out,
            RollingProgress progress,
            Runnable eachRow)
            throws IOException {
        ChosenColumns selection = rows.selection();
        CsvOut csv = new CsvOut(out);
        RowBlock block = new RowBlock(roller, csv);
        boolean inBlocks = roller.takesBlocks() && selection.time() == null && selection.check() == null;
        long count = 0;
        try {
            while (rows.next()) {
                if (count == 0) {
                    header(csv, selection, rolling);
                }
                if (inBlocks) {
                    block.add(rows.value());
                } else {
                    row(csv, rows, roller);
                }
                eachRow.run();
                if ((count++ & RollingProgress.STRIDE) == 0) {
                    progress.report(table.progress());
                }
            }
        } catch (BadInput e) {
            throw e.at(table.source().name(), rows.line());
        } finally {
            block.write();
            csv.flush();
        }
        if (count == 0) {
            throw noRows(table);
        }
    }

    static BadInput noRows(Table table) {
        return new BadInput(
                table.source().name(), 0, Messages.of(RollingCsv.class).get("noRows"));
    }

    private static void row(CsvOut csv, Rows rows, Roller roller) throws IOException {
        double result = roller.next(rows.ticks(), rows.value(), rows.word());
        if (rows.selection().time() != null) {
            csv.plain(rows.time());
        }
        cell(csv, rows.value(), rows.word());
        if (rows.selection().check() != null) {
            csv.number(rows.theirs());
        }
        cell(csv, result, roller.text());
        csv.endRow();
    }

    private static void header(CsvOut csv, ChosenColumns selection, Rolling rolling) throws IOException {
        column(csv, selection.time(), "time");
        column(csv, selection.value(), "value");
        column(csv, selection.check(), "checked");
        csv.text("rolling_" + rolling.aggregation().id().replaceAll("[ -]", "_") + "_"
                + rolling.window().text());
        csv.endRow();
    }

    private static void column(CsvOut csv, @Nullable Column column, String unnamed) throws IOException {
        if (column != null) {
            csv.text(column.name().isEmpty() ? unnamed : column.name());
        }
    }

    private static void cell(CsvOut csv, double number, @Nullable String text) throws IOException {
        if (text == null) {
            csv.number(number);
        } else {
            csv.text(text);
        }
    }
}
