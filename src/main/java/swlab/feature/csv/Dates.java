package swlab.feature.csv;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates and clock times in the forms that exports use. */
final class Dates {
    private static final String CLOCK =
            "(?<hour>\\d{1,4}):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,12}))?)?"
                    + "\\h?(?<half>[ap]m)?\\h?(?:uhr|(?<zone>z|[a-z]{3,4}))?"
                    + "(?:(?<offset>[+-]\\d\\d(?::?\\d\\d)?)(?: [a-z]{3,4}|\\[[\\w/+-]+])?|\\[utc])?";
    private static final Pattern FORM = Pattern.compile(
            "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
                    + "(?:(?<days>\\d{1,5}) days?,? |(?<a>\\d{1,4}|\\p{L}{3,9})(?<mark>[-/. ]|\\. )(?<b>\\d{1,4}|\\p{L}{3,9})"
                    + "(?:(?:[-/. ]|[,.] )(?<c>\\d{1,4}))?(?:$|[t_]|(?<=/\\d{4}):|,? {1,2}))?(?:" + CLOCK + ")?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPACT = Pattern.compile(
            "((?:1[89]|20)\\d\\d)(\\d\\d)(\\d\\d)(?:[T_ ]?(\\d\\d):?(\\d\\d)(?::?(\\d\\d))?([.,]\\d+)?(Z|[+-][\\d:]+)?)?");
    private static final Pattern QUARTER = Pattern.compile("(\\d{4})[- ]?Q([1-4])|Q([1-4])[-/ ](\\d{4})");
    private static final Pattern WEEK = Pattern.compile("\\d{4}-W(0[1-9]|[1-4]\\d|5[0-3])");
    private static final Pattern YEAR_LAST =
            Pattern.compile("\\p{L}{3} (\\p{L}{3}) {1,2}(\\d\\d?) (\\d\\d:.*) (\\d{4})");

    private static final List<String> MONTHS = List.of(
            "january januar",
            "february februar",
            "march märz mrz",
            "april",
            "may mai",
            "june juni",
            "july juli",
            "august",
            "september",
            "october oktober",
            "november",
            "december dezember");
    private static final int LAST_TWO_DIGIT_YEAR = 68;

    /**
     * Without an offset the time is given as if in UTC. Without a date it counts from 1 January 1970.
     *
     * @param doubtfulZone a name such as CST, which gives no offset by itself; otherwise empty
     */
    record ParsedTime(OffsetDateTime time, boolean hasOffset, boolean hasDate, boolean hasClock, String doubtfulZone) {
        ParsedTime at(ZoneOffset offset) {
            return new ParsedTime(time.withOffsetSameLocal(offset), true, hasDate, hasClock, "");
        }

        /** ISO 8601, except that the hours of an elapsed time go on past 23. */
        String iso() {
            if (!hasDate) {
                String clock = time.format(DateTimeFormatter.ISO_LOCAL_TIME);
                long days = time.toLocalDate().toEpochDay();
                return days == 0 ? clock : (days * 24 + time.getHour()) + clock.substring(2);
            }
            return time.format(
                    hasOffset
                            ? DateTimeFormatter.ISO_OFFSET_DATE_TIME
                            : hasClock ? DateTimeFormatter.ISO_LOCAL_DATE_TIME : DateTimeFormatter.ISO_LOCAL_DATE);
        }
    }

    private Dates() {}

    static boolean looksLike(String cell) {
        return !orders(cell).isEmpty();
    }

    /** Whether a plain number such as {@code 20250314} or {@code 20250314093000} could be a date. */
    static boolean isCompact(String cell) {
        return cell.matches("\\d{8}(\\d\\d){0,3}") && looksLike(cell);
    }

    /** Rewrites {@code 20250314T093000Z}, {@code 2025-Q1}, {@code 2025-W03} and {@code Fri Mar 14 09:30:00 2025} in the usual order, with marks. */
    static String spellOut(String cell) {
        Matcher compact = COMPACT.matcher(cell.length() == 10 && cell.matches("\\d+") ? cell + "00" : cell);
        if (compact.matches()) {
            return compact.replaceFirst(
                    compact.group(4) == null
                            ? "$1-$2-$3"
                            : compact.group(6) == null ? "$1-$2-$3T$4:$5$7$8" : "$1-$2-$3T$4:$5:$6$7$8");
        }
        Matcher quarter = QUARTER.matcher(cell);
        if (quarter.matches()) {
            int month = 3 * Integer.parseInt(quarter.replaceFirst("$2$3")) - 2;
            return quarter.replaceFirst("$1$4") + (month < 10 ? "-0" : "-") + month;
        }
        if (WEEK.matcher(cell).matches()) {
            // The fourth of January always lies in the first week.
            LocalDate first =
                    LocalDate.of(Integer.parseInt(cell, 0, 4, 10), 1, 4).with(DayOfWeek.MONDAY);
            return first.plusWeeks(Integer.parseInt(cell, 6, 8, 10) - 1L).toString();
        }
        Matcher yearLast = YEAR_LAST.matcher(cell);
        return yearLast.matches() ? yearLast.replaceFirst("$2 $1 $4 $3") : cell;
    }

