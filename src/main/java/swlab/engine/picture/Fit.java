package swlab.engine.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import swlab.engine.value.Cut;
import swlab.engine.value.Digits;

/**
 * A text and a size at which it fits its place. A text that would become too small is rounded, or as a last resort cut.
 */
public record Fit(String text, double size) {
    public static final double SMALLEST = 11;

    /** Below this share of the wanted size, a shorter text reads better than a smaller one. */
    private static final double COMFORTABLE = 0.66;

    private static final double ALWAYS_COMFORTABLE = 15;

    private static final int LONGEST = 400;

    /** Rounding 0.9000000000000001 would make it look like 0.9, so its run of zeros or nines is shortened instead. */
    private static final Pattern NEARLY_ROUND = Pattern.compile("(\\.\\d+?)([09])\\2{4,}(\\d+)");

    private static final Pattern ONE_NUMBER = Pattern.compile("[-\\d.e]+");

    /**
     * Takes the first of the texts that fits, and shortens the last if none does. The text is empty if not even an
     * ellipsis fits.
     */
    public static Fit of(Rect within, Pen pen, String... texts) {
        return of(within, pen, SMALLEST, false, texts);
    }

    /**
     * A text is shortened rather than made smaller than the least size. If the texts are words, the last loses its
     * middle instead of being rounded.
     */
    static Fit of(Rect within, Pen pen, double least, boolean words, String... texts) {
        double largest = Math.min(Math.max(least, pen.size()), within.height());
        if (largest < SMALLEST) {
            return new Fit("", SMALLEST);
        }
        String last = texts[texts.length - 1];
        last = last.length() > LONGEST ? last.substring(0, LONGEST) + "…" : last;
        double comfortable = Math.max(Math.min(least, largest), Math.min(ALWAYS_COMFORTABLE, largest * COMFORTABLE));
        for (int i = 0; i < texts.length; i++) {
            String text = i == texts.length - 1 ? last : texts[i];
            double size = Math.min(largest, within.width() / pen.face().width(text, 1));
            // Seen from nearby, a short text is better small than rounded.
            boolean mayShrink = i == texts.length - 1 && text.length() <= 8 && least == SMALLEST;
            if (size >= (mayShrink ? SMALLEST : comfortable)) {
                return new Fit(text, size);
            }
        }
        if (words) {
            return withoutMiddle(texts[texts.length - 1], pen.sized(comfortable), within.width());
        }
        return shortened(last, pen.face(), within.width(), largest, comfortable);
    }

    /** Rounds the numbers in a text to as many digits as fit, and cuts the text if that is not enough. */
    private static Fit shortened(String text, Face face, double width, double largest, double comfortable) {
        if (face.isMono() && NEARLY_ROUND.matcher(text).find()) {
            for (String kept : new String[] {"$1$2$2$2…$3", "$1$2…$3", "$1…$3"}) {
                String shorter = NEARLY_ROUND.matcher(text).replaceAll(kept);
                double size = Math.min(largest, width / face.width(shorter, 1));
                if (size >= (kept.contains("$2") ? comfortable : SMALLEST)) {
                    return new Fit(shorter, size);
                }
            }
            if (ONE_NUMBER.matcher(text).matches()) {
                return new Fit(face.width("…", SMALLEST) <= width ? "…" : "", SMALLEST);
            }
        }
        // From the back of a hall, two large digits say more than three small ones.
        int fewest = comfortable > ALWAYS_COMFORTABLE ? 2 : 3;
        for (int digits = 9; digits >= 1; digits--) {
            String rounded = face.isMono() ? Digits.shorten(text.replace("Infinity", "∞"), digits) : text;
            double size = Math.min(largest, width / face.width(rounded, 1));
            if (size >= (digits > fewest ? comfortable : SMALLEST)) {
                return new Fit(rounded, size);
            }
        }
        return new Fit(cut(text, face, SMALLEST, width), SMALLEST);
    }

    /** Breaks a text into lines at spaces. A word longer than a line is cut. */
    public static List<String> wrap(String text, Pen pen, double width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (line.isEmpty() || pen.width(line + " " + word) <= width) {
                line = line.isEmpty() ? word : line + " " + word;
            } else {
                lines.add(line);
                line = word;
            }
        }
        lines.add(line);
        return lines.stream()
                .map(each -> pen.width(each) <= width ? each : cut(each, pen.face(), pen.size(), width))
                .toList();
    }

    private static Fit withoutMiddle(String word, Pen pen, double width) {
        // A short word is better small than cut.
        if (word.length() <= LONGEST && pen.sized(SMALLEST).width(word) <= width) {
            return new Fit(word, Math.min(pen.size(), width / pen.face().width(word, 1)));
        }
        for (int characters = (int) (width / pen.width("0")); characters > 0; characters--) {
            String shorter = Cut.middleOfWord(word, characters);
            if (pen.width(shorter) <= width) {
                return new Fit(shorter, pen.size());
            }
        }
        return new Fit("", SMALLEST);
    }

    private static String cut(String text, Face face, double size, double width) {
        for (int end = Math.min(text.length(), LONGEST); end >= 0; end--) {
            String shorter = Cut.end(text, end);
            if (face.width(shorter, size) <= width) {
                return shorter;
            }
        }
        return "";
    }
}
