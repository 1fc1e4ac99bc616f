package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Reading stopped at something that the user can settle with one answer. The screen shows buttons, a command flags. */
public final class ReadingQuestion extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_FLAGS = 24;

    private final Setting setting;
    private final long line;
    private final String[] choices;

    ReadingQuestion(Setting setting, long line, String reason, List<String> choices) {
        super(reason);
        this.setting = setting;
        this.line = line;
        this.choices = choices.toArray(String[]::new);
    }

    public Setting setting() {
        return setting;
    }

    /** 0 if it is about the whole file. */
    public long line() {
        return line;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    public List<String> choices() {
        return List.of(choices);
    }

    /** For the command line: the reason, then the flag that answers it. */
    public BadInput asComplaint(String file) {
        String answers = Stream.of(choices)
                .limit(MOST_FLAGS)
                .map(Setting::typed)
                .collect(Collectors.joining(" | ", setting.flag() + " ", choices.length > MOST_FLAGS ? " | …" : ""));
        String key = setting == Setting.MISSING ? "giveMissing" : "give";
        return new BadInput(
                file, line, reason() + " " + Messages.of(ReadingQuestion.class).get(key, answers));
    }
}
