package swlab.feature.csv;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;

/** Reads plain numbers as times, exactly to the nanosecond. It holds the last time it read. */
final class NumericTime {
    private static final Messages TEXT = Messages.of(NumericTime.class);
    private static final long BILLION = Durations.SECOND;

    /** Whether the times count from 1970. If so, their size shows when the unit changes. */
    final boolean since1970;

    /** The unit of the numbers, in nanoseconds. */
    long unit;

    long seconds;
    long nanos;

    /** The number with a decimal point and no other marks; null if it was written so. */
    @Nullable
    String rewritten;

    private final Table table;
    private final int column;
    private final NumberColumn reader;
    private int wholeDigits;

    NumericTime(Table table, int column, String firstUnit, double firstSize) {
        this.table = table;
        this.column = column;
        reader = new NumberColumn(table, column);
        unit = TimeUnits.nanos(firstUnit);
        since1970 = firstUnit.equals(TimeUnits.since1970(firstSize));
    }

    void read(RecordCursor record) {
        if (since1970 && !keepsSize(record)) {
            String found = TimeUnits.since1970(NumberParts.roughly(record.cell(column)));
            if (found != null && TimeUnits.nanos(found) != unit) {
                unit = TimeUnits.nanos(found);
                table.findings().remark(Remark.UNIT_CHANGE, record.line(), record.cell(column));
            }
        }
        rewritten = null;
        int from = record.start(column);
        int length = record.end(column) - from;
        // Nanoseconds since 1970 have 19 digits. A number that is too large for a long turns negative here.
        long whole = length > 0 && length <= (unit > BILLION ? 12 : unit == 1 ? 19 : 18) ? 0 : -1;
        for (int i = 0; i < length && whole >= 0; i++) {
            int digit = record.chars()[from + i] - '0';
            whole = digit >= 0 && digit <= 9 ? whole * 10 + digit : -1;
        }
        if (whole >= 0 && unit >= BILLION) {
            set(whole * (unit / BILLION), 0);
        } else if (whole >= 0) {
            set(whole / (BILLION / unit), whole % (BILLION / unit) * unit);
        } else if (unit != BILLION || !reader.usesPoint() || !readSeconds(record)) {
            readFraction(record);
        }
    }

    /** Whether the cell has as many whole digits as the last one, which is too little change for another unit. */
    private boolean keepsSize(RecordCursor record) {
        int before = wholeDigits;
        int from = record.start(column);
        int at = from;
        while (at < record.end(column) && record.chars()[at] >= '0' && record.chars()[at] <= '9') {
            at++;
        }
        wholeDigits = at - from;
        return wholeDigits == before && wholeDigits > 3;
    }

    /** The fast path for seconds such as {@code 1741773600.25}. */
    private boolean readSeconds(RecordCursor record) {
        long whole = 0;
        long fraction = 0;
        long place = 0;
        int length = record.end(column) - record.start(column);
        for (int i = 0; i < length; i++) {
            char c = record.chars()[record.start(column) + i];
            if (c == '.' && place == 0 && i > 0) {
                place = BILLION;
            } else if (c < '0' || c > '9' || place == 1 || whole > BILLION * BILLION / 100) {
                return false;
            } else if (place == 0) {
                whole = whole * 10 + (c - '0');
            } else {
                place /= 10;
                fraction += (c - '0') * place;
            }
        }
        if (place > 0) {
            set(whole, fraction);
        }
        return place > 0;
    }

    private void readFraction(RecordCursor record) {
        String cell = record.cell(column);
        double rough;
        try {
            rough = reader.read(record);
        } catch (ReadingQuestion question) {
            throw question.setting() == Setting.MISSING ? TimeColumn.unreadable(record, cell) : question;
        }
        if (!(Math.abs(rough) * (double) unit < 1e27)) {
            throw Math.abs(rough) < 1e21 && unit >= BILLION
                    ? new ReadingQuestion(
                            Setting.TIME_UNIT,
                            record.line(),
                            TEXT.get("hugeTime", BadInput.quote(cell)),
                            List.of("ns", "us"))
                    : TimeColumn.unreadable(record, cell);
        }
        String plain = reader.plainText(record);
        // Decimal arithmetic, because 0.3 − 0.1 in doubles is not 0.2 and would move the window's edge.
        BigDecimal exact =
                new BigDecimal(plain).multiply(BigDecimal.valueOf(unit, 9)).setScale(9, RoundingMode.HALF_EVEN);
        BigDecimal whole = exact.setScale(0, RoundingMode.FLOOR);
        rewritten = plain.equals(cell) ? null : plain;
        set(whole.longValue(), exact.subtract(whole).movePointRight(9).longValue());
    }

    private void set(long newSeconds, long newNanos) {
        seconds = newSeconds;
        nanos = newNanos;
    }
}
