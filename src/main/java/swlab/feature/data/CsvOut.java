package swlab.feature.data;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.LongStream;
import swlab.engine.text.Spreadsheet;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;

/** Writes CSV cells. Numbers go straight into a byte buffer, because making strings of them would halve the speed. */
final class CsvOut {
    private static final int ROOM = 2_048;
    private static final long[] TENS =
            LongStream.iterate(1, ten -> 10 * ten).limit(19).toArray();
    private static final int FEW_DECIMALS = 6;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int length;
    private boolean rowStarted;

    CsvOut(OutputStream out) {
        this.out = out;
    }

    /** The user's own text.  */
    void text(String text) throws IOException {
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

    /** A time or a number: short, ASCII, and in need of no quotes. */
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

    /** The same text as {@link Digits#of(double)}, and nothing for a gap. */
    void number(double number) throws IOException {
        startCell();
        double size = Math.abs(number);
        if (size >= 1e-3 && size < 1e15) {
            if (number < 0) {
                buffer[length++] = '-';
            }
            appendShortest(size);
        } else if (size != 0 && (size < 1e-4 || size >= 1e16)) {
            append(NumberOutput.toString(number, true).replace(".0E", "E").replace('E', 'e'));
        } else if (!Gap.is(number)) {
            append(Digits.of(number));
        }
    }

    void endRow() {
        buffer[length++] = '\n';
        rowStarted = false;
    }

    void flush() throws IOException {
        out.write(buffer, 0, length);
        length = 0;
    }

    private void startCell() throws IOException {
        if (length > buffer.length - ROOM) {
            flush();
        }
        if (rowStarted) {
            buffer[length++] = ',';
        }
        rowStarted = true;
    }

    /** At most one decimal of up to 15 digits reads back as a given double, so only longer ones are tried in turn. */
    private void appendShortest(double size) {
        int wholeDigits = 1 + (((Math.getExponent(size) + 1) * 1233) >> 12);
        int safe = Math.max(0, 15 - wholeDigits);
        if (safe > FEW_DECIMALS && appendRounded(size, FEW_DECIMALS)) {
            return;
        }
        for (int decimals = safe; decimals < TENS.length; decimals++) {
            if (appendRounded(size, decimals)) {
                return;
            }
        }
        append(NumberOutput.toString(size, true));
    }

    /** Writes the nearest number with so many decimals, if it is within half an ulp. All in exact 128-bit integers. */
    private boolean appendRounded(double size, int decimals) {
        long significand = (Double.doubleToRawLongBits(size) & ((1L << 52) - 1)) | (1L << 52);
        int shift = 52 - Math.getExponent(size);
        long scale = TENS[decimals];
        long low = significand * scale;
        long below = low & ((1L << shift) - 1);
        long above = (1L << shift) - below;
        if (2 * Math.min(below, above) >= scale) {
            return false;
        }
        long digits = (Math.multiplyHigh(significand, scale) << (64 - shift)) | (low >>> shift);
        digits += below == above ? digits & 1 : below > above ? 1 : 0;
        long whole = (long) size;
        long fraction = digits - whole * scale;
        length = NumberOutput.outputLong(whole, buffer, length);
        if (fraction != 0) {
            // A leading 1 keeps the fraction's zeros, and the point then takes its place.
            int point = length;
            length = NumberOutput.outputLong(fraction + scale, buffer, length);
            buffer[point] = '.';
            while (buffer[length - 1] == '0') {
                length--;
            }
        }
        return true;
    }

    private void append(String text) {
        for (int i = 0; i < text.length(); i++) {
            buffer[length + i] = (byte) text.charAt(i);
        }
        length += text.length();
    }
}
