package swlab.feature.csv;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Settles what a column of plain numbers means as times: by the unit that the file names, by their size, or by asking. */
final class TimeUnits {
    private static final Messages TEXT = Messages.of(TimeUnits.class);
    private static final String CALENDAR = "calendar";
    private static final Map<String, String> WORDS = Map.of(
            "s",
            "s|secs?|seconds?|sek|sekunden?",
            "ms",
            "ms|msecs?|millis|millise[ck]\\w*",
            "us",
            "[uµμ]s|[uµμ]secs?|micros|mi[ck]rose[ck]\\w*",
            "ns",
            "ns|nsecs?|nanos|nanose[ck]\\w*",
            "m",
            "m|mins?|minute[sn]?",
            "h",
            "h|hrs?|hours?|std|stunden?",
            "d",
            "d|days?|tage?",
            CALENDAR,
            "yrs?|years?|jahre?|months?|monate?|weeks?|wochen?");
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll}{2})(?=\\p{Lu})");
    private static final List<String> SINCE_1970 = List.of("s", "ms", "us", "ns");

    /** The years 1990 and 2100 in seconds since 1970. Such a number fits these years in one unit only. */
    private static final double EARLIEST = 6.3e8;

    private static final double LATEST = 4.1e9;

    private final Table table;
    private final String name;
    private final @Nullable String named;
    private final List<CsvRecord> rows;
    private final int column;

    TimeUnits(Table table, int column) {
        this.table = table;
        this.column = column;
        name = table.columns().get(column).name();
        named = Stream.concat(table.headings(column).stream(), Stream.of(name.length() > 1 ? name : ""))
                .flatMap(text -> Stream.ofNullable(unitIn(text)))
                .findFirst()
                .orElse(null);
        rows = table.sample().stream()
                .filter(line -> CellKind.of(line.cell(column)) == CellKind.NUMBER)
                .limit(50)
                .toList();
    }

    /** The unit in which a number is a time since 1970 between the years 1990 and 2100; null if there is none. */
    static @Nullable String since1970(double number) {
        return SINCE_1970.stream()
                .filter(unit -> seconds(number, unit) >= EARLIEST && seconds(number, unit) < LATEST)
                .findFirst()
                .orElse(null);
    }

    static long nanos(String unit) {
        return Durations.parse("1" + unit);
    }

    /** Whether the numbers are dates such as 20250314. */
    boolean areDates() {
        if (rows.isEmpty() || table.options().has(Setting.TIME_UNIT)) {
            return false;
        }
        return "ymd".equals(table.options().get(Setting.DATE_ORDER))
                ? Dates.isCompact(first())
                : (named == null || named.equals("d")) && first().length() != 10 && mostAreCompact();
    }

    /** The first time, roughly. */
    double size() {
        return rows.isEmpty() ? 0 : Math.abs(NumberParts.roughly(first()));
    }

    /** Returns the unit. A count window needs only the order of the times, so then the user is never asked. */
    String settle(boolean matters) {
        String unit = table.options().get(Setting.TIME_UNIT);
        if (unit == null && (!matters || rows.isEmpty())) {
            return Objects.requireNonNullElse(since1970(size()), size() < 1e17 ? "s" : "ns");
        }
        if (unit == null) {
            unit = fromFile();
            table.findings().guess(Setting.TIME_UNIT, unit);
        }
        return unit;
    }

    private String fromFile() {
        String bySize = since1970(size());
        boolean dateName = Column.key(name).matches(".*(date|datum).*");
        if (CALENDAR.equals(named)
                || (dateName && size() > 1800 && size() < 2100)
                || (named == null
                        && rows.stream().allMatch(row -> row.cell(column).matches("(19|20)\\d\\d(0[1-9]|1[0-2])")))) {
            throw new BadInput("", rows.get(0).number(), TEXT.get("calendarTimes", BadInput.quote(first())));
        }
        if (named != null) {
            return bySize == null || nanos(bySize) >= nanos(named) ? named : ask(List.of(bySize, named));
        }
        if (looksLikeClock()) {
            throw new ReadingQuestion(
                    Setting.TIME_UNIT,
                    rows.get(0).number(),
                    TEXT.get("clockDigits", BadInput.quote(first())),
                    List.of("s"));
        }
        if (first().matches("(19|20)\\d{8}") && mostAreCompact()) {
            throw new ReadingQuestion(
                    rows.get(0).number(),
                    TEXT.get("whichUnit", BadInput.quote(first())),
                    List.of(
                            new Answer(Setting.DATE_ORDER, "ymd", TEXT.get("answer.compact")),
                            new Answer(Setting.TIME_UNIT, "s", "")));
        }
        if (bySize != null || size() >= LATEST) {
            return bySize != null
                    ? bySize
                    : ask(SINCE_1970.stream()
                            .filter(unit -> seconds(size(), unit) < 10 * LATEST || unit.equals("ns"))
                            .toList());
        }
        // Spreadsheets count days from 1900, but these are also the seconds of a working day.
        if (size() >= 20_000 && size() < 60_000) {
            return dateName ? "d" : ask(List.of("d", "s"));
        }
        boolean otherUnit = Column.key(name).matches(".*[(\\[](?!utc|gmt|unix|epoch)\\p{L}+[)\\]]");
        return otherUnit || (dateName && size() < 1e8) ? ask(Setting.TIME_UNIT.choices()) : "s";
    }

    /** Whether the numbers may be times of day without colons: 0958 or 095958, or 95958 under the name hhmmss. */
    private boolean looksLikeClock() {
        List<String> cells = rows.stream().map(row -> row.cell(column)).toList();
        return Column.key(name).contains("hhmm")
                || (cells.stream().allMatch(cell -> cell.matches("[0-2]\\d([0-5]\\d){1,2}"))
                        && cells.stream().anyMatch(cell -> cell.matches("0[1-9].*")));
    }

    private String ask(List<String> units) {
        throw new ReadingQuestion(
                Setting.TIME_UNIT, rows.get(0).number(), TEXT.get("whichUnit", BadInput.quote(first())), units);
    }

    private String first() {
        return rows.get(0).cell(column);
    }

    private boolean mostAreCompact() {
        return Dates.isCompact(first())
                && rows.stream()
                                .filter(row -> !Dates.isCompact(row.cell(column)))
                                .count()
                        <= 1 + rows.size() / 10;
    }

    private static double seconds(double number, String unit) {
        return number * (double) nanos(unit) / 1e9;
    }

    /** A unit in brackets, else the first in the text: "day_time (s)" is in seconds, and so is "seconds of the day". */
    private static @Nullable String unitIn(String heading) {
        String bracketed = heading.replaceFirst(".*[(\\[](.*)[)\\]].*", "$1");
        return Stream.of(bracketed, heading)
                .map(text -> text.replaceAll("(?i)time.?of.?day", ""))
                .flatMap(WORD_BREAK::splitAsStream)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .flatMap(word -> WORDS.entrySet().stream().filter(unit -> word.matches(unit.getValue())))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }
}
