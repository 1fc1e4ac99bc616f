package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;

/** An open file whose start has been looked at: its columns, a sample of rows, and what was guessed. */
public final class Table implements AutoCloseable {
    private static final Messages TEXT = Messages.of(Table.class);
    private static final int SAMPLE_BYTES = 1 << 19;
    private static final Pattern NOT_TEXT = Pattern.compile("^(%PDF|PAR1)|[\\x00-\\x08]");

    private final CsvSource source;
    private final CsvOptions options;
    private final Findings findings = new Findings();
    private final InputStream rest;
    private final byte[] start;
    private final Charset charset;
    private final @Nullable String list;
    private final char separator;
    private final boolean padded;
    private final TableStart layout;
    private final long lastLine;
    private final List<CsvRecord> sample;
    private final List<Column> columns;
    private long bytesRead;

    private Table(CsvSource source, CsvOptions options, InputStream in) throws IOException {
        this.source = source;
        this.options = options;
        rest = in;
        byte[] first = in.readNBytes(SAMPLE_BYTES);
        int wanted = NumberList.opens(first) ? NumberList.MOST_BYTES : SAMPLE_BYTES;
        start = first.length == SAMPLE_BYTES ? joined(first, in.readNBytes(wanted - SAMPLE_BYTES)) : first;
        String encoding = options.get(Setting.ENCODING);
        charset = encoding == null ? TextFile.encoding(start) : Charset.forName(encoding);
        String text = new String(start, charset).replace("\uFEFF", "");
        requireText(text);
        boolean complete = start.length < wanted;
        if (!complete) {
            text = text.substring(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
        }
        if (text.isBlank()) {
            throw new BadInput(TEXT.get(complete ? "emptyFile" : "longLine"));
        }
        String given = options.get(Setting.SEPARATOR);
        list = complete && given == null ? NumberList.asColumn(text) : null;
        text = Objects.requireNonNullElse(list, text);
        separator = given == null ? Separator.guess(text, options) : Separator.parse(given);
        padded = RecordCursor.isPadded(text, separator);
        guessed(Setting.ENCODING, charset.name().toLowerCase(Locale.ROOT));
        guessed(Setting.SEPARATOR, Separator.name(separator));
        TableChoice choice = TableChoice.of(text, separator, options, findings);
        lastLine = choice.lastLine();
        layout = TableStart.find(choice.lines(), options, findings);
        sample = choice.lines().stream()
                .filter(line -> line.number() >= layout.firstLine())
                .toList();
        List<String> names =
                layout.header() == null ? List.of() : Header.names(layout.header(), sample, text, separator, findings);
        columns = Header.columns(names, sample, options);
        if (list == null && !options.has(Setting.HEADER_LINE)) {
            Header.askIfDoubtful(layout.header(), columns, sample, separator);
        }
    }

    /** Throws {@link BadInput} or a {@link ReadingQuestion}. */
    public static Table open(CsvSource source, CsvOptions options) {
        try {
            InputStream in = source.opener().open();
            try {
                return new Table(source, options, in);
            } catch (IOException | RuntimeException e) {
                in.close();
                throw e;
            }
        } catch (IOException e) {
            throw TextFile.unreadable(source.name(), e);
        } catch (BadInput e) {
            throw e.at(source.name(), 0);
        }
    }

    /** Starts the one pass over the rows. */
    public Rows rows(boolean byDuration, CellContent cells) {
        try {
            ChosenColumns selection = ChosenColumns.of(this, byDuration, cells != CellContent.NUMBERS);
            InputStream all = counted(new SequenceInputStream(new ByteArrayInputStream(start), rest));
            return new Rows(this, selection, records(all), cells, byDuration);
        } catch (BadInput e) {
            throw e.at(source.name(), 0);
        }
    }

    public CsvSource source() {
        return source;
    }

    public List<Column> columns() {
        return columns;
    }

    /** The first lines below the header. */
    public List<CsvRecord> sample() {
        return sample;
    }

    /** The findings are complete only when the rows have been read to the end. */
    public Findings findings() {
        return findings;
    }

    /** How much of the file has been read, from 0 to 1; negative if its size is unknown. */
    public double progress() {
        return source.size() > 0 ? Math.min(1, (double) bytesRead / source.size()) : -1;
    }

    @Override
    public void close() {
        try {
            rest.close();
        } catch (IOException e) {
            throw TextFile.unreadable(source.name(), e);
        }
    }

    CsvOptions options() {
        return options;
    }

    /** Returns null if the file has no header. */
    @Nullable
    CsvRecord header() {
        return layout.header();
    }

    /** What the lines of units and further headings say about a column. */
    List<String> headings(int column) {
        return layout.subheadings().stream().map(line -> line.cell(column)).toList();
    }

    long lastLine() {
        return lastLine;
    }

    boolean isList() {
        return list != null;
    }

    /** Whether a column names something that comes again and again, such as a host or a ticker. */
    boolean mayHoldKeys(Column column) {
        List<String> cells = sample.stream()
                .map(row -> row.cell(column.index()))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return (column.kind() == CellKind.TEXT || Column.key(column.name()).matches("(.*[ _])?id"))
                && cells.stream().distinct().count() < cells.size();
    }

    char separator() {
        return separator;
    }

    /** Passes a column's cells from the whole file to a test, until one settles a doubt. A pipe cannot be searched. */
    boolean searchAhead(int column, Predicate<String> settles) {
        if (source.size() < 0) {
            return false;
        }
        try (InputStream again = source.opener().open()) {
            RecordCursor records = records(again);
            String previous = "";
            while (records.next()
                    && records.line() <= lastLine
                    && !Thread.currentThread().isInterrupted()) {
                String cell = records.cell(column);
                // Rows of the same day say the same about the date order.
                boolean sameDay =
                        cell.equals(previous) || (cell.length() > 10 && cell.regionMatches(0, previous, 0, 10));
                if (!sameDay && settles.test(cell)) {
                    return true;
                }
                previous = cell;
            }
            return false;
        } catch (IOException e) {
            throw TextFile.unreadable(source.name(), e);
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(source.name(), requireNonNull(e.getCause()));
        }
    }

    /** The encoding comes from the start of the file, and a later cell may not fit it. */
    static void requireDecoded(String cell, long line) {
        if (cell.indexOf('\uFFFD') >= 0) {
            throw new ReadingQuestion(
                    Setting.ENCODING, line, TEXT.get("otherEncoding", BadInput.quote(cell)), List.of("windows-1252"));
        }
    }

    private static void requireText(String text) {
        String head = text.substring(0, Math.min(text.length(), 1024));
        if (head.matches("(?s)([^\\x00]\\x00){2}.*|(\\x00[^\\x00]){2}.*")) {
            String likely = head.charAt(0) == 0 ? "utf-16be" : "utf-16le";
            throw new ReadingQuestion(Setting.ENCODING, 0, TEXT.get("unmarked"), List.of(likely));
        }
        if (NOT_TEXT.matcher(head).find()) {
            throw new BadInput(TEXT.get("notText"));
        }
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private RecordCursor records(InputStream bytes) {
        Reader text = list != null ? new StringReader(list) : withoutMark(new InputStreamReader(bytes, charset));
        return new RecordCursor(text, separator, padded, layout.firstLine() - 1, true);
    }

    private Reader withoutMark(Reader text) {
        try {
            if (new String(start, 0, Math.min(4, start.length), charset).startsWith("\uFEFF")) {
                text.read();
            }
            return text;
        } catch (IOException e) {
            throw TextFile.unreadable(source.name(), e);
        }
    }

    private InputStream counted(InputStream bytes) {
        return new FilterInputStream(bytes) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                bytesRead += Math.max(0, read);
                return read;
            }
        };
    }

    private void guessed(Setting setting, String answer) {
        if (!options.has(setting)) {
            findings.guess(setting, answer);
        }
    }
}
