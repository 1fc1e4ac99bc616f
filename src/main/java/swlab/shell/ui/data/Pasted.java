package swlab.shell.ui.data;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Pasted text, taken apart if it is an exercise such as {@code nums = [1,3,-1], k = 2} with an optional
 * {@code Output: [3,3]}. A part that is not there is empty.
 */
record Pasted(String data, String window, String output) {
    private static final Pattern EXERCISE = Pattern.compile(
            "\\s*(?:input:?\\s*)?(?:\\w+\\s*=\\s*)?(\\[[^\\[\\]]*+])[\\s,;]*(?:\\w+\\s*=\\s*)?(\\d+)\\s*"
                    + "(?:(?:\\w+\\s*[:=]?\\s*)?(\\[[^\\[\\]]*+])\\s*(?:(?:explanation|expected).*)?)?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    static Pasted of(String text) {
        Matcher parts = EXERCISE.matcher(text.replace('\u00A0', ' '));
        return parts.matches()
                ? new Pasted(parts.group(1), parts.group(2), Objects.requireNonNullElse(parts.group(3), ""))
                : new Pasted(text, "", "");
    }
}
