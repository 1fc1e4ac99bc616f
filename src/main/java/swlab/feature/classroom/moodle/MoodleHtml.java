package swlab.feature.classroom.moodle;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.feature.lesson.Block;
import swlab.feature.lesson.StyledText;

/** A lesson's text as the HTML of a question. */
final class MoodleHtml {
    private MoodleHtml() {}

    /** Besides HTML's own signs, this hides those of Moodle's blanks and of its links to files. */
    static String escape(String text) {
        return text.codePoints()
                .mapToObj(sign -> "&<>\"{}~\\@".indexOf(sign) >= 0 ? "&#" + sign + ";" : Character.toString(sign))
                .collect(Collectors.joining());
    }

    static String paragraph(String text) {
        return text.isEmpty() ? "" : "<p>" + escape(text) + "</p>";
    }

    static String paragraph(List<StyledText> spans) {
        return spans.isEmpty() ? "" : "<p>" + inline(spans) + "</p>";
    }

    /** The file must be attached to the same text. */
    static String image(String fileName, String description) {
        return "<p><img src=\"@@PLUGINFILE@@/" + fileName + "\" alt=\"" + escape(description)
                + "\" style=\"max-width: 100%; height: auto;\"></p>";
    }

    /** With the lines that have just run in bold. */
    static String listing(List<String> lines, List<Integer> lit) {
        return IntStream.range(0, lines.size())
                .mapToObj(index -> {
                    String line = escape(String.format(Locale.ROOT, "%2d  %s", index + 1, lines.get(index)));
                    return lit.contains(index) ? "▶<strong>" + line + "</strong>" : " " + line;
                })
                .collect(Collectors.joining("\n", "<pre>", "</pre>"));
    }

    /** @param attach attaches a picture file, and gives its name */
    static String prose(List<Block> blocks, Function<Path, String> attach) {
        StringBuilder html = new StringBuilder();
        for (Block block : blocks) {
            if (block instanceof Block.Paragraph paragraph) {
                html.append(paragraph.depth() == 0 ? "<p>" : "<p style=\"margin-left: " + paragraph.depth() + "em;\">")
                        .append(escape((paragraph.marker() + " ").stripLeading()))
                        .append(inline(paragraph.spans()))
                        .append("</p>");
            } else if (block instanceof Block.Code code) {
                html.append("<pre>").append(escape(code.text())).append("</pre>");
            } else if (block instanceof Block.Table table) {
                html.append(table(table.rows()));
            } else if (block instanceof Block.Figure figure) {
                html.append(image(attach.apply(figure.file()), figure.description()));
            }
        }
        return html.toString();
    }

    private static String table(List<List<List<StyledText>>> rows) {
        StringBuilder html = new StringBuilder("<table class=\"table\">");
        for (int row = 0; row < rows.size(); row++) {
            String tag = row == 0 ? "th" : "td";
            html.append(rows.get(row).stream()
                    .map(cell -> "<" + tag + ">" + inline(cell) + "</" + tag + ">")
                    .collect(Collectors.joining("", "<tr>", "</tr>")));
        }
        return html + "</table>";
    }

    /** A link that works only inside the app becomes its text. */
    private static String inline(List<StyledText> spans) {
        StringBuilder html = new StringBuilder();
        for (StyledText span : spans) {
            String text = escape(span.text());
            text = span.styles().contains(StyledText.Style.CODE) ? "<code>" + text + "</code>" : text;
            text = span.styles().contains(StyledText.Style.ITALIC) ? "<em>" + text + "</em>" : text;
            text = span.styles().contains(StyledText.Style.BOLD) ? "<strong>" + text + "</strong>" : text;
            boolean web = span.kind() == StyledText.Kind.WEB && span.target().matches("(?is)https?://.*");
            html.append(web ? "<a href=\"" + escape(span.target()) + "\">" + text + "</a>" : text);
        }
        return html.toString();
    }
}
