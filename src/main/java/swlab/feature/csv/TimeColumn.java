package swlab.feature.csv;

import java.nio.CharBuffer;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Reads the times of one column, exactly to the nanosecond. It holds the last time it read. */
final class TimeColumn {
    private static final Messages TEXT = Messages.of(TimeColumn.class);

    /** Times of different forms cannot be compared. */
    enum Form {
        NUMBER,
        CLOCK,
        LOCAL,
        /** With a zone name that has several meanings. */
        NAMED,
        INSTANT
    }

    /** The seconds since 1970. A time without an offset is taken to be in UTC. */
    long seconds;

    long nanos;

    private final Table table;
    private final TimeCells cells;
    private final IsoTime iso = new IsoTime();
    private final SameDayTime sameDay = new SameDayTime();
    private final List<String> orders = new ArrayList<>(Setting.DATE_ORDER.choices());
    private final @Nullable NumericTime numbers;
    private CharBuffer asWritten = CharBuffer.allocate(0);
    private CharSequence text = "";
    private @Nullable Form form;
    private final Map<String, Optional<ZoneOffset>> zoneNames = new HashMap<>();
    private final int column;
    private String doubtfulZone = "";
    private boolean hasClock;
    private long previousLine;

    /** The unit of plain numbers matters only to a window by duration. */
    TimeColumn(Table table, int column, boolean byDuration) {
        this.column = column;
        this.table = table;
        String order = table.options().get(Setting.DATE_ORDER);
        cells = new TimeCells(table, column);
        List<String> dates =
                table.sample().stream().map(line -> line.cell(cells.dateColumn)).toList();
        TimeUnits units = table.columns().get(column).kind() == CellKind.NUMBER ? new TimeUnits(table, column) : null;
        numbers = units == null || units.areDates()
                ? null
                : new NumericTime(table, column, units.settle(byDuration), units.size());
        if (order != null) {
            orders.retainAll(List.of(order));
        } else if (numbers == null && dates.stream().limit(20).anyMatch(TimeColumn::dependsOnOrder)) {
            guessOrder(dates);
        }
    }

    void read(RecordCursor record) {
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
            hasClock = to - from > 10;
            advance(record, iso.hasOffset ? Form.INSTANT : Form.LOCAL, iso.seconds, iso.nanos);
        } else if (sameDay.read(chars, from, to)) {
            text = sameDay.text;
            hasClock = true;
            advance(record, Form.LOCAL, sameDay.seconds, sameDay.nanos);
        } else {
            readDate(record);
        }
    }

    /** The time as the file has it. */
    String cell() {
        return cells.toString();
    }

    List<String> dateOrders() {
        return orders;
    }

    double unitsPerSecond() {
        return numbers == null || numbers.since1970 ? 1 : 1e9 / (double) numbers.unit;
    }

    /** Returns the time as ISO 8601 or as a plain number. The text is valid until the next row. */
    CharSequence text() {
        return text;
    }

    boolean hasDates() {
        return numbers == null || numbers.since1970;
    }

    /** Whether the times are turned into UTC, because they have an offset or the user has named their zone. */
    boolean isConverted() {
        return form == Form.INSTANT || (isWallClock() && table.options().has(Setting.ZONE));
    }

    boolean isClockOnly() {
        return form == Form.CLOCK;
    }

    /** Whether a time zone applies to this time. It does not apply to a date alone, so that every day has 24 hours. */
    boolean isWallClock() {
        return form == Form.LOCAL && hasClock;
    }

    private void readDate(RecordCursor record) {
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
        Dates.ParsedTime moment = Dates.read(spelled, orders.get(0));
        if (moment == null) {
            if (!Dates.looksLike(cell)) {
                throw unreadable(record, cell);
            }
            String reason = TEXT.get("otherOrder", BadInput.quote(cell), Setting.DATE_ORDER.describe(orders.get(0)));
            // An order that other rows have settled cannot be changed to suit this one.
            throw table.options().has(Setting.DATE_ORDER)
                    ? new ReadingQuestion(Setting.DATE_ORDER, record.line(), reason, Dates.orders(cell))
                    : new BadInput(reason);
        }
        moment = withZoneSettled(moment);
        String zone = moment.doubtfulZone();
        Form found = !moment.hasDate()
                ? Form.CLOCK
                : moment.hasOffset() ? Form.INSTANT : zone.isEmpty() ? Form.LOCAL : Form.NAMED;
        if (found == Form.NAMED && !zone.equals(doubtfulZone)) {
            if (form == Form.NAMED) {
                throw new BadInput(TEXT.get("mixedTimes", BadInput.quote(cell), previousLine));
            }
            doubtfulZone = zone;
        }
        hasClock = moment.hasClock();
        // 24:00 falls on another day than its cell names.
        if (found == Form.LOCAL && !cell.contains("24:00")) {
            sameDay.remember(cell, moment.time().toLocalDate());
        }
        text = moment.iso();
        advance(record, found, moment.time().toEpochSecond(), moment.time().getNano());
    }

    private Dates.ParsedTime withZoneSettled(Dates.ParsedTime moment) {
        return moment.doubtfulZone().isEmpty()
                ? moment
                : zoneNames
                        .computeIfAbsent(
                                moment.doubtfulZone(),
                                name -> Optional.ofNullable(
                                        ZoneNames.settle(name, moment.time().getYear(), table, column)))
                        .map(moment::at)
                        .orElse(moment);
    }

    private void advance(RecordCursor record, Form found, long newSeconds, long newNanos) {
        if (form != null && found != form) {
            // The meaning of a name such as CST matters only beside times of another zone.
            if (EnumSet.of(form, found).equals(EnumSet.of(Form.NAMED, Form.INSTANT))) {
                throw new ReadingQuestion(
                        Setting.ZONE,
                        record.line(),
                        TEXT.get("whichName", doubtfulZone.toUpperCase(Locale.ROOT)),
                        ZoneNames.meanings(doubtfulZone).stream()
                                .map(ZoneNames.Meaning::zone)
                                .toList());
            }
            throw new BadInput(TEXT.get("mixedTimes", BadInput.quote(cell()), previousLine));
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

    /** Drops the date orders that this cell rules out, and returns whether exactly one is left. */
    private boolean narrow(String cell) {
        List<String> possible = Dates.orders(cell);
        if (!Collections.disjoint(orders, possible)) {
            orders.retainAll(possible);
        }
        return orders.size() == 1;
    }

    static BadInput unreadable(RecordCursor record, String cell) {
        return new BadInput("", record.line(), TEXT.get(cell.isEmpty() ? "noTime" : "notTime", BadInput.quote(cell)));
    }

    private static boolean dependsOnOrder(String cell) {
        return cell.length() > 5
                && !(Character.isDigit(cell.charAt(2)) && Character.isDigit(cell.charAt(1)))
                && cell.matches("(\\p{L}+,? )?\\d\\d?[-/.] ?\\d\\d?[-/.].*")
                && Dates.looksLike(cell);
    }
}
