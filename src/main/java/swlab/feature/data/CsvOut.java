package swlab.feature.data;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import swlab.engine.text.Spreadsheet;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;

/** Writes CSV cells. Numbers go straight into a byte buffer, because making strings of them would halve the speed. */
final class CsvOut {
    private static final int ROOM = 2_048;
    private static final int MILLION = 1_000_000;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private final double[] lastNumbers = new double[4];
    private final String[] lastDigits = new String[4];
    private int length;

    /** The number of cells written in the current row. */
    private int cells;

    CsvOut(OutputStream out) {
        this.out = out;
    }

    /** Writes the user's own text, with quotes if it needs them. */
    void text(String text) throws IOException {
        if (isPlain(text)) {
            plain(text);
            return;
        }
        StringWriter cell = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .bufferSize(0)
                .lineDelimiter(LineDelimiter.LF)
                .build(cell)) {
            writer.writeRecord(Spreadsheet.inert(text));
        }
        byte[] bytes = cell.toString().getBytes(StandardCharsets.UTF_8);
        startCell();
        if (bytes.length > ROOM / 2) {
            flush();
            out.write(bytes, 0, bytes.length - 1);
        } else {
            System.arraycopy(bytes, 0, buffer, length, bytes.length - 1);
            length += bytes.length - 1;
        }
    }

    /** Writes a time or a number. The text must be short and ASCII, and must need no quotes. */
    void plain(CharSequence text) throws IOException {
        startCell();
        if (text instanceof CharBuffer chars) {
            char[] array = chars.array();
            int from = chars.position();
            int count = chars.remaining();
            for (int i = 0; i < count; i++) {
                buffer[length + i] = (byte) array[from + i];
            }
            length += count;
        } else {
            append(text.toString());
        }
    }

    /** Writes the same text as {@link Digits#of(double)}. For a gap it writes an empty cell. */
    void number(double number) throws IOException {
        startCell();
        double size = Math.abs(number);
        long millionths = (long) (size * MILLION + 0.5);
        if (size >= 1e-3 && size < 1e9 && (double) millionths / MILLION == size) {
            appendMillionths(number < 0, millionths);
        } else if (size >= 1e-3 && size < 1e15) {
            appendShortest(number);
        } else if (size != 0 && (size < 1e-4 || size >= 1e16)) {
            append(NumberOutput.toString(number, true).replace(".0E", "E").replace('E', 'e'));
        } else if (!Gap.is(number)) {
            append(Digits.of(number));
        }
    }

    void endRow() {
        buffer[length++] = '\n';
        cells = 0;
    }

    void flush() throws IOException {
        out.write(buffer, 0, length);
        length = 0;
    }

    private void startCell() throws IOException {
        if (length > buffer.length - ROOM) {
            flush();
        }
        if (cells++ > 0) {
            buffer[length++] = ',';
        }
    }

    /** Most measurements have few decimals, and need no search for their shortest digits. */
    private void appendMillionths(boolean negative, long millionths) {
        if (negative) {
            buffer[length++] = '-';
        }
        length = NumberOutput.outputLong(millionths / MILLION, buffer, length);
        if (millionths % MILLION != 0) {
            // A leading 1 keeps the fraction's zeros, and the point then takes its place.
            int point = length;
            length = NumberOutput.outputLong(MILLION + millionths % MILLION, buffer, length);
            buffer[point] = '.';
            while (buffer[length - 1] == '0') {
                length--;
            }
        }
    }

    /** Jackson finds the digits. From ten million on it writes 1.2345E7, so the point is then moved to its place. */
    private void appendShortest(double number) {
        int point = length + (number < 0 ? 2 : 1);
        String text = shortest(number);
        append(text);
        if (Math.abs(number) >= 1e7) {
            int mark = text.indexOf('E');
            length -= text.length() - mark;
            for (int left = Integer.parseInt(text, mark + 1, text.length(), 10); left > 0; left--, point++) {
                buffer[point] = point + 1 < length ? buffer[point + 1] : (byte) '0';
            }
            buffer[point] = '.';
            length = point + 1 < length ? length : point;
        }
    }

    /** A minimum or maximum stays the same for many rows, so each column remembers its last digits. */
    private String shortest(double number) {
        int slot = cells & 3;
        if (lastNumbers[slot] != number) {
            lastNumbers[slot] = number;
            lastDigits[slot] = NumberOutput.toString(number, true);
        }
        return lastDigits[slot];
    }

    private static boolean isPlain(String text) {
        boolean plain = text.length() < ROOM / 2;
        for (int i = 0; plain && i < text.length(); i++) {
            char c = text.charAt(i);
            plain = c < 128 && (Character.isLetterOrDigit(c) || (i > 0 && "-_.:".indexOf(c) >= 0));
        }
        return plain;
    }

    @SuppressWarnings("deprecation") // The text is ASCII, and no other method copies it without a new array.
    private void append(String text) {
        text.getBytes(0, text.length(), buffer, length);
        length += text.length();
    }
}
