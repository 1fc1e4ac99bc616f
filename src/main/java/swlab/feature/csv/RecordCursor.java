package swlab.feature.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A cursor over FastCSV's records. It keeps the cells of one record as trimmed characters, and allocates nothing. */
final class RecordCursor extends CsvCallbackHandler<Boolean> {
    private static final Messages TEXT = Messages.of(RecordCursor.class);
    private static final int LONGEST_CELL = 1 << 20;
    private static final int MOST_CELLS = 100_000;

    /** This line is added after the text to detect a quote that is never closed, which FastCSV would accept. */
    private static final char END = '\uFFFF';

    private final Iterator<Boolean> parser;
    private final boolean spaced;
    private char[] chars = new char[1024];
    private int[] ends = new int[17];
    private int count;
    private long line;
    private boolean anyQuoted;

    /** A strict reader refuses text after a closing quote. Padding is the space in {@code 1, "a, b"}. */
    RecordCursor(Reader text, char separator, boolean padded, long skippedLines, boolean strict) {
        spaced = separator == ' ';
        CsvReader<Boolean> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(!strict && !padded)
                .trimWhitespacesAroundQuotes(padded)
                .maxBufferSize(LONGEST_CELL)
                .build(this, withEnd(text));
        reader.skipLines((int) skippedLines);
        parser = reader.iterator();
    }

    /** The first lines of a text, as far as they can be read. */
    static List<CsvRecord> sample(String text, char separator, int most) {
        List<CsvRecord> lines = new ArrayList<>();
        RecordCursor records = new RecordCursor(new StringReader(text), separator, isPadded(text, separator), 0, false);
        try {
            while (lines.size() < most && records.next()) {
                lines.add(new CsvRecord(records.line, records.cells()));
            }
        } catch (BadInput cutShort) {
            // The real reading will report the same fault, unless it came from cutting the sample short.
            return lines;
        }
        return lines;
    }

    static boolean isPadded(String text, char separator) {
        return separator > ' ' && (text.contains(separator + " \"") || text.contains("\" " + separator));
    }

    boolean next() {
        try {
            if (!parser.hasNext()) {
                return false;
            }
            parser.next();
        } catch (CsvParseException e) {
            throw new BadInput("", Math.max(1, line), TEXT.get("brokenRecord"));
        }
        int length = ends[count];
        if (length > 0 && chars[length - 1] == END) {
            if (anyQuoted) {
                throw new BadInput("", line, TEXT.get("openQuote"));
            }
            return false;
        }
        return true;
    }

    long line() {
        return line;
    }

    int count() {
        return count;
    }

    /**
     * Whether the record has only separators and spaces. A lone {@code ""} is not blank: programs write a missing value
     * so.
     */
    boolean isBlank() {
        return ends[count] == 0 && !(anyQuoted && count == 1);
    }

    char[] chars() {
        return chars;
    }

    /** Cells past the end of the record are empty. */
    int start(int cell) {
        return ends[Math.min(cell, count)];
    }

    int end(int cell) {
        return ends[Math.min(cell + 1, count)];
    }

    String cell(int cell) {
        return new String(chars, start(cell), end(cell) - start(cell));
    }

    List<String> cells() {
        return IntStream.range(0, count).mapToObj(this::cell).toList();
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        count = 0;
        anyQuoted = false;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (from < to && isPadding(buffer[from])) {
            from++;
        }
        while (from < to && isPadding(buffer[to - 1])) {
            to--;
        }
        if (spaced && from == to && !quoted) {
            return;
        }
        int end = ends[count] + to - from;
        if (count == MOST_CELLS || end > 4 * LONGEST_CELL) {
            throw new CsvParseException("record too large");
        }
        if (end > chars.length) {
            chars = Arrays.copyOf(chars, 2 * end);
        }
        if (count + 1 == ends.length) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        System.arraycopy(buffer, from, chars, ends[count], to - from);
        ends[++count] = end;
        anyQuoted |= quoted;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    @Override
    protected Boolean buildRecord() {
        return true;
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || c == '\u00A0' || c == '\uFEFF' || c == '\u200B';
    }

    private static Reader withEnd(Reader text) {
        Reader end = new StringReader("\n" + END);
        return new Reader() {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int read = text.read(into, offset, length);
                return read >= 0 ? read : end.read(into, offset, length);
            }

            @Override
            public void close() throws IOException {
                text.close();
            }
        };
    }
}
