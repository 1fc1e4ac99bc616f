package swlab.feature.lesson;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An HTML comment in a lesson. It is for whoever presents the lesson, and is no part of its page. */
record SpeakerNote(int line, String text) {
    /** Code is matched too, so that a comment inside it stays as it is. So does a comment that is never closed. */
    private static final Pattern CODE_OR_COMMENT =
            Pattern.compile("(?ms)^\\h*(`{3,}+|~{3,}+).*?^\\h*\\1|(`++)[^\\n]*?\\2|\\\\<|<!--(?:(?<note>.*?)-->|.*)");

    /** Moves the comments of a lesson's text to a list. Their line breaks stay, so that line numbers hold. */
    static String extract(String markdown, List<SpeakerNote> notes) {
        Matcher found = CODE_OR_COMMENT.matcher(markdown);
        StringBuilder rest = new StringBuilder();
        int line = 1;
        int from = 0;
        while (found.find()) {
            if (found.group("note") != null) {
                String before = markdown.substring(from, found.start());
                line += Inline.breaks(before);
                notes.add(new SpeakerNote(line, paragraphs(found.group("note"))));
                rest.append(before.replaceFirst("(?<!\\h)\\h++\\z", "")).append(lineBreaks(found));
                line += Inline.breaks(found.group());
                from = found.end();
            }
        }
        return rest.append(markdown, from, markdown.length()).toString();
    }

    private static String lineBreaks(MatchResult comment) {
        return "\n".repeat(Inline.breaks(comment.group()));
    }

    /** As in Markdown, only a blank line starts a new paragraph. */
    private static String paragraphs(String text) {
        return Pattern.compile("\\s+")
                .matcher(text.strip())
                .replaceAll(space -> Inline.breaks(space.group()) > 1 ? "\n" : " ");
    }
}
