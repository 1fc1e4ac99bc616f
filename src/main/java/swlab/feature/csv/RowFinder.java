package swlab.feature.csv;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;

/** Moves through the records from one row of data to the next, past blank lines, repeated headers and notes. */
final class RowFinder {
    private static final Messages TEXT = Messages.of(RowFinder.class);

    private final Table table;
    private final RecordCursor record;
    private final Footer footer;
    private final List<String> repeatable;
    private final int width;
    private final long lastLine;

    /** Whether a row of empty cells is a missing value. It is, unless a time or a label would have been written in it. */
    private final boolean emptyRowsCount;

    private long emptyRows;
    private long firstEmptyRow;
    private boolean onEmptyRow;
    private long line;

    RowFinder(Table table, ChosenColumns selection, RecordCursor record, boolean takesWords) {
        this.table = table;
        this.record = record;
        footer = new Footer(table, takesWords && selection.value().kind() == CellKind.TEXT);
        CsvRecord header = table.header();
        repeatable = header == null || header.hasData() || takesWords ? List.of() : header.cells();
        width = table.columns().size();
        lastLine = table.lastLine();
        boolean labelled = table.columns().stream()
                .filter(column -> !column.equals(selection.value()) && !column.equals(selection.check()))
                .anyMatch(column -> column.kind() == CellKind.TEXT
                        || column.kind() == CellKind.DATE
                        || column.isNamedAsLabel()
                        || (header != null
                                && column.index() == 0
                                && column.name().isEmpty()));
        emptyRowsCount = !labelled
                && selection.time() == null
                && selection.key() == null
                && (width > 1 || !isDoubleSpaced(table.sample()));
    }

    boolean next() {
        if (!onEmptyRow && !findRecord()) {
            return false;
        }
        onEmptyRow = emptyRows > 0;
        if (onEmptyRow) {
            emptyRows--;
            line = firstEmptyRow++;
            table.findings().remark(Remark.BLANK_IS_MISSING, line, "");
        } else {
            line = record.line();
            checkWidth();
        }
        return true;
    }

    /** Whether the row has no cells to read. The record then already holds the next row that has some. */
    boolean isEmptyRow() {
        return onEmptyRow;
    }

    long line() {
        return line;
    }

    /** Empty rows count only when a row follows them: at the end of a file they mean nothing. */
    private boolean findRecord() {
        long blanks = 0;
        long firstBlank = 0;
        while (record.next() && record.line() <= lastLine) {
            if (record.isBlank() && emptyRowsCount && (width == 1 || record.count() > 1)) {
                firstEmptyRow = emptyRows++ == 0 ? record.line() : firstEmptyRow;
            } else if (record.isBlank()) {
                firstBlank = blanks++ == 0 ? record.line() : firstBlank;
            } else if (repeatsHeader()) {
                table.findings().remark(Remark.REPEATED_HEADER, record.line(), "");
            } else if (!footer.takes(record, blanks + emptyRows > 0)) {
                for (; blanks > 0; blanks--) {
                    table.findings().remark(Remark.BLANK, firstBlank, "");
                }
                return true;
            }
        }
        // In a single column, the last blank record is the one that follows the file's final line break.
        for (; emptyRows > (width == 1 ? 1 : 0); emptyRows--) {
            table.findings().remark(Remark.BLANK_AT_END, firstEmptyRow, "");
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

    private void checkWidth() {
        if (record.start(width) < record.start(record.count())) {
            throw new BadInput(TEXT.get("extraCells", record.count(), width));
        }
        if (record.count() < width) {
            if (record.count() == 1 && CellKind.of(record.cell(0)) == CellKind.TEXT) {
                throw new BadInput(TEXT.get("oneCell", BadInput.quote(record.cell(0)), width));
            }
            table.findings().remark(Remark.SHORT_ROW, line, "");
        }
    }

    /** Python's csv module on Windows, used without {@code newline=""}, puts a blank line after every row. */
    private static boolean isDoubleSpaced(List<CsvRecord> sample) {
        return sample.size() > 8
                && IntStream.range(0, sample.size() - 2)
                        .allMatch(i -> sample.get(i).isBlank() == (i % 2 == 0));
    }
}