    /** The date orders in which the cell is a real date. A cell that does not depend on the order has all three. */
    static List<String> orders(String cell) {
        return Setting.DATE_ORDER.choices().stream()
                .filter(order -> read(cell, order) != null)
                .toList();
    }

    static @Nullable ParsedTime read(String cell, String order) {
        Matcher form = FORM.matcher(spellOut(cell));
        if (cell.length() > 80 || !form.matches() || (form.group("a") == null && form.group("hour") == null)) {
            return null;
        }
        try {
            LocalDate date = form.group("a") == null ? LocalDate.ofEpochDay(number(form, "days")) : date(form, order);
            String zone = Objects.requireNonNullElse(form.group("zone"), "z").toLowerCase(Locale.ROOT);
            boolean doubtful =
                    form.group("offset") == null && !ZoneNames.meanings(zone).isEmpty();
            return new ParsedTime(
                    date.atStartOfDay().plus(clock(form)).atOffset(offset(form, zone)),
                    !doubtful && (form.group("offset") != null || form.group("zone") != null),
                    form.group("a") != null,
                    form.group("hour") != null,
                    doubtful ? zone : "");
        } catch (DateTimeException | NumberFormatException notReal) {
            return null;
        }
    }

    private static LocalDate date(Matcher form, String order) {
        String a = form.group("a");
        String b = form.group("b");
        String c = form.group("c");
        boolean yearFirst = a.length() == 4 && !isName(a);
        if (c == null) {
            if (!(yearFirst ? b.length() > 1 && !form.group("mark").equals(".") : isName(a) && b.length() == 4)) {
                throw new DateTimeException("neither a day nor a month");
            }
            return yearFirst ? date(a, b, "1") : date(b, a, "1");
        }
        if (yearFirst) {
            return date(a, b, c);
        }
        if (isName(a) || isName(b)) {
            return isName(a) ? date(c, a, b) : date(c, b, a);
        }
        if (form.group("mark").equals(" ") || (order.equals("ymd") && c.length() > 2)) {
            throw new DateTimeException("not a date");
        }
        return order.equals("dmy") ? date(c, b, a) : order.equals("mdy") ? date(c, a, b) : date(a, b, c);
    }

    private static LocalDate date(String year, String month, String day) {
        if (year.length() % 2 != 0) {
            throw new DateTimeException("not a year");
        }
        int number = Integer.parseInt(year);
        int century = year.length() == 4 ? 0 : number <= LAST_TWO_DIGIT_YEAR ? 2000 : 1900;
        return LocalDate.of(century + number, month(month), Integer.parseInt(day));
    }

    private static int month(String text) {
        String start = " " + text.toLowerCase(Locale.ROOT);
        for (int i = 0; isName(text) && i < MONTHS.size(); i++) {
            if ((" " + MONTHS.get(i)).contains(start)) {
                return i + 1;
            }
        }
        return Integer.parseInt(text);
    }

    /** The time since midnight. A day may end at 24:00, and a time without a date may run on. */
    private static Duration clock(Matcher form) {
        int hour = number(form, "hour");
        String half = form.group("half");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0);
        }
        String fraction = Objects.requireNonNullElse(form.group("fraction"), "") + "000000000";
        LocalTime rest = LocalTime.of(
                0, number(form, "minute"), number(form, "second"), Integer.parseInt(fraction.substring(0, 9)));
        Duration clock = Duration.ofHours(hour).plusNanos(rest.toNanoOfDay());
        boolean mayRunOn = form.group("a") == null && form.group("second") != null;
        if (!mayRunOn && clock.compareTo(Duration.ofDays(1)) > 0) {
            throw new DateTimeException("not a time of day");
        }
        return clock;
    }

    private static ZoneOffset offset(Matcher form, String zone) {
        if (!ZoneNames.CERTAIN.containsKey(zone) && ZoneNames.meanings(zone).isEmpty()) {
            throw new DateTimeException("not a known zone");
        }
        String offset = form.group("offset");
        return offset == null ? ZoneOffset.ofHours(ZoneNames.CERTAIN.getOrDefault(zone, 0)) : ZoneOffset.of(offset);
    }

    private static int number(Matcher form, String part) {
        return Integer.parseInt(Objects.requireNonNullElse(form.group(part), "0"));
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }
}
