package swlab.shell.ui.data;

import java.util.Objects;
import java.util.regex.Matcher;
import swlab.feature.csv.NumberList;

/**
 * Pasted text, taken apart if it is an exercise such as {@code nums = [1,3,-1], k = 2} with an optional
 * {@code Output: [3,3]}. A part that is not there is empty.
 */
record PastedText(String data, String window, String output) {
    static PastedText of(String text) {
        Matcher parts = NumberList.EXERCISE.matcher(text.replace('\u00A0', ' '));
        return parts.matches()
                ? new PastedText(parts.group(1), parts.group(2), Objects.requireNonNullElse(parts.group(3), ""))
                : new PastedText(text, "", "");
    }
}
