package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import java.util.List;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * A question for the user about something that could change a result, and that the file does not settle. The screen
 * shows the answers as buttons and a command shows them as flags, so the reason mentions neither.
 */
public final class ReadingQuestion extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Messages TEXT = Messages.of(ReadingQuestion.class);
    private static final int MOST_FLAGS = 24;

    /** One way to settle the question. The meaning is empty where the value speaks for itself. */
    public record Answer(Setting setting, String value, String meaning) {
        /** The text of its button. */
        public String label() {
            return meaning.isEmpty() ? setting.describe(value) : meaning;
        }
    }

    private final long line;
    private final transient List<Answer> answers;

    ReadingQuestion(long line, String reason, List<Answer> answers) {
        super(reason);
        this.line = line;
        this.answers = List.copyOf(answers);
    }

    public ReadingQuestion(Setting setting, long line, String reason, List<String> choices) {
        this(
                line,
                reason,
                choices.stream().map(choice -> new Answer(setting, choice, "")).toList());
    }

    /** The setting of the first answer. */
    public Setting setting() {
        return answers.get(0).setting();
    }

    /** Returns the line in question, or 0 if the question is about the whole file. */
    public long line() {
        return line;
    }

    public String reason() {
        return requireNonNull(getMessage());
    }

    public List<Answer> answers() {
        return answers;
    }

    /** For the command line: the reason, then the flags that answer it. */
    public BadInput asComplaint(String file) {
        StringBuilder flags = new StringBuilder();
        for (int i = 0; i < Math.min(answers.size(), MOST_FLAGS); i++) {
            Answer answer = answers.get(i);
            boolean sameFlag = i > 0 && answers.get(i - 1).setting() == answer.setting();
            flags.append(i == 0 ? "" : " | ")
                    .append(
                            sameFlag
                                    ? Setting.typed(answer.value())
                                    : answer.setting().flag(answer.value()))
                    .append(answer.meaning().isEmpty() ? "" : " (" + answer.meaning() + ")");
        }
        return new BadInput(
                file, line, reason() + " " + TEXT.get("give", flags + (answers.size() > MOST_FLAGS ? " | …" : "")));
    }
}
