package swlab.feature.csv;

import java.util.List;
import java.util.Locale;
import swlab.engine.text.Messages;

/** Something about how to read a file. The user may set it, and otherwise it is guessed from the file. */
public enum Setting {
    ENCODING("utf-8", "utf-16le", "utf-16be", "windows-1252"),
    SEPARATOR("comma", "semicolon", "tab", "pipe", "space", "none"),
    HEADER_LINE,
    LAST_LINE,
    SKIP,
    DECIMAL("point", "comma"),
    MISSING,
    NUMBERS("integer", "double"),
    DATE_ORDER("dmy", "mdy", "ymd"),
    TIME_UNIT("s", "ms", "us", "ns", "m", "h", "d"),
    ZONE,
    REPEATED_HOUR("first", "second"),
    SORT("yes"),
    VALUE,
    TIME,
    BY,
    CHECK;

    private static final Messages TEXT = Messages.of(Setting.class);

    private final String choices;

    Setting(String... choices) {
        this.choices = String.join(" ", choices);
    }

    /** The usual answers; empty if the answer is a number or a name. */
    public List<String> choices() {
        return choices.isEmpty() ? List.of() : List.of(choices.split(" "));
    }

    public String flag() {
        return "--" + id();
    }

    /** The flag with an answer, as it would be typed. */
    String flag(String answer) {
        return this == SORT ? flag() : flag() + " " + typed(answer);
    }

    /** Whether it takes any number of answers. */
    public boolean isRepeatable() {
        return this == MISSING || this == SKIP;
    }

    public String title() {
        return TEXT.get(id());
    }

    /** An answer in words: "day first" for dmy. */
    public String describe(String answer) {
        String key = id() + "." + answer;
        return TEXT.has(key) ? TEXT.get(key) : answer;
    }

    /** An answer as it would be typed after a flag. */
    static String typed(String answer) {
        if (answer.matches("[\\w./-]+")) {
            return answer;
        }
        // Between double quotes a shell would expand these.
        String text = answer.replaceAll("\\p{Cc}", "?");
        return text.matches(".*([`\"\\\\]|[$!].).*") ? "'" + text.replace("'", "'\\''") + "'" : '"' + text + '"';
    }

    private String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
