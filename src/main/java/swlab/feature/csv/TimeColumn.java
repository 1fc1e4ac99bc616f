package swlab.feature.csv;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Reads the times of one column, exactly to the nanosecond, and refuses one that goes backwards. */
final class TimeColumn {
    private static final Messages TEXT = Messages.of(TimeColumn.class);
    private static final long BILLION = Durations.SECOND;

    /** No window is longer, so a longer pause may be shortened to this. */
    private static final long LONGEST_STEP = 1L << 62;

    /** Times of different forms cannot be compared. */
    enum Form {
        NUMBER,
        CLOCK,
        LOCAL,
        INSTANT
    }

    private final Table table;
    private final TimeCells cells;
    private final IsoTime iso = new IsoTime();
    private final SameDay sameDay = new SameDay();
    private final List<String> orders = new ArrayList<>(Setting.DATE_ORDER.choices());
    private final @Nullable NumericTime numbers;
    private CharBuffer asWritten = CharBuffer.allocate(0);
    private CharSequence text = "";
    private @Nullable Form form;
    private long seconds;
    private long nanos;
    private long ticks;
    private long previousLine;

    TimeColumn(Table table, int column) {
        this.table = table;
        String order = table.options().get(Setting.DATE_ORDER);
        cells = new TimeCells(table, column);
        List<String> dates =
                table.sample().stream().map(line -> line.cell(cells.dateColumn)).toList();
        boolean compact = "ymd".equals(order) && dates.stream().limit(1).allMatch(Dates::isCompact);
        numbers = table.columns().get(column).kind() == Kind.NUMBER && !compact ? new NumericTime(table, column) : null;
        if (order != null) {
            orders.retainAll(List.of(order));
        } else if (numbers == null && dates.stream().limit(20).anyMatch(TimeColumn::dependsOnOrder)) {
            guessOrder(dates);
        }
    }

    void read(Records record) {
        cells.read(record);
        char[] chars = cells.chars;
        int from = cells.from;
        int to = cells.to;
        if (asWritten.array() != chars) {
            asWritten = CharBuffer.wrap(chars);
        }
        text = asWritten.limit(to).position(from);
        if (numbers != null) {
            numbers.read(record);
            text = Objects.requireNonNullElse(numbers.rewritten, text);
            advance(record, Form.NUMBER, numbers.seconds, numbers.nanos);
        } else if (iso.read(chars, from, to)) {
            advance(record, iso.hasOffset ? Form.INSTANT : Form.LOCAL, iso.seconds, iso.nanos);
        } else if (sameDay.read(chars, from, to)) {
            text = sameDay.text;
            advance(record, Form.LOCAL, sameDay.seconds, sameDay.nanos);
        } else {
            readDate(record);
        }
    }

    /** Nanoseconds since the first row. It may wrap round after 292 years; differences stay right. */
    long ticks() {
        return ticks;
    }

    /** Since 1970 for a date, and as written for a number. */
    double position() {
        return numbers == null ? seconds + nanos / 1e9 : (seconds + nanos / 1e9) * (1e9 / (double) numbers.unit);
    }

    /** ISO 8601 or a plain number; valid until the next row. */
    CharSequence text() {
        return text;
    }

    boolean hasCalendar() {
        return form == Form.LOCAL || form == Form.INSTANT;
    }

    boolean isNumeric() {
        return numbers != null;
    }

    private void readDate(Records record) {
        String cell = cells.toString();
        String spelled = Dates.spellOut(cell);
        if (orders.size() > 1 && dependsOnOrder(spelled)) {
            narrow(spelled);
            if (orders.size() > 1) {
                throw new ReadingQuestion(
                        Setting.DATE_ORDER, record.line(), TEXT.get("ambiguousDate", BadInput.quote(cell)), orders);
            }
            table.findings().guess(Setting.DATE_ORDER, orders.get(0));
        }
        Dates.Moment moment = Dates.read(spelled, orders.get(0));
        if (moment == null) {
            throw Dates.looksLike(cell)
                    ? new ReadingQuestion(
                            Setting.DATE_ORDER,
                            record.line(),
                            TEXT.get("otherOrder", BadInput.quote(cell), Setting.DATE_ORDER.describe(orders.get(0))),
                            Dates.orders(cell))
                    : unreadable(record, cell);
        }
        Form found = !moment.hasDate() ? Form.CLOCK : moment.hasOffset() ? Form.INSTANT : Form.LOCAL;
        // 24:00 falls on another day than its cell names.
        if (found == Form.LOCAL && !cell.contains("24:00")) {
            sameDay.remember(cell, moment.time().toLocalDate());
        }
        text = moment.iso();
        advance(record, found, moment.time().toEpochSecond(), moment.time().getNano());
    }

    private void advance(Records record, Form found, long newSeconds, long newNanos) {
        if (form != null) {
            long passed = newSeconds - seconds;
            if (found != form || passed < 0 || (passed == 0 && newNanos < nanos)) {
                String key = found != form ? "mixedTimes" : found == Form.CLOCK ? "clockBackwards" : "backwards";
                throw new BadInput("", record.line(), TEXT.get(key, BadInput.quote(cells.toString()), previousLine));
            }
            ticks += passed > LONGEST_STEP / BILLION ? LONGEST_STEP : passed * BILLION + newNanos - nanos;
        }
        form = found;
        seconds = newSeconds;
        nanos = newNanos;
        previousLine = record.line();
    }

    private void guessOrder(List<String> dates) {
        if (dates.stream().noneMatch(this::narrow)) {
            table.searchAhead(cells.dateColumn, this::narrow);
        }
        // Dates with dots are day first wherever they are used.
        if (orders.contains("dmy") && dates.stream().anyMatch(cell -> cell.matches("\\d\\d?\\.\\d\\d?\\..*"))) {
            orders.retainAll(List.of("dmy"));
        }
        if (orders.size() == 1) {
            table.findings().guess(Setting.DATE_ORDER, orders.get(0));
        }
    }

    /** Drops the orders that this cell rules out, and tells whether one is left. */
    private boolean narrow(String cell) {
        List<String> possible = Dates.orders(cell);
        if (!Collections.disjoint(orders, possible)) {
            orders.retainAll(possible);
        }
        return orders.size() == 1;
    }

    static BadInput unreadable(Records record, String cell) {
        return new BadInput("", record.line(), TEXT.get(cell.isEmpty() ? "noTime" : "notTime", BadInput.quote(cell)));
    }

    private static boolean dependsOnOrder(String cell) {
        return cell.length() > 5
                && !(Character.isDigit(cell.charAt(2)) && Character.isDigit(cell.charAt(1)))
                && cell.matches("(\\p{L}+,? )?\\d\\d?[-/.] ?\\d\\d?[-/.].*")
                && Dates.looksLike(cell);
    }
}
