package swlab.shell.ui.data;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.picture.chart.Axis;
import swlab.engine.value.Digits;
import swlab.feature.csv.Column;
import swlab.feature.data.Dataset;

/** Writes the times of rows for the table and the chart. Times that had an offset are shown in UTC. */
final class TimeLabels {
    private static final double MINUTE = 60;
    private static final double HOUR = 60 * MINUTE;
    private static final double DAY = 24 * HOUR;
    private static final double YEAR = 365.2425 * DAY;

    private TimeLabels() {}

    /** Without the mark, times that were moved to UTC would seem to have been misread. */
    static String title(Dataset data, Column time) {
        return time.title() + (data.isInUtc() ? " (UTC)" : "");
    }

    static String of(Dataset data, int row) {
        if (!data.isDated()) {
            return Digits.rounded(data.time(row), 15);
        }
        if (!data.hasCalendar()) {
            return clock(data.time(row), ":mm:ss") + fraction(data.time(row));
        }
        boolean days = data.time(0) % DAY == 0
                && data.time(row) % DAY == 0
                && data.time(Math.min(1, data.size() - 1)) % DAY == 0;
        return (days ? format("uuuu-MM-dd", data.time(row)) : format("uuuu-MM-dd HH:mm:ss", data.time(row)))
                + fraction(data.time(row));
    }

    static Axis axis(Dataset data, AxisRange span, String title) {
        if (span.width() > 3 * YEAR && data.hasCalendar()) {
            return calendar(span, title, ChronoUnit.YEARS, "uuuu");
        }
        if (span.width() > 100 * DAY && data.hasCalendar()) {
            return calendar(span, title, ChronoUnit.MONTHS, "uuuu-MM");
        }
        String day = span.width() > 2 * DAY || !data.hasCalendar()
                ? ""
                : format(", uuuu-MM-dd", Math.max(span.low(), data.time(0)));
        return Axis.linear(title + day)
                .steps(
                        0.001,
                        0.01,
                        0.1,
                        0.5,
                        1,
                        2,
                        5,
                        15,
                        30,
                        MINUTE,
                        2 * MINUTE,
                        5 * MINUTE,
                        15 * MINUTE,
                        30 * MINUTE,
                        HOUR,
                        3 * HOUR,
                        6 * HOUR,
                        12 * HOUR,
                        DAY,
                        2 * DAY,
                        7 * DAY,
                        14 * DAY,
                        28 * DAY,
                        112 * DAY)
                .labels(x -> tick(data, x, span.width() > 12 * MINUTE ? ":mm" : ":mm:ss") + fraction(x));
    }

    private static String tick(Dataset data, double x, String afterHours) {
        if (!data.hasCalendar()) {
            return clock(x, afterHours);
        }
        return format(x % DAY == 0 ? "uuuu-MM-dd" : "HH" + afterHours, x);
    }

    private static Axis calendar(AxisRange span, String title, ChronoUnit unit, String pattern) {
        double years = span.width() / YEAR;
        int every = IntStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500)
                .filter(step -> years / step <= 12)
                .findFirst()
                .orElse(2_000);
        LocalDate first = LocalDate.of(Math.floorDiv(time(span.low()).getYear(), every) * every, 1, 1);
        double[] ticks = Stream.iterate(first, date -> date.plus(every, unit))
                .mapToDouble(date -> (double) date.toEpochDay() * DAY)
                .takeWhile(x -> x <= span.high())
                .toArray();
        return Axis.linear(title).ticks(ticks).labels(x -> format(pattern, x));
    }

    /** For times without a date, whose hours go on past 23. */
    private static String clock(double seconds, String afterHours) {
        return String.format(Locale.ROOT, "%02d", micros(seconds) / 3_600_000_000L) + format(afterHours, seconds);
    }

    private static String format(String pattern, double seconds) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(time(seconds));
    }

    private static LocalDateTime time(double seconds) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(micros(seconds), 1_000_000), 0, ZoneOffset.UTC);
    }

    private static String fraction(double seconds) {
        int micros = Math.floorMod(micros(seconds), 1_000_000);
        return micros == 0
                ? ""
                : BigDecimal.valueOf(micros, 6)
                        .stripTrailingZeros()
                        .toPlainString()
                        .substring(1);
    }

    private static long micros(double seconds) {
        return Math.round(seconds * 1e6);
    }
}
