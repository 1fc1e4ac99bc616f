package swlab.shell.ui.code;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import swlab.feature.code.problem.Language;

/** Finds the keywords, numbers, strings and comments of a source text, and names a style class for each. */
final class Highlighter {
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number");

    /** Possessive, or a long string would overflow the matcher's stack. */
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";

    private static final Pattern JAVA = pattern(
            "//.*|/\\*(?s:.*?)(?:\\*/|\\z)",
            "\"\"\"(?s:.*?)\"\"\"|" + QUOTED,
            "abstract assert boolean break byte case catch char class continue default do double else enum extends"
                    + " false final finally float for if implements import instanceof int interface long new null"
                    + " package private protected public record return short static super switch this throw throws"
                    + " true try var void while");
    private static final Pattern PYTHON = pattern(
            "#.*",
            "\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|" + QUOTED,
            "False None True and as assert break class continue def del elif else except finally for from global if"
                    + " import in is lambda nonlocal not or pass raise return self try while with yield");

    private Highlighter() {}

    static StyleSpans<Collection<String>> spans(String source, Language language) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher token = (language == Language.JAVA ? JAVA : PYTHON).matcher(source);
        int done = 0;
        for (; token.find(); done = token.end()) {
            spans.add(List.of(), token.start() - done);
            spans.add(KINDS.stream().filter(kind -> token.group(kind) != null).toList(), token.end() - token.start());
        }
        return spans.add(List.of(), source.length() - done).create();
    }

    private static Pattern pattern(String comment, String string, String keywords) {
        return Pattern.compile("(?<comment>" + comment + ")|(?<string>" + string + ")|(?<keyword>\\b(?:"
                + keywords.replace(' ', '|') + ")\\b)|(?<number>\\b\\d[\\w.]*)");
    }
}
