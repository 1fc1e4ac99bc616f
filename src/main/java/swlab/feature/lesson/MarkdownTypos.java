package swlab.feature.lesson;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Typing slips that Markdown would show as ordinary text, leaving a claim unverified or a link dead. */
final class MarkdownTypos {
    private static final Messages TEXT = Messages.of(MarkdownTypos.class);

    private record Slip(Pattern pattern, String message) {}

    private static final List<Slip> ALL = List.of(
            new Slip(Pattern.compile("\\{\\{|\\{-?\\d[^{}=]{0,80}=\\s*[a-z][^{}]{2,80}}"), "openClaim"),
            new Slip(Pattern.compile("]\\h?\\(<?show:"), "spacedLink"),
            new Slip(Pattern.compile("(?m)^##\\p{L}"), "tightHeading"));

    private MarkdownTypos() {}

    /** Throws {@link BadInput} for the first slip in a stretch of plain text that starts on the given line. */
    static void refuse(String text, int line) {
        for (Slip slip : ALL) {
            Matcher found = slip.pattern().matcher(text);
            if (found.find()) {
                throw new BadInput(
                        "", line + Inline.breaks(text.substring(0, found.start())), TEXT.get(slip.message()));
            }
        }
    }
}
