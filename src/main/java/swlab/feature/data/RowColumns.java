package swlab.feature.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.RowTimes;
import swlab.feature.csv.Rows;

/** The arrays behind a {@link Dataset}. A column that is not in use has length 0. */
final class RowColumns {
    private static final Messages TEXT = Messages.of(RowColumns.class);

    /** Growing, sorting, results and checking all need room beside the columns themselves. */
    private static final int BYTES_PER_ROW = 130;

    final Map<Integer, String> words = new HashMap<>();
    final Map<Integer, String> theirDigits = new HashMap<>();
    List<String> keyNames = new ArrayList<>();
    int size;
    double[] values = new double[16];
    int[] lines = new int[16];
    double[] theirs = {};
    long[] ticks = {};
    double[] times = {};
    int[] keys = {};

    /** The place of each row in the file. It is empty while the rows are still in the file's order. */
    int[] fileRows = {};

    /** The nanoseconds of each time, kept only until the rows are sorted. Until then the ticks hold whole seconds. */
    private int[] nanos = {};

    static RowColumns like(Rows rows) {
        RowColumns empty = new RowColumns();
        int room = empty.values.length;
        empty.theirs = new double[rows.selection().check() == null ? 0 : room];
        empty.ticks = new long[rows.selection().time() == null ? 0 : room];
        empty.times = new double[empty.ticks.length];
        empty.keys = new int[rows.selection().key() == null ? 0 : room];
        empty.nanos = new int[rows.isInOrder() ? 0 : room];
        return empty;
    }

    void add(Rows rows) {
        if (size == values.length) {
            grow();
        }
        values[size] = rows.value();
        lines[size] = (int) rows.line();
        String word = rows.word();
        if (word != null) {
            words.put(size, word);
        }
        if (ticks.length > 0) {
            ticks[size] = nanos.length > 0 ? rows.seconds() : rows.ticks();
            times[size] = rows.position();
        }
        if (nanos.length > 0) {
            nanos[size] = rows.nanos();
        }
        if (keys.length > 0) {
            keys[size] = rows.key();
            if (rows.key() == keyNames.size()) {
                keyNames.add(rows.keyName());
            }
        }
        if (theirs.length > 0) {
            theirs[size] = rows.theirs();
        }
        String digits = rows.theirDigits();
        if (digits != null) {
            theirDigits.put(size, digits);
        }
        size++;
    }

    /**
     * Sorts the rows by key and then by time. Rows with equal times keep their order, which is reversed in a
     * newest-first file.
     */
    RowColumns inRollingOrder(boolean newestFirst) {
        if (keys.length == 0 && nanos.length == 0) {
            return this;
        }
        Comparator<Integer> byKey = Comparator.comparingInt(row -> keys.length == 0 ? 0 : keys[row]);
        int[] order = IntStream.range(0, size)
                .mapToObj(row -> newestFirst ? size - 1 - row : row)
                .sorted(
                        nanos.length == 0
                                ? byKey
                                : byKey.thenComparingLong(row -> ticks[row]).thenComparingInt(row -> nanos[row]))
                .mapToInt(row -> row)
                .toArray();
        RowColumns sorted = select(order, true);
        for (int i = 0; i < size && nanos.length > 0; i++) {
            int before = order[Math.max(0, i - 1)];
            long step = RowTimes.step(ticks[order[i]] - ticks[before], nanos[order[i]] - nanos[before]);
            sorted.ticks[i] = i == 0 ? 0 : sorted.ticks[i - 1] + step;
        }
        return sorted;
    }

    RowColumns select(int[] rows, boolean withTheirs) {
        RowColumns part = new RowColumns();
        part.size = rows.length;
        part.keyNames = keyNames;
        part.values = pick(values, rows);
        part.lines = pick(lines, rows);
        part.theirs = withTheirs ? pick(theirs, rows) : part.theirs;
        part.ticks = ticks.length == 0
                ? ticks
                : IntStream.of(rows).mapToLong(row -> ticks[row]).toArray();
        part.times = pick(times, rows);
        part.keys = pick(keys, rows);
        part.fileRows = fileRows.length == 0 ? rows.clone() : pick(fileRows, rows);
        pick(words, rows, part.words);
        pick(withTheirs ? theirDigits : Map.of(), rows, part.theirDigits);
        return part;
    }

    private static void pick(Map<Integer, String> column, int[] rows, Map<Integer, String> picked) {
        for (int i = 0; i < rows.length && !column.isEmpty(); i++) {
            String text = column.get(rows[i]);
            if (text != null) {
                picked.put(i, text);
            }
        }
    }

    private static double[] pick(double[] column, int[] rows) {
        return column.length == 0
                ? column
                : IntStream.of(rows).mapToDouble(row -> column[row]).toArray();
    }

    private static int[] pick(int[] column, int[] rows) {
        return column.length == 0
                ? column
                : IntStream.of(rows).map(row -> column[row]).toArray();
    }

    private void grow() {
        long perRow = BYTES_PER_ROW + (nanos.length > 0 ? 90 : 0) + 200L * (words.size() + theirDigits.size()) / size;
        long limit = Math.min(Dataset.MOST_ROWS, Runtime.getRuntime().maxMemory() / perRow / 1000 * 1000);
        if (size >= limit) {
            throw new BadInput(
                    TEXT.get(limit < Dataset.MOST_ROWS ? "tooManyForMemory" : "tooMany", Messages.count(limit)));
        }
        int room = (int) Math.min(limit, 2L * size);
        values = Arrays.copyOf(values, room);
        lines = Arrays.copyOf(lines, room);
        theirs = Arrays.copyOf(theirs, theirs.length == 0 ? 0 : room);
        ticks = Arrays.copyOf(ticks, ticks.length == 0 ? 0 : room);
        times = Arrays.copyOf(times, ticks.length);
        keys = Arrays.copyOf(keys, keys.length == 0 ? 0 : room);
        nanos = Arrays.copyOf(nanos, nanos.length == 0 ? 0 : room);
    }
}
