package swlab.feature.data;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ChosenColumns;
import swlab.feature.csv.Column;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;

/**
 * Writes a table's rolling results as CSV, in the file's order: the time and the key if they are used, the value, the
 * checked column, the result. Rows that come in time order are streamed, and others are held in memory.
 */
public final class RollingCsv {
    private final Table table;
    private final Rows rows;
    private final ChosenColumns columns;
    private final Rolling rolling;
    private final Supplier<Roller> rollers;
    private final Dataset data;
    private boolean keeps;

    public RollingCsv(Table table, Rows rows, Rolling rolling, Supplier<Roller> rollers) {
        this.table = table;
        this.rows = rows;
        this.rolling = rolling;
        this.rollers = rollers;
        columns = rows.selection();
        data = Dataset.like(rows);
    }

    /** Asks for the rows to be kept while they are written. The dataset is complete after {@link #write}. */
    public Dataset keepRows() {
        keeps = true;
        return data;
    }

    /** When rows are streamed, those before a bad one are written. */
    public void write(OutputStream out, RollingProgress progress) throws IOException {
        CsvOut csv = new CsvOut(out);
        try {
            if (rows.isInOrder()) {
                stream(csv, progress);
            } else {
                sortAndWrite(csv, progress);
            }
        } catch (BadInput e) {
            throw e.at(table.source().name(), rows.line());
        } finally {
            csv.flush();
        }
    }

    static BadInput noRows(Table table) {
        return new BadInput(
                table.source().name(), 0, Messages.of(RollingCsv.class).get("noRows"));
    }

    private void stream(CsvOut csv, RollingProgress progress) throws IOException {
        List<Roller> byKey = new ArrayList<>(List.of(rollers.get()));
        RowBlock block = new RowBlock(byKey.get(0), csv);
        boolean inBlocks = byKey.get(0).takesBlocks()
                && columns.time() == null
                && columns.key() == null
                && columns.check() == null;
        long count = 0;
        try {
            while (rows.next()) {
                if (count == 0) {
                    header(csv);
                }
                if (inBlocks) {
                    block.add(rows.value());
                } else {
                    if (rows.key() == byKey.size()) {
                        byKey.add(rollers.get());
                    }
                    Roller roller = byKey.get(rows.key());
                    double result = roller.next(rows.ticks(), rows.value(), rows.word());
                    start(csv, rows.time(), rows.keyName(), rows.value(), rows.word());
                    checked(csv, rows.theirs(), rows.theirDigits());
                    end(csv, result, roller.text());
                }
                if (keeps) {
                    data.add(rows);
                }
                if ((count++ & RollingProgress.STRIDE) == 0) {
                    progress.report(table.progress());
                }
            }
        } finally {
            block.write();
        }
        if (count == 0) {
            throw noRows(table);
        }
        data.arrange(rows);
    }

    private void sortAndWrite(CsvOut csv, RollingProgress progress) throws IOException {
        StringBuilder times = new StringBuilder();
        data.fill(table, rows, progress, () -> times.append(rows.time()).append('\n'));
        RollingResults results = new RollingResults(data, rollers, progress);
        double[] theirs = data.theirs();
        header(csv);
        int from = 0;
        for (int row : data.rowsInFileOrder()) {
            int to = times.indexOf("\n", from);
            start(csv, times.substring(from, to), data.keyName(row), data.value(row), data.word(row));
            checked(csv, theirs.length == 0 ? 0 : theirs[row], data.theirDigits(row));
            end(csv, results.numbers()[row], results.longText(row));
            from = to + 1;
        }
    }

    private void start(CsvOut csv, CharSequence time, String key, double value, @Nullable String word)
            throws IOException {
        if (columns.time() != null) {
            csv.plain(time);
        }
        if (columns.key() != null) {
            csv.text(key);
        }
        cell(csv, value, word);
    }

    private void checked(CsvOut csv, double theirs, @Nullable String digits) throws IOException {
        if (columns.check() != null) {
            cell(csv, theirs, digits);
        }
    }

    private static void end(CsvOut csv, double result, @Nullable String text) throws IOException {
        cell(csv, result, text);
        csv.endRow();
    }

    private void header(CsvOut csv) throws IOException {
        column(csv, columns.time(), "time");
        column(csv, columns.key(), "key");
        column(csv, columns.value(), "value");
        column(csv, columns.check(), "checked");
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
