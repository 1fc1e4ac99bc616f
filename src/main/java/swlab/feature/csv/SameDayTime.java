package swlab.feature.csv;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The fast path for local times that are not ISO, such as {@code 14.03.2025 9:30}. Once {@link Dates} has read one cell
 * of a day, the others need only their clock read. It holds the last time it read.
 */
final class SameDayTime {
    private static final Pattern DAY = Pattern.compile("([^:]*[ T])\\d\\d?:.*");

    long seconds;
    int nanos;

    /** The time as ISO 8601. */
    final StringBuilder text = new StringBuilder();

    private char[] day = {};
    private long midnight;
    private int dateLength;
    private int at;

    void remember(String cell, LocalDate date) {
        Matcher written = DAY.matcher(cell);
        day = written.matches() ? written.group(1).toCharArray() : new char[0];
        midnight = date.toEpochDay() * 86_400;
        text.setLength(0);
        dateLength = text.append(date).length();
    }

    /** Returns false if the cell is of another day, or if its clock time has a form that is not known here. */
    boolean read(char[] chars, int from, int to) {
        at = from + day.length;
        if (day.length == 0 || at >= to || !Arrays.equals(chars, from, at, day, 0, day.length)) {
            return false;
        }
        int hour = digits(chars, to, at + 1 < to && chars[at + 1] == ':' ? 1 : 2);
        int minute = skip(chars, to, ':') ? digits(chars, to, 2) : -1;
        boolean hasSeconds = skip(chars, to, ':');
        int second = hasSeconds ? digits(chars, to, 2) : 0;
        int millis = hasSeconds && (skip(chars, to, '.') || skip(chars, to, ',')) ? digits(chars, to, 3) : 0;
        if (to - at == 3 && chars[at] == ' ' && chars[at + 2] == 'M' && hour >= 0 && hour <= 12) {
            hour = chars[at + 1] == 'A' ? hour % 12 : chars[at + 1] == 'P' ? hour % 12 + 12 : -1;
            at = to;
        }
        if (at < to || (hour | minute | second | millis) < 0 || hour > 23 || minute > 59 || second > 59) {
            return false;
        }
        seconds = midnight + hour * 3600L + minute * 60L + second;
        nanos = millis * 1_000_000;
        text.setLength(dateLength);
        write('T', hour);
        write(':', minute);
        write(':', second);
        for (int place = 100; millis > 0; millis %= place, place /= 10) {
            text.append(place == 100 ? "." : "").append(millis / place);
        }
        return true;
    }

    private void write(char before, int pair) {
        text.append(before).append((char) ('0' + pair / 10)).append((char) ('0' + pair % 10));
    }

    private boolean skip(char[] chars, int to, char mark) {
        boolean found = at < to && chars[at] == mark;
        at += found ? 1 : 0;
        return found;
    }

    /** Reads a number of exactly so many digits. Returns -1 if they are not there. */
    private int digits(char[] chars, int to, int count) {
        int number = 0;
        for (int i = 0; i < count; i++, at++) {
            if (at >= to || chars[at] < '0' || chars[at] > '9') {
                return -1;
            }
            number = number * 10 + chars[at] - '0';
        }
        return number;
    }
}
