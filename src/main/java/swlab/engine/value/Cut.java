package swlab.engine.value;

import java.util.BitSet;
import java.util.regex.Pattern;

/**
 * Shortens texts with an ellipsis. It never cuts inside a number, because the 3 of 43 would read as a value of its own.
 */
public final class Cut {
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.]*(e[+-]?\\d+)?");

    private Cut() {}

    /** At most so many characters from the start, then an ellipsis. */
    public static String end(String text, int characters) {
        // The text may be huge, and a few more characters are enough to see whether a number goes on.
        String near = text.substring(0, Math.min(text.length(), characters + 3));
        return text.substring(0, headEnd(near, numbers(near), Math.min(characters, near.length()))) + "…";
    }

    /** Keeps both ends, since a list ends with its newest value. A lone number keeps its first digits and its exponent. */
    public static String middle(String text, int characters) {
        if (text.length() <= characters) {
            return text;
        }
        if (NUMBER.matcher(text).matches()) {
            return middleOfWord(text, characters);
        }
        // Whole items are left out if possible, because the start of one sum and the end of another would read as one
        // sum.
        String items = middle(text, characters, items(text));
        return items.equals("…") ? middle(text, characters, numbers(text)) : items;
    }

    /** Leaves out the middle of a word. Its digits are no number, so the cut may fall between them. */
    public static String middleOfWord(String text, int characters) {
        return text.length() <= characters ? text : middle(text, characters, new BitSet());
    }

    private static String middle(String text, int characters, BitSet whole) {
        int room = Math.max(0, characters - 1);
        int last = text.length() - 1 - whole.previousClearBit(text.length() - 1);
        int share = last < room ? Math.max(room / 2, last + 1) : room / 2;
        int tail = text.length() - tailStart(text, whole, text.length() - share);
        int head = headEnd(text, whole, room - tail);
        return text.substring(0, head) + "…" + text.substring(tailStart(text, whole, text.length() - room + head));
    }

    /** Marks every character except the separators that stand outside brackets. */
    private static BitSet items(String text) {
        BitSet items = new BitSet();
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
            items.set(i, depth > 0 || !(text.startsWith(", ", i) || text.startsWith(", ", i - 1)));
        }
        return items;
    }

    private static BitSet numbers(String text) {
        BitSet numbers = new BitSet();
        NUMBER.matcher(text).results().forEach(number -> numbers.set(number.start(), number.end()));
        return numbers;
    }

    private static int headEnd(String text, BitSet whole, int latest) {
        int end = whole.previousClearBit(latest - 1) + 1;
        return end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? headEnd(text, whole, end - 1) : end;
    }

    private static int tailStart(String text, BitSet whole, int earliest) {
        int start = whole.nextClearBit(earliest);
        return start < text.length() && Character.isLowSurrogate(text.charAt(start))
                ? tailStart(text, whole, start + 1)
                : start;
    }
}
