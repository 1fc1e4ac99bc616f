package swlab.value;

import java.util.BitSet;
import java.util.regex.Pattern;

/** Leaves part of a text out, but not part of a number in it: the 3 of 43 would read as a value of its own. */
public final class Cut {
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.]*(e[+-]?\\d+)?");

    private Cut() {}

    /** At most so many characters from the start, then an ellipsis. */
    public static String end(String text, int characters) {
        // A longer text may be huge, and only whether a number goes on matters.
        String near = text.substring(0, Math.min(text.length(), characters + 3));
        return text.substring(0, headEnd(near, numbers(near), Math.min(characters, near.length()))) + "…";
    }

    /** Keeps both ends, since a list ends with its newest value. A lone number keeps its first digits and its exponent. */
    public static String middle(String text, int characters) {
        return middle(text, characters, NUMBER.matcher(text).matches() ? new BitSet() : numbers(text));
    }

    /** The same for a text whose digits are only characters. */
    public static String middleOfWord(String text, int characters) {
        return middle(text, characters, new BitSet());
    }

    private static String middle(String text, int characters, BitSet numbers) {
        if (text.length() <= characters) {
            return text;
        }
        int room = Math.max(0, characters - 1);
        int tail = text.length() - tailStart(text, numbers, text.length() - room / 2);
        int head = headEnd(text, numbers, room - tail);
        return text.substring(0, head) + "…" + text.substring(tailStart(text, numbers, text.length() - room + head));
    }

    private static BitSet numbers(String text) {
        BitSet numbers = new BitSet();
        NUMBER.matcher(text).results().forEach(number -> numbers.set(number.start(), number.end()));
        return numbers;
    }

    private static int headEnd(String text, BitSet numbers, int latest) {
        int end = numbers.previousClearBit(latest - 1) + 1;
        return end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? headEnd(text, numbers, end - 1) : end;
    }

    private static int tailStart(String text, BitSet numbers, int earliest) {
        int start = numbers.nextClearBit(earliest);
        return start < text.length() && Character.isLowSurrogate(text.charAt(start))
                ? tailStart(text, numbers, start + 1)
                : start;
    }
}
