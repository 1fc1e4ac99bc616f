package swlab.feature.lesson.exercise;

import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;

/** A line of a fenced block: a keyword in lower case and the rest. An indented line continues the one before. */
public record BlockLine(String keyword, String text, int number) {
    private static final Pattern FORM = Pattern.compile("([^\\s:]*)\\s*:?\\s*(.*)", Pattern.DOTALL);

    public static BlockLine of(String line, int number) {
        Matcher parts = FORM.matcher(line.replace('\u00A0', ' ').strip());
        return parts.matches()
                ? new BlockLine(parts.group(1).toLowerCase(Locale.ROOT), parts.group(2), number)
                : new BlockLine("", line, number);
    }

    public BlockLine withText(String value) {
        return new BlockLine(keyword, value, number);
    }

    /** Reads the text, placing any complaint on this line. */
    public <T> T read(Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (BadInput e) {
            throw e.at("", number);
        }
    }

    public BadInput complaint(String reason) {
        return new BadInput("", number, reason);
    }
}
