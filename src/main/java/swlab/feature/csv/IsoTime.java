package swlab.feature.csv;

import java.time.DateTimeException;
import java.time.LocalDate;

/** The fast path for {@code 2025-03-04T10:00:00.25+01:00} and its shorter forms. It holds the last time it read. */
final class IsoTime {
    long seconds;
    int nanos;
    boolean hasOffset;

    private int lastDate = -1;
    private long lastMidnight;

    /** Returns false for any other form, which {@link Dates} then reads. */
    boolean read(char[] text, int from, int to) {
        if (to - from < 10 || text[from + 4] != '-' || text[from + 7] != '-' || !readDate(text, from)) {
            return false;
        }
        seconds = lastMidnight;
        nanos = 0;
        hasOffset = false;
        return to - from == 10 || (to - from >= 19 && readClock(text, from + 10, to));
    }

    private boolean readDate(char[] text, int at) {
        int century = pair(text, at);
        int year = pair(text, at + 2);
        int month = pair(text, at + 5);
        int day = pair(text, at + 8);
        if ((century | year | month | day) < 0) {
            return false;
        }
        int date = ((century * 100 + year) * 100 + month) * 100 + day;
        if (date != lastDate) {
            try {
                lastMidnight = LocalDate.of(century * 100 + year, month, day).toEpochDay() * 86_400;
                lastDate = date;
            } catch (DateTimeException notReal) {
                return false;
            }
        }
        return true;
    }

    private boolean readClock(char[] text, int from, int to) {
        int hour = pair(text, from + 1);
        int minute = pair(text, from + 4);
        int second = pair(text, from + 7);
        boolean marks = (text[from] == 'T' || text[from] == ' ') && text[from + 3] == ':' && text[from + 6] == ':';
        if (!marks || (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59) {
            return false;
        }
        seconds += hour * 3600L + minute * 60L + second;
        int at = from + 9;
        if (at + 1 < to && text[at] == '.') {
            at++;
            for (int unit = 100_000_000; unit > 0 && at < to && isDigit(text[at]); unit /= 10) {
                nanos += (text[at++] - '0') * unit;
            }
        }
        hasOffset = at < to;
        return !hasOffset || (to - at == 1 && text[at] == 'Z') || (to - at == 6 && readOffset(text, at));
    }

    private boolean readOffset(char[] text, int at) {
        int hours = pair(text, at + 1);
        int minutes = pair(text, at + 4);
        seconds -= (text[at] == '-' ? -60L : 60L) * (hours * 60L + minutes);
        return (text[at] == '+' || text[at] == '-')
                && text[at + 3] == ':'
                && (hours | minutes) >= 0
                && hours < 18
                && minutes < 60;
    }

    private static int pair(char[] text, int at) {
        return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + text[at + 1] - '0' : -1;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
