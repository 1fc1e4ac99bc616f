package swlab.feature.csv;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** What was guessed about a file and what was noticed in it, so that nothing is decided silently. */
public final class Findings {
    private static final Messages TEXT = Messages.of(Findings.class);

    /** Things that reading worked around. Each is counted, and told with its first line and text. */
    enum Remark {
        TITLE(false),
        UNITS(false),
        UNFIT_HEADER(false),
        ROW_NAMES(false),
        REPEATED_HEADER(false),
        DATE_BESIDE(false),
        BLANK(false),
        BLANK_IS_MISSING(false),
        BLANK_AT_END(false),
        COMMENT(false),
        FOOTER(false),
        SHORT_ROW(false),
        MISSING(false),
        THOUSANDS(false),
        SYMBOL(false),
        BRACKETS(false),
        LIKE_HEADER(true),
        CLOCK_BESIDE(true),
        SENTINEL(true),
        LONG_INTEGER(true),
        LIKE_MILLISECONDS(true),
        LIKE_DAYS(true),
        LIKE_DATES(true),
        LIKE_YEARS(true);

        private final boolean warns;

        Remark(boolean warns) {
            this.warns = warns;
        }
    }

    private static final class Tally {
        private final long line;
        private final String text;
        private long count;

        Tally(long line, String text) {
            this.line = line;
            this.text = text;
        }
    }

    private final Map<Setting, String> guesses = new EnumMap<>(Setting.class);
    private final Map<Remark, Tally> remarks = new EnumMap<>(Remark.class);

    /** The settings that the user left open, with the answer taken. */
    public Map<Setting, String> guesses() {
        return Collections.unmodifiableMap(guesses);
    }

    /** The guesses as the flags that would make them. */
    public String flags() {
        return guesses.entrySet().stream()
                .map(guess -> guess.getKey().flag() + " " + Setting.typed(guess.getValue()))
                .collect(Collectors.joining(" "));
    }

    /** One sentence for each thing that was skipped or converted. */
    public List<String> remarks() {
        return sentences(false);
    }

    /** One sentence for each reading that follows the rules but may not be what the user meant. */
    public List<String> warnings() {
        return sentences(true);
    }

    void guess(Setting setting, String answer) {
        guesses.put(setting, answer);
    }

    void remark(Remark remark, long line, String text) {
        Tally tally = remarks.get(remark);
        if (tally == null) {
            tally = new Tally(line, text);
            remarks.put(remark, tally);
        }
        tally.count++;
    }

    private List<String> sentences(boolean warnings) {
        return remarks.entrySet().stream()
                .filter(entry -> entry.getKey().warns == warnings)
                .map(entry -> TEXT.get(
                        "remark." + entry.getKey().name().toLowerCase(Locale.ROOT),
                        Messages.count(entry.getValue().count),
                        entry.getValue().line,
                        BadInput.quote(entry.getValue().text)))
                .toList();
    }
}
