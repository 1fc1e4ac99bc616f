package swlab.feature.csv;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** What the user has said about a file, spelled as on the command line. Repeated answers are one to a line. */
public record CsvOptions(Map<Setting, String> answers) {
    public static final CsvOptions GUESS = new CsvOptions(Map.of());

    private static final Messages TEXT = Messages.of(CsvOptions.class);

    public CsvOptions {
        answers = Map.copyOf(answers);
    }

    /** A null answer goes back to guessing. Throws {@link BadInput} for an answer that the setting cannot take. */
    public CsvOptions with(Setting setting, @Nullable String answer) {
        Map<Setting, String> changed = new HashMap<>(answers);
        if (answer == null) {
            changed.remove(setting);
        } else {
            changed.put(setting, checked(setting, answer));
        }
        return new CsvOptions(changed);
    }

    /** As {@link #with}, except that a repeatable answer joins those already given. */
    public CsvOptions answer(Setting setting, String answer) {
        return with(setting, setting.isRepeatable() && has(setting) ? get(setting) + "\n" + answer : answer);
    }

    public @Nullable String get(Setting setting) {
        return answers.get(setting);
    }

    public boolean has(Setting setting) {
        return answers.containsKey(setting);
    }

    public List<String> missingMarks() {
        return answers.getOrDefault(Setting.MISSING, "")
                .lines()
                .map(String::strip)
                .toList();
    }

    /** A line number, or -1 if it was not given. */
    long line(Setting setting) {
        return Long.parseLong(answers.getOrDefault(setting, "-1"));
    }

    private static String checked(Setting setting, String answer) {
        String word = answer.strip().toLowerCase(Locale.ROOT);
        return switch (setting) {
            case VALUE, TIME, BY, CHECK, MISSING, SKIP -> answer;
            case SEPARATOR -> Separator.name(Separator.parse(answer));
            case ENCODING -> encoding(word);
            case ZONE -> zone(answer.strip());
            case HEADER_LINE, LAST_LINE -> {
                if (!word.matches("\\d{1,15}|none")) {
                    throw new BadInput(TEXT.get("notLine", setting.title(), BadInput.quote(answer)));
                }
                yield word.equals("none") ? "0" : Long.toString(Long.parseLong(word));
            }
            case DECIMAL, DATE_ORDER, TIME_UNIT, NUMBERS, REPEATED_HOUR, SORT -> {
                String id = Map.of(".", "point", ",", "comma", "day-first", "dmy", "month-first", "mdy")
                        .getOrDefault(word, word);
                if (!setting.choices().contains(id)) {
                    throw notChoice(setting, answer);
                }
                yield id;
            }
        };
    }

    private static String encoding(String name) {
        try {
            return Charset.forName(name.replace("latin-", "latin")).name().toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException unknown) {
            throw notChoice(Setting.ENCODING, name);
        }
    }

    private static String zone(String name) {
        try {
            return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                            .filter(name.replace(' ', '_')::equalsIgnoreCase)
                            .findFirst()
                            .orElse(name))
                    .getId();
        } catch (DateTimeException unknown) {
            throw new BadInput(TEXT.get("notZone", BadInput.quote(name)));
        }
    }

    static BadInput notChoice(Setting setting, String answer) {
        return new BadInput(
                TEXT.get("notChoice", setting.title(), BadInput.quote(answer), String.join(", ", setting.choices())));
    }
}
