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

    /** The things that reading worked around. Each is counted, and reported with its first line and text. */
    enum Remark {
        OTHER_TABLES,
        TITLE,
        UNITS,
        UNFIT_HEADER,
        ROW_NAMES,
        REPEATED_HEADER,
        DATE_BESIDE,
        NEWEST_FIRST,
        UNIT_CHANGE,
        BLANK,
        BLANK_IS_MISSING,
        BLANK_AT_END,
        COMMENT,
        SKIPPED,
        FOOTER,
        SHORT_ROW,
        MISSING,
        THOUSANDS,
        SYMBOL,
        BRACKETS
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

    /** A bare list of numbers has no layout that could be guessed wrongly, so there only a decimal comma is news. */
    public boolean hasNotableGuesses() {
        boolean bareList =
                "none".equals(guesses.get(Setting.SEPARATOR)) && "none".equals(guesses.get(Setting.HEADER_LINE));
        return bareList ? "comma".equals(guesses.get(Setting.DECIMAL)) : !guesses.isEmpty();
    }

    /** Writes the guesses as the command-line flags that would give the same answers. */
    public String flags() {
        return guesses.entrySet().stream()
                .map(guess -> guess.getKey().flag(guess.getValue()))
                .collect(Collectors.joining(" "));
    }

    /** One sentence for each thing that was skipped or converted. */
    public List<String> remarks() {
        return remarks.entrySet().stream()
                .map(entry -> TEXT.get(
                        "remark." + entry.getKey().name().toLowerCase(Locale.ROOT),
                        Messages.count(entry.getValue().count),
                        entry.getValue().line,
                        BadInput.quote(entry.getValue().text)))
                .toList();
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
}
