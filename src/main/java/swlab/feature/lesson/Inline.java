package swlab.feature.lesson;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Turns inline Markdown into spans. HTML is kept as the text it is. */
final class Inline {
    private static final Messages TEXT = Messages.of(Inline.class);
    private static final Parser LINE_PARSER =
            Parser.builder().enabledBlockTypes(Set.of()).build();
    private static final Pattern CLAIM = Pattern.compile("\\{\\{(?:([^={}]*)=)?([^{}]*)}}");
    private static final int DEEPEST = 20;

    private final List<StyledText> spans = new ArrayList<>();
    private int line;

    private Inline(int line) {
        this.line = line;
    }

    static List<StyledText> read(Node parent, int line, Set<StyledText.Style> styles) {
        Inline inline = new Inline(line);
        inline.children(parent, new StyledText("", styles, StyledText.Kind.TEXT, "", line), 0);
        return List.copyOf(inline.spans);
    }

    static List<StyledText> read(String markdown, int line) {
        return read(LINE_PARSER.parse(markdown), line, Set.of());
    }

    private void children(Node parent, StyledText look, int depth) {
        if (depth > DEEPEST) {
            throw new BadInput("", line, TEXT.get("tooDeep"));
        }
        // A claim may run over a line break, so neighbouring text is gathered before it is searched.
        StringBuilder text = new StringBuilder();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text piece) {
                text.append(piece.getLiteral());
            } else if (node instanceof HtmlInline html) {
                text.append(html.getLiteral());
            } else if (node instanceof SoftLineBreak) {
                text.append('\n');
            } else {
                addText(text.toString(), look);
                text.setLength(0);
                element(node, look, depth);
            }
        }
        addText(text.toString(), look);
    }

    private void element(Node node, StyledText look, int depth) {
        if (node instanceof Code code) {
            add(code.getLiteral(), styled(look, StyledText.Style.CODE));
        } else if (node instanceof HardLineBreak) {
            spans.add(look.withText("\n"));
            line++;
        } else if (node instanceof Link link) {
            children(node, linked(look, link.getDestination()), depth + 1);
        } else if (node instanceof Image image) {
            spans.add(new StyledText("", look.styles(), StyledText.Kind.PICTURE, image.getDestination(), line));
            children(node, look, depth + 1);
        } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            children(
                    node,
                    styled(look, node instanceof Emphasis ? StyledText.Style.ITALIC : StyledText.Style.BOLD),
                    depth + 1);
        } else {
            children(node, look, depth + 1);
        }
    }

    private void addText(String text, StyledText look) {
        Matcher claim = CLAIM.matcher(text);
        int from = 0;
        while (claim.find()) {
            addPlain(text.substring(from, claim.start()), look);
            String stated = requireNonNullElse(claim.group(1), "").strip().replace('\n', ' ');
            if (!stated.isEmpty() && claim.group(2).matches("[-\\d\\s.,]+")) {
                throw new BadInput("", line, TEXT.get("claimBackwards"));
            }
            spans.add(new StyledText(stated, look.styles(), StyledText.Kind.CLAIM, claim.group(2), line));
            line += breaks(claim.group());
            from = claim.end();
        }
        addPlain(text.substring(from), look);
    }

    private void addPlain(String text, StyledText look) {
        MarkdownTypos.refuse(text, line);
        add(text, look);
    }

    private void add(String text, StyledText look) {
        if (!text.isEmpty()) {
            spans.add(new StyledText(text.replace('\n', ' '), look.styles(), look.kind(), look.target(), line));
            line += breaks(text);
        }
    }

    private StyledText linked(StyledText look, String address) {
        String[] parts = address.split(":", 2);
        StyledText.Kind kind = switch (parts.length == 1 ? "" : parts[0].toLowerCase(Locale.ROOT)) {
            case "show" -> StyledText.Kind.MOMENT;
            case "benchmark" -> StyledText.Kind.BENCHMARK;
            case "http", "https" -> StyledText.Kind.WEB;
            default -> address.matches("(?i)(\\./)?[^/\\\\:]+\\.md") ? StyledText.Kind.LESSON : StyledText.Kind.TEXT;
        };
        String target = switch (kind) {
            case MOMENT, BENCHMARK -> parts[1];
            case LESSON -> address.replaceFirst("^\\./", "").replace("%20", " ");
            default -> address;
        };
        return new StyledText("", look.styles(), kind, target, line);
    }

    private static StyledText styled(StyledText look, StyledText.Style style) {
        Set<StyledText.Style> styles = EnumSet.of(style);
        styles.addAll(look.styles());
        return new StyledText("", styles, look.kind(), look.target(), look.line());
    }

    static int breaks(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }
}
