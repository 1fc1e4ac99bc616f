package swlab.feature.lesson;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A stretch of text in one style.
 *
 * @param target a link's address, or the phrase that a claim's text is the value of
 * @param line where it stands in the file
 */
public record StyledText(String text, Set<Style> styles, Kind kind, String target, int line) {
    public enum Style {
        BOLD,
        ITALIC,
        CODE
    }

    public enum Kind {
        TEXT,
        /** A result that the engine verifies, or fills in if the text is empty. */
        CLAIM,
        /** A link that moves the picture. */
        MOMENT,
        BENCHMARK,
        /** A link to another lesson of the same folder. */
        LESSON,
        WEB,
        /** Where a picture stands among text, which shows only its description. It has no text itself. */
        PICTURE
    }

    public boolean isLink() {
        return kind != Kind.TEXT && kind != Kind.CLAIM && kind != Kind.PICTURE;
    }

    StyledText withText(String value) {
        return new StyledText(value, styles, kind, target, line);
    }

    public static String plain(List<StyledText> spans) {
        return spans.stream().map(StyledText::text).collect(Collectors.joining());
    }
}
