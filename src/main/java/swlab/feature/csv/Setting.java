package swlab.feature.csv;

import java.util.List;
import java.util.Locale;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Something about a file that is guessed unless the user says it. */
public enum Setting {
    ENCODING("utf-8", "utf-16le", "utf-16be", "windows-1252"),
    SEPARATOR("comma", "semicolon", "tab", "pipe", "space", "none"),
    HEADER_LINE,
    LAST_LINE,
    DECIMAL("point", "comma"),
    MISSING,
    DATE_ORDER("dmy", "mdy", "ymd"),
    TIME_UNIT("s", "ms", "us", "ns", "m", "h", "d"),
    VALUE,
    TIME,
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
        return answer.matches("[\\w.-]{1,40}") ? answer : BadInput.quote(answer);
    }

    private String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
