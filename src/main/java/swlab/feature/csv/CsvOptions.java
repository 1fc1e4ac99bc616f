package swlab.feature.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** What the user has said about a file, spelled as on the command line. Missing marks are one to a line. */
public record CsvOptions(Map<Setting, String> answers) {
    public static final CsvOptions GUESS = new CsvOptions(Map.of());

    private static final Messages TEXT = Messages.of(CsvOptions.class);

    public CsvOptions {
        answers = Map.copyOf(answers);
    }

    /** Null goes back to guessing. Throws {@link BadInput} for an answer that the setting cannot take. */
    public CsvOptions with(Setting setting, @Nullable String answer) {
        Map<Setting, String> changed = new HashMap<>(answers);
        if (answer == null) {
            changed.remove(setting);
        } else {
            changed.put(setting, checked(setting, answer));
        }
        return new CsvOptions(changed);
    }

    /** As {@link #with}, except that a missing mark joins those already given. */
    public CsvOptions answer(Setting setting, String answer) {
        return with(setting, setting == Setting.MISSING && has(setting) ? get(setting) + "\n" + answer : answer);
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
            case VALUE, TIME, CHECK, MISSING -> answer;
            case SEPARATOR -> Separator.name(Separator.parse(answer));
            case ENCODING -> Decoding.name(Decoding.charset(word));
            case HEADER_LINE, LAST_LINE -> {
                if (!word.matches("\\d{1,15}|none")) {
                    throw new BadInput(TEXT.get("notLine", setting.title(), BadInput.quote(answer)));
                }
                yield word.equals("none") ? "0" : Long.toString(Long.parseLong(word));
            }
            case DECIMAL, DATE_ORDER, TIME_UNIT -> {
                String id = Map.of(".", "point", ",", "comma", "day-first", "dmy", "month-first", "mdy")
                        .getOrDefault(word, word);
                if (!setting.choices().contains(id)) {
                    throw new BadInput(TEXT.get(
                            "notChoice",
                            setting.title(),
                            BadInput.quote(answer),
                            String.join(", ", setting.choices())));
                }
                yield id;
            }
        };
    }
}
