package swlab.feature.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Table;

/** A file's rows in memory. Rows count from 0. */
public final class Dataset {
    public static final int MOST_ROWS = 20_000_000;

    private static final Messages TEXT = Messages.of(Dataset.class);

    /** Growing, results and checking all need room beside the columns themselves. */
    private static final int BYTES_PER_ROW = 130;

    private final boolean dated;
    private final Map<Integer, String> words = new HashMap<>();
    private double[] values = new double[16];
    private int[] lines = new int[16];
    private double[] theirs;
    private long[] ticks;
    private double[] positions;
    private int size;
    private boolean calendar;

    private Dataset(boolean timed, boolean dated, boolean checked) {
        this.dated = dated;
        ticks = new long[timed ? 16 : 0];
        positions = new double[ticks.length];
        theirs = new double[checked ? 16 : 0];
    }

    /** Empty, with room for the columns of these rows. */
    public static Dataset like(Rows rows) {
        return new Dataset(
                rows.selection().time() != null,
                rows.hasDates(),
                rows.selection().check() != null);
    }

    public static Dataset read(Table table, Rows rows, RollingProgress progress) {
        Dataset data = like(rows);
        try {
            while (rows.next()) {
                if ((data.size & RollingProgress.STRIDE) == 0) {
                    progress.report(table.progress());
                }
                data.add(rows);
            }
        } catch (BadInput e) {
            throw e.at(table.source().name(), rows.line());
        }
        if (data.size == 0) {
            throw RollingCsv.noRows(table);
        }
        return data;
    }

    /** Appends the row that the cursor is on. */
    public void add(Rows rows) {
        calendar = rows.hasCalendar();
        String word = rows.word();
        if (word != null) {
            words.put(size, word);
        }
        add(rows.value(), (int) rows.line(), rows.ticks(), rows.position(), rows.theirs());
    }

    /** Some of the rows, in the order given, without the checked column. */
    public Dataset select(int[] rows) {
        Dataset part = new Dataset(isTimed(), dated, false);
        part.calendar = calendar;
        for (int row : rows) {
            if (!words.isEmpty() && words.containsKey(row)) {
                part.words.put(part.size, words.get(row));
            }
            part.add(values[row], lines[row], ticks(row), position(row), 0);
        }
        return part;
    }

    public Dataset head(int rows) {
        return rows >= size ? this : select(IntStream.range(0, rows).toArray());
    }

    public Dataset map(DoubleUnaryOperator change) {
        Dataset changed = select(IntStream.range(0, size).toArray());
        Arrays.setAll(changed.values, row -> change.applyAsDouble(changed.values[row]));
        return changed;
    }

    public int size() {
        return size;
    }

    /** {@link Gap#VALUE} if it is missing. */
    public double value(int row) {
        return values[row];
    }

    /** Not copied, and may be longer than {@link #size}. */
    public double[] values() {
        return values;
    }

    public @Nullable String word(int row) {
        return words.isEmpty() ? null : words.get(row);
    }

    /** In the file, from 1. */
    public int line(int row) {
        return lines[row];
    }

    public boolean isTimed() {
        return ticks.length > 0;
    }

    /** Whether positions are seconds since 1970. */
    public boolean isDated() {
        return dated;
    }

    /** Whether the times name their day, unlike clock times alone. */
    public boolean hasCalendar() {
        return calendar;
    }

    public long ticks(int row) {
        return isTimed() ? ticks[row] : 0;
    }

    /** Where the row lies on a chart: its time if it has one, or else its number from 1. */
    public double position(int row) {
        return isTimed() ? positions[row] : row + 1;
    }

    /** The first row at or after a position; {@link #size} if there is none. */
    public int rowFrom(double position) {
        int from = 0;
        int to = size;
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (position(middle) < position) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }

    public int nearestRow(double position) {
        int row = Math.min(size - 1, rowFrom(position));
        return row > 0 && position - position(row - 1) < position(row) - position ? row - 1 : row;
    }

    /** The column to check; empty if none was read. */
    public double[] theirs() {
        return Arrays.copyOf(theirs, theirs.length == 0 ? 0 : size);
    }

    /** Whether an earlier row is still in the window that ends at a later one. */
    public boolean holds(Rolling rolling, int earlier, int later) {
        long distance = rolling.isTimed() ? ticks[later] - ticks[earlier] : later - earlier;
        return distance < rolling.span();
    }

    /** The oldest row in the window that ends at this one. */
    public int windowStart(Rolling rolling, int row) {
        if (!rolling.isTimed()) {
            return (int) Math.max(0, row + 1 - rolling.span());
        }
        int start = row;
        while (start > 0 && holds(rolling, start - 1, row)) {
            start--;
        }
        return start;
    }

    private void add(double value, int line, long tick, double position, double their) {
        if (size == values.length) {
            grow();
        }
        values[size] = value;
        lines[size] = line;
        if (isTimed()) {
            ticks[size] = tick;
            positions[size] = position;
        }
        if (theirs.length > 0) {
            theirs[size] = their;
        }
        size++;
    }

    private void grow() {
        long perRow = BYTES_PER_ROW + 200L * words.size() / size;
        long limit = Math.min(MOST_ROWS, Runtime.getRuntime().maxMemory() / perRow / 1000 * 1000);
        if (size >= limit) {
            throw new BadInput(TEXT.get(limit < MOST_ROWS ? "tooManyForMemory" : "tooMany", Messages.count(limit)));
        }
        int capacity = (int) Math.min(limit, 2L * size);
        values = Arrays.copyOf(values, capacity);
        lines = Arrays.copyOf(lines, capacity);
        ticks = Arrays.copyOf(ticks, ticks.length == 0 ? 0 : capacity);
        positions = Arrays.copyOf(positions, ticks.length);
        theirs = Arrays.copyOf(theirs, theirs.length == 0 ? 0 : capacity);
    }
}
