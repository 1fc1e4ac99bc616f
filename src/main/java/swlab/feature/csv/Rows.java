package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.files.TextFile;

/** A cursor over the data rows of a {@link Table}, in the file's order. Every row is checked, however deep it lies. */
public final class Rows {
    private static final Messages TEXT = Messages.of(Rows.class);

    /** Each key has a window of its own, and an empty one takes up to this much memory. */
    private static final long BYTES_PER_KEY = 4_000;

    private final Table table;
    private final ChosenColumns selection;
    private final RecordCursor record;
    private final RowFinder finder;
    private final ValueColumn values;
    private final @Nullable NumberColumn checked;
    private final @Nullable TimeColumn times;
    private final boolean newestFirst;
    private final Precision precision = new Precision();
    private final Map<String, Integer> keys = new HashMap<>();
    private final List<RowTimes> timelines = new ArrayList<>();
    private RowTimes timeline;
    private int key;
    private String keyName = "";
    private double theirs = Gap.VALUE;
    private @Nullable String theirDigits;

    Rows(Table table, ChosenColumns selection, RecordCursor record, CellContent cells, boolean byDuration) {
        this.table = table;
        this.selection = selection;
        this.record = record;
        finder = new RowFinder(table, selection, record, cells != CellContent.NUMBERS);
        values = new ValueColumn(table, selection.value().index(), cells);
        Column check = selection.check();
        checked = check == null ? null : new NumberColumn(table, check.index());
        Column time = selection.time();
        times = time == null ? null : new TimeColumn(table, time.index(), byDuration);
        newestFirst = time != null
                && times != null
                && TimeTrend.of(table, time, selection.key(), times.dateOrders())
                        .isNewestFirst();
        if (newestFirst) {
            table.findings().remark(Remark.NEWEST_FIRST, 0, "");
        }
        timeline = new RowTimes(table, selection, newestFirst);
        timelines.add(timeline);
    }

    /** Moves to the next row. Throws {@link BadInput} or a {@link ReadingQuestion} at a row that cannot be read. */
    public boolean next() {
        try {
            if (!finder.next()) {
                timelines.forEach(RowTimes::finish);
                return false;
            }
            if (finder.isEmptyRow()) {
                values.value = Gap.VALUE;
                values.word = null;
                theirs = Gap.VALUE;
                theirDigits = null;
            } else {
                readRecord();
            }
            return true;
        } catch (BadInput e) {
            throw e.at(table.source().name(), record.line());
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(table.source().name(), requireNonNull(e.getCause()));
        }
    }

    public ChosenColumns selection() {
        return selection;
    }

    public long line() {
        return finder.line();
    }

    /** Returns the value. It is {@link Gap#VALUE} if it is missing, and NaN for a word. */
    public double value() {
        return values.value;
    }

    /** Returns the cell if it is a word, or its digits if the column {@link #isExact}. Otherwise it returns null. */
    public @Nullable String word() {
        return values.word;
    }

    /** Whether the values are whole numbers that must not be rounded to doubles. */
    public boolean isExact() {
        return values.exact;
    }

    /** Returns the user's own result from the column to check. */
    public double theirs() {
        return theirs;
    }

    /**
     * Returns the user's own result with all its digits, if the values are {@linkplain #isExact exact} and it is
     * finite.
     */
    public @Nullable String theirDigits() {
        return theirDigits;
    }

    public Precision precision() {
        return precision;
    }

    /** Rows with the same key share a window. Keys count from 0 in the order in which they first appear. */
    public int key() {
        return key;
    }

    public String keyName() {
        return keyName;
    }

    /** Whether the rows can be rolled as they come. If not, they must be sorted by {@link #seconds} and {@link #nanos}. */
    public boolean isInOrder() {
        return times == null || !(newestFirst || table.options().has(Setting.SORT));
    }

    public boolean isNewestFirst() {
        return newestFirst;
    }

    /** Nanoseconds since the first row of this key; compare them by subtracting. */
    public long ticks() {
        return timeline.ticks;
    }

    public long seconds() {
        return timeline.seconds;
    }

    public int nanos() {
        return (int) timeline.nanos;
    }

    /** Seconds since 1970 if the times are dates, and otherwise the number in the file. */
    public double position() {
        return times == null ? 0 : (timeline.seconds + timeline.nanos / 1e9) * times.unitsPerSecond();
    }

    public boolean hasDates() {
        return times != null && times.hasDates();
    }

    /** Whether {@link #position} is in UTC, and so may differ from the clock time in the file. */
    public boolean isInUtc() {
        return times != null && times.isConverted();
    }

    /** Whether the times read so far name their day. */
    public boolean hasCalendar() {
        return hasDates() && !requireNonNull(times).isClockOnly();
    }

    /** Returns the time as ISO 8601 or as a plain number. The text is valid until the next row. */
    public CharSequence time() {
        return times == null ? "" : times.text();
    }

    private void readRecord() {
        Column by = selection.key();
        if (by != null) {
            readKey(record.cell(by.index()));
        }
        if (times != null) {
            times.read(record);
            timeline.advance(times, record.line());
        }
        values.read(record);
        if (checked != null) {
            theirs = checked.readResult(record, precision);
            theirDigits = isExact() && Double.isFinite(theirs) ? checked.plainText(record) : null;
        }
    }

    private void readKey(String name) {
        Integer known = keys.get(name);
        if (known == null) {
            Table.requireDecoded(name, record.line());
            known = keys.size();
            if (known >= Runtime.getRuntime().maxMemory() / BYTES_PER_KEY) {
                throw new BadInput(TEXT.get("manyKeys", Messages.count(known)));
            }
            keys.put(name, known);
            timelines.add(new RowTimes(table, selection, newestFirst));
        }
        key = known;
        keyName = name;
        timeline = timelines.get(key + 1);
    }
}
