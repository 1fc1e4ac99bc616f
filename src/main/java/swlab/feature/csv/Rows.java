package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.files.TextFile;

/** A cursor over the data rows of a {@link Table}. Every row is checked, however deep in the file it is. */
public final class Rows {
    private static final Messages TEXT = Messages.of(Rows.class);

    private final Table table;
    private final ChosenColumns selection;
    private final Records record;
    private final Footer footer;
    private final NumberColumn values;
    private final @Nullable NumberColumn checked;
    private final @Nullable TimeColumn times;
    private final Precision precision = new Precision();
    private final boolean takesWords;
    private final boolean asTyped;
    private final boolean blankIsMissing;
    private final List<String> repeatable;
    private final int width;
    private final long lastLine;
    private long blanks;
    private long firstBlank;
    private boolean waiting;
    private long line;
    private double value;
    private double theirs = Gap.VALUE;
    private @Nullable String word;

    Rows(Table table, ChosenColumns selection, Records record, Cells cells) {
        this.table = table;
        this.selection = selection;
        this.record = record;
        takesWords = cells != Cells.NUMBERS;
        asTyped = cells == Cells.AS_TYPED;
        footer = new Footer(table, takesWords && selection.value().kind() == Kind.TEXT);
        values = new NumberColumn(table, selection.value().index());
        Column check = selection.check();
        checked = check == null ? null : new NumberColumn(table, check.index());
        Column time = selection.time();
        times = time == null ? null : new TimeColumn(table, time.index());
        CsvRecord header = table.header();
        repeatable = header == null || header.hasData() || takesWords ? List.of() : header.cells();
        width = table.columns().size();
        long last = table.options().line(Setting.LAST_LINE);
        lastLine = last > 0 ? last : Long.MAX_VALUE;
        blankIsMissing = width == 1 && time == null && !isDoubleSpaced(table.sample());
    }

    /** Moves to the next row. Throws {@link BadInput} or a {@link ReadingQuestion} at a row that cannot be read. */
    public boolean next() {
        try {
            if (!waiting && !findRecord()) {
                return false;
            }
            waiting = blanks > 0;
            if (waiting) {
                blanks--;
                line = firstBlank++;
                value = Gap.VALUE;
                word = null;
                table.findings().remark(Remark.BLANK_IS_MISSING, line, "");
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
        return line;
    }

    /** {@link Gap#VALUE} if it is missing, and NaN for a word. */
    public double value() {
        return value;
    }

    /** The cell, if the aggregation takes words and this is one. */
    public @Nullable String word() {
        return word;
    }

    /** From the column to check. */
    public double theirs() {
        return theirs;
    }

    public Precision precision() {
        return precision;
    }

    /** Nanoseconds since the first row; compare them by subtracting. */
    public long ticks() {
        return times == null ? 0 : times.ticks();
    }

    /** Seconds since 1970 if the times are dates, and otherwise the number in the file. */
    public double position() {
        return times == null ? 0 : times.position();
    }

    public boolean hasDates() {
        return times != null && !times.isNumeric();
    }

    /** Whether the times read so far name their day. */
    public boolean hasCalendar() {
        return times != null && times.hasCalendar();
    }

    /** ISO 8601 or a plain number; valid until the next row. */
    public CharSequence time() {
        return times == null ? "" : times.text();
    }

    /** Blank lines are judged only when a row follows them: at the end of a file they mean nothing. */
    private boolean findRecord() {
        while (record.next() && record.line() <= lastLine) {
            if (record.isBlank()) {
                firstBlank = blanks++ == 0 ? record.line() : firstBlank;
            } else if (repeatsHeader()) {
                table.findings().remark(Remark.REPEATED_HEADER, record.line(), "");
            } else if (!footer.takes(record, blanks > 0)) {
                for (; blanks > 0 && !blankIsMissing; blanks--) {
                    table.findings().remark(Remark.BLANK, firstBlank, "");
                }
                return true;
            }
        }
        // The last blank record is the one that follows the file's final line break.
        for (; blanks > 1 && blankIsMissing; blanks--) {
            table.findings().remark(Remark.BLANK_AT_END, firstBlank, "");
        }
        return false;
    }

    /** Loggers write the header again when they restart, and so does joining files. */
    private boolean repeatsHeader() {
        return !repeatable.isEmpty()
                && record.end(0) == repeatable.get(0).length()
                && (record.end(0) == 0 || record.chars()[0] == repeatable.get(0).charAt(0))
                && record.cells().equals(repeatable);
    }

    private void readRecord() {
        line = record.line();
        if (record.start(width) < record.start(record.count())) {
            throw new BadInput(TEXT.get("extraCells", record.count(), width));
        }
        if (record.count() < width) {
            if (record.count() == 1 && Kind.of(record.cell(0)) == Kind.TEXT) {
                throw new BadInput(TEXT.get("oneCell", BadInput.quote(record.cell(0)), width));
            }
            table.findings().remark(Remark.SHORT_ROW, line, "");
        }
        if (times != null) {
            times.read(record);
        }
        String typed = takesWords ? record.cell(selection.value().index()) : "";
        word = takesWords && values.isWord(typed) ? typed : null;
        if (word != null && word.indexOf('\uFFFD') >= 0) {
            throw Table.aboutEncoding(word, line);
        }
        value = word != null ? Double.NaN : values.read(record);
        if (asTyped && !Gap.is(value)) {
            word = typed;
        }
        if (checked != null) {
            theirs = checked.read(record, precision);
        }
    }

    /** Python's csv module on Windows, used without {@code newline=""}, puts a blank line after every row. */
    private static boolean isDoubleSpaced(List<CsvRecord> sample) {
        return sample.size() > 8
                && IntStream.range(0, sample.size() - 2)
                        .allMatch(i -> sample.get(i).isBlank() == (i % 2 == 0));
    }
}
