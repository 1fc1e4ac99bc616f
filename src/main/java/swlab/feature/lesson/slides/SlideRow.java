package swlab.feature.lesson.slides;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.feature.lesson.Block;
import swlab.feature.lesson.StyledText;

/**
 * A paragraph, a row of a table or a line of code. A slide can end after any row.
 *
 * @param cells only a row of a table has more than one
 * @param marker a list item's bullet or number, or empty
 */
record SlideRow(Kind kind, List<List<StyledText>> cells, String marker, int depth) {
    public enum Kind {
        TEXT,
        /** An option of a question. Short ones share a line. */
        OPTION,
        QUESTION,
        ANSWER,
        TABLE_HEAD,
        TABLE,
        CODE,
        /** A line of code to look at. */
        MARKED_CODE
    }

    static SlideRow of(Kind kind, List<StyledText> spans) {
        return new SlideRow(kind, List.of(spans), "", 0);
    }

    static SlideRow of(Kind kind, String text) {
        return of(kind, List.of(span(text)));
    }

    static StyledText span(String text) {
        return new StyledText(text, Set.of(), StyledText.Kind.TEXT, "", 0);
    }

    static List<SlideRow> of(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return List.of(new SlideRow(Kind.TEXT, List.of(paragraph.spans()), paragraph.marker(), paragraph.depth()));
        }
        if (block instanceof Block.Table table) {
            return IntStream.range(0, table.rows().size())
                    .mapToObj(i -> new SlideRow(
                            i == 0 ? Kind.TABLE_HEAD : Kind.TABLE, table.rows().get(i), "", 0))
                    .toList();
        }
        return block instanceof Block.Code code
                ? code.text().lines().map(line -> of(Kind.CODE, line)).toList()
                : List.of();
    }

    boolean isCode() {
        return kind == Kind.CODE || kind == Kind.MARKED_CODE;
    }

    boolean isTable() {
        return kind == Kind.TABLE_HEAD || kind == Kind.TABLE;
    }

    String plain() {
        return (marker.isEmpty() ? "" : marker + " ")
                + cells.stream().map(StyledText::plain).collect(Collectors.joining("\t"));
    }

    /** A paragraph's sentences, each as a paragraph. */
    List<SlideRow> sentences() {
        List<SlideRow> sentences = new ArrayList<>();
        List<StyledText> open = new ArrayList<>();
        for (StyledText span : cells.get(0)) {
            boolean isProse =
                    span.kind() == StyledText.Kind.TEXT && !span.styles().contains(StyledText.Style.CODE);
            String[] parts = isProse ? span.text().split("(?<=[.?!]) (?!\\p{Ll})", -1) : new String[] {span.text()};
            for (int i = 0; i < parts.length; i++) {
                open.add(new StyledText(parts[i], span.styles(), span.kind(), span.target(), span.line()));
                if (i + 1 < parts.length) {
                    sentences.add(withSpans(open, sentences.isEmpty()));
                    open.clear();
                }
            }
        }
        if (!StyledText.plain(open).isBlank()) {
            sentences.add(withSpans(open, sentences.isEmpty()));
        }
        return sentences;
    }

    private SlideRow withSpans(List<StyledText> spans, boolean marked) {
        return new SlideRow(kind, List.of(List.copyOf(spans)), marked ? marker : "", depth);
    }
}
