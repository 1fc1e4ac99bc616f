package swlab.feature.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.scenario.Bisection;
import swlab.engine.text.BadInput;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;

/**
 * A file's rows in memory, in the order in which they are rolled: key by key, and within a key by time. Rows count from
 * 0 in that order, and {@link #fileRow} leads back to the file's.
 */
public final class Dataset {
    public static final int MOST_ROWS = 20_000_000;

    private final boolean dated;
    private final boolean exact;
    private RowColumns columns;
    private boolean calendar;
    private boolean inUtc;

    private Dataset(RowColumns columns, boolean dated, boolean exact) {
        this.columns = columns;
        this.dated = dated;
        this.exact = exact;
    }

    public static Dataset read(Table table, Rows rows, RollingProgress progress) {
        Dataset data = like(rows);
        data.fill(table, rows, progress, () -> {});
        return data;
    }

    /** Makes an empty dataset with the columns that these rows have. */
    static Dataset like(Rows rows) {
        return new Dataset(RowColumns.like(rows), rows.hasDates(), rows.isExact());
    }

    /** Reads all the rows, and calls {@code eachRow} while the cursor is on each. */
    void fill(Table table, Rows rows, RollingProgress progress, Runnable eachRow) {
        try {
            while (rows.next()) {
                if ((size() & RollingProgress.STRIDE) == 0) {
                    progress.report(table.progress());
                }
                add(rows);
                eachRow.run();
            }
        } catch (BadInput e) {
            throw e.at(table.source().name(), rows.line());
        }
        if (size() == 0) {
            throw RollingCsv.noRows(table);
        }
        arrange(rows);
    }

    /** Appends the row that the cursor is on. */
    void add(Rows rows) {
        columns.add(rows);
    }

    /** Puts the rows in rolling order. Call it after the last row has been added. */
    void arrange(Rows rows) {
        calendar = rows.hasCalendar();
        inUtc = rows.isInUtc();
        columns = columns.inRollingOrder(rows.isNewestFirst());
    }

    /** Some of the rows, in the order given, without the checked column. */
    public Dataset select(int[] rows) {
        Dataset part = new Dataset(columns.select(rows, false), dated, exact);
        part.calendar = calendar;
        part.inUtc = inUtc;
        return part;
    }

    public int size() {
        return columns.size;
    }

    /** Returns {@link Gap#VALUE} if the value is missing. */
    public double value(int row) {
        return columns.values[row];
    }

    /** Returns the array itself, which may be longer than {@link #size}. */
    public double[] values() {
        return columns.values;
    }

    public @Nullable String word(int row) {
        return columns.words.isEmpty() ? null : columns.words.get(row);
    }

    /** Returns the line of a row in the file, counted from 1. */
    public int line(int row) {
        return columns.lines[row];
    }

    public boolean isTimed() {
        return columns.ticks.length > 0;
    }

    /** Whether times are seconds since 1970. */
    public boolean isDated() {
        return dated;
    }

    /** Whether the times name their day, unlike clock times alone. */
    public boolean hasCalendar() {
        return calendar;
    }

    /** Whether the times were turned into UTC. */
    public boolean isInUtc() {
        return inUtc;
    }

    public long ticks(int row) {
        return isTimed() ? columns.ticks[row] : 0;
    }

    /** Seconds since 1970 if it {@link #isDated}, and otherwise the number in the file. */
    public double time(int row) {
        return columns.times[row];
    }

    /** Whether the values are long whole numbers. {@link #word} then has their digits, and {@link #value} is rounded. */
    public boolean isExact() {
        return exact;
    }

    public boolean hasKeys() {
        return columns.keys.length > 0;
    }

    /** Rows share a window only if they have the same key. */
    public int key(int row) {
        return hasKeys() ? columns.keys[row] : 0;
    }

    public String keyName(int row) {
        return hasKeys() ? columns.keyNames.get(key(row)) : "";
    }

    /** Whether the window is empty before this row because it is the first, or the first of its key. */
    public boolean startsKey(int row) {
        return row == 0 || key(row) != key(row - 1);
    }

    /** The place of a row among the rows of the file, from 0. */
    public int fileRow(int row) {
        return columns.fileRows.length == 0 ? row : columns.fileRows[row];
    }

    public int[] rowsInFileOrder() {
        return IntStream.range(0, size())
                .mapToLong(row -> (long) fileRow(row) << 32 | row)
                .sorted()
                .mapToInt(both -> (int) both)
                .toArray();
    }

    /** Whether a chart places the rows by time. With keys it shows one key after another instead. */
    public boolean isPlacedByTime() {
        return isTimed() && !hasKeys();
    }

    /** Where the row lies on a chart: at its time, or else at its number from 1. */
    public double position(int row) {
        return isPlacedByTime() ? time(row) : row + 1;
    }

    /** The first row at or after a position; {@link #size} if there is none. */
    public int rowFrom(double position) {
        return Bisection.first(0, size(), row -> !(position(row) < position));
    }

    public int nearestRow(double position) {
        int row = Math.min(columns.size - 1, rowFrom(position));
        return row > 0 && position - position(row - 1) < position(row) - position ? row - 1 : row;
    }

    /** Returns the user's own results from the column to check. The array is empty if no such column was read. */
    public double[] theirs() {
        return Arrays.copyOf(columns.theirs, columns.theirs.length == 0 ? 0 : columns.size);
    }

    /** A cell of the column to check with all its digits. They are kept only if the data {@link #isExact}. */
    public @Nullable String theirDigits(int row) {
        return columns.theirDigits.get(row);
    }

    /** Whether an earlier row is still in the window that ends at a later one. */
    public boolean holds(Rolling rolling, int earlier, int later) {
        long distance = rolling.isTimed() ? columns.ticks[later] - columns.ticks[earlier] : later - earlier;
        return distance < rolling.span() && key(earlier) == key(later);
    }

    /** The oldest row in the window that ends at this one. */
    public int windowStart(Rolling rolling, int row) {
        if (!rolling.isTimed() && !hasKeys()) {
            return (int) Math.max(0, row + 1 - rolling.span());
        }
        int start = row;
        while (start > 0 && holds(rolling, start - 1, row)) {
            start--;
        }
        return start;
    }
}
