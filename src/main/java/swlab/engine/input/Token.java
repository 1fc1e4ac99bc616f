package swlab.engine.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Value;

/**
 * One item of a push as it was typed: a value, a range such as {@code 1..10}, or a quoted word, with an optional time
 * after {@code @}. It stays text so that a change of number type reads it afresh.
 */
public record Token(String text, boolean quoted, String time) {
    private static final Pattern RANGE = Pattern.compile("([+-]?\\d{1,15})(?:\\.{2,3}|…)([+-]?\\d{1,15})");

    /** The whole numbers from first to last, in either direction. */
    public record Range(long first, long last) {
        public long count() {
            return Math.abs(last - first) + 1;
        }

        public long get(long index) {
            return first <= last ? first + index : first - index;
        }
    }

    public static Token of(String text) {
        return new Token(text, false, "");
    }

    public static Token of(Value value) {
        return new Token(value.text(), value instanceof Value.Word, "");
    }

    public @Nullable Range range() {
        if (quoted || !(text.contains("..") || text.contains("…"))) {
            return null;
        }
        Matcher range = RANGE.matcher(Numbers.plainMinus(text));
        return range.matches() ? new Range(Long.parseLong(range.group(1)), Long.parseLong(range.group(2))) : null;
    }

    /** How many values it stands for. */
    public long count() {
        Range range = range();
        return range == null ? 1 : range.count();
    }

    /** As a scenario writes it. */
    public String written() {
        String value = quoted ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : text;
        return time.isEmpty() ? value : value + "@" + time;
    }
}
