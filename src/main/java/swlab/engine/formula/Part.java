package swlab.engine.formula;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;

/** The word that starts a {@code formula} line. */
public enum Part {
    NAME,
    EMPTY,
    UNIT,
    COMBINE,
    FINALIZE,
    INVERSE,
    CLAIMS;

    private static final Pattern LINE = Pattern.compile("\\s*(\\p{L}*)\\s*[:=]?\\s*(.*)", Pattern.DOTALL);

    /** A formula line taken apart, with its place among them, from 1. */
    public record Line(Part part, String text, int number) {}

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Throws {@link BadInput} with the line's number if it starts with no known word. */
    public static Line read(String line, int number) {
        Matcher words = LINE.matcher(line);
        List<String> ids = Stream.of(values()).map(Part::id).toList();
        int index = words.matches() ? ids.indexOf(words.group(1).toLowerCase(Locale.ROOT)) : -1;
        if (index < 0) {
            String typed = line.strip().split("\\s", 2)[0];
            throw new BadInput(
                    "",
                    number,
                    Messages.of(Part.class).get("unknownPart", BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return new Line(values()[index], words.group(2).strip(), number);
    }
}
