package swlab.feature.lesson.slides;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.feature.lesson.StyledText;
import swlab.feature.lesson.slides.SlideRow.Kind;

/** A slide's rows, laid out for a width. A row keeps its place when later ones appear. */
final class RowLayout {
    private static final double PITCH = 1.28;
    private static final double CODE_SHARE = 0.84;

    /** These are in ems. */
    private static final double ROW_GAP = 0.3;

    private static final double COLUMN_GAP = 1.4;
    private static final double INDENT = 1.2;

    private static final Set<String> OPERATORS = Set.of("+ ", "− ", "× ", "= ");
    private static final int LONGEST_EQUATION = 9;

    private record Piece(int row, double x, double y, String text, Pen pen) {}

    private final List<SlideRow> rows;
    private final double width;
    private final double size;
    private final List<Piece> pieces = new ArrayList<>();
    private double height;

    /** @param airy leaves more room between paragraphs, for a slide that has nothing else */
    RowLayout(List<SlideRow> rows, double width, double size, boolean airy) {
        this.rows = rows;
        this.width = width;
        this.size = size;
        for (int i = 0; i < rows.size(); ) {
            Kind kind = rows.get(i).kind();
            int end = i + 1;
            while (end < rows.size() && continues(rows.get(i), rows.get(end))) {
                end++;
            }
            height += i == 0 ? 0 : ROW_GAP * size * (airy ? 2.5 : 1);
            switch (kind) {
                case CODE, MARKED_CODE -> IntStream.range(i, end).forEach(this::addCode);
                case TABLE_HEAD, TABLE -> addTable(i, end, airy);
                case OPTION -> addOptions(i, end);
                default -> addParagraph(i);
            }
            i = end;
        }
    }

    double height() {
        return height;
    }

    void draw(Sketch sketch, double left, double top, int shown) {
        for (int i = 0; i < pieces.size() && pieces.get(i).row() < shown; i++) {
            Piece piece = pieces.get(i);
            double line = piece.pen().size() * PITCH;
            if (rows.get(piece.row()).kind() == Kind.MARKED_CODE) {
                Rect place = new Rect(left - 4, top + piece.y() - line / 2, width + 8, line);
                sketch.box("marked" + i, place, Role.ANSWER, Look.WASH);
            }
            sketch.text("words" + i, left + piece.x(), top + piece.y(), piece.text(), piece.pen());
        }
    }

    private static boolean continues(SlideRow first, SlideRow row) {
        return (first.isCode() && row.isCode())
                || (first.isTable() && row.kind() == Kind.TABLE)
                || (first.kind() == Kind.OPTION && row.kind() == Kind.OPTION);
    }

    private void addParagraph(int index) {
        SlideRow row = rows.get(index);
        double left = row.depth() * INDENT * size;
        if (!row.marker().isEmpty()) {
            Pen pen = Pen.sans(size, Role.PLAIN);
            double x = Math.max(0, left - INDENT * size);
            pieces.add(new Piece(index, x, height + PITCH * size / 2, row.marker(), pen));
            left = Math.max(left, x + (row.kind() == Kind.OPTION ? 1.9 * size : pen.width(row.marker() + " ")));
        }
        height = flow(index, row.cells().get(0), left, width, height);
    }

    private void addOptions(int from, int to) {
        Pen pen = Pen.sans(size, Role.PLAIN);
        List<String> texts =
                rows.subList(from, to).stream().map(SlideRow::plain).toList();
        if (texts.stream().mapToDouble(text -> pen.width(text) + 2 * size).sum() > width) {
            IntStream.range(from, to).forEach(this::addParagraph);
            return;
        }
        double x = 0;
        for (int i = from; i < to; i++) {
            pieces.add(new Piece(i, x, height + PITCH * size / 2, texts.get(i - from), pen));
            x += pen.width(texts.get(i - from)) + 2 * size;
        }
        height += PITCH * size;
    }

    /** A line that is too long goes on further to the right, and keeps its size. */
    private void addCode(int index) {
        Pen pen = Pen.mono(size * CODE_SHARE, Role.PLAIN);
        String line = rows.get(index).plain().replace("\t", "    ");
        if (line.isBlank()) {
            height += pen.size() / 2;
            return;
        }
        double x = Math.min(width / 2, pen.width(line) - pen.width(line.stripLeading()));
        double hanging = pen.width("    ");
        List<String> parts = x + pen.width(line.strip()) <= width
                ? List.of(line.strip())
                : Fit.wrap(line.strip(), pen, width - x - hanging);
        for (int i = 0; i < parts.size(); i++) {
            pieces.add(new Piece(index, i == 0 ? x : x + hanging, height + PITCH * pen.size() / 2, parts.get(i), pen));
            height += PITCH * pen.size();
        }
    }

    private void addTable(int from, int to, boolean airy) {
        double[] columns = columns(rows.subList(from, to));
        for (int index = from; index < to; index++) {
            double top = index == from ? height : height + ROW_GAP * size * (airy ? 2 : 0.5);
            double x = 0;
            List<List<StyledText>> cells = rows.get(index).cells();
            for (int column = 0; column < cells.size(); column++) {
                height = Math.max(height, flow(index, cells.get(column), x, x + columns[column], top));
                x += columns[column] + COLUMN_GAP * size;
            }
        }
    }

    /** Narrow columns get what they need, and the wide ones share the rest. */
    private double[] columns(List<SlideRow> table) {
        double[] widths = new double
                [table.stream().mapToInt(row -> row.cells().size()).max().orElse(0)];
        for (SlideRow row : table) {
            for (int i = 0; i < row.cells().size(); i++) {
                double needed = row.cells().get(i).stream()
                        .mapToDouble(span -> pen(row, span).width(span.text()))
                        .sum();
                widths[i] = Math.max(widths[i], needed + 1);
            }
        }
        double room = width - (widths.length - 1) * COLUMN_GAP * size;
        List<Integer> narrowestFirst = IntStream.range(0, widths.length)
                .boxed()
                .sorted(Comparator.comparingDouble(column -> widths[column]))
                .toList();
        for (int i = 0; i < widths.length; i++) {
            int column = narrowestFirst.get(i);
            widths[column] = Math.min(widths[column], room / (widths.length - i));
            room -= widths[column];
        }
        return widths;
    }

    /** Writes words between two margins, and returns the bottom of their last line. */
    private double flow(int index, List<StyledText> spans, double left, double right, double top) {
        double x = left;
        double y = top + PITCH * size / 2;
        int firstOfLine = pieces.size();
        for (List<Piece> word : words(index, spans)) {
            String letters = word.get(word.size() - 1).text();
            double wide = word.stream()
                    .mapToDouble(part -> part.pen().width(part.text().strip()))
                    .sum();
            if (x > left && x + wide > right) {
                x = left;
                y += PITCH * size;
                firstOfLine = pieces.size();
            }
            for (Piece part : word) {
                String text = wide > right - left
                        ? Fit.wrap(part.text(), part.pen(), right - left).get(0)
                        : part.text();
                Piece last = pieces.size() > firstOfLine ? pieces.get(pieces.size() - 1) : null;
                if (last != null && last.pen().equals(part.pen())) {
                    pieces.set(pieces.size() - 1, new Piece(index, last.x(), y, last.text() + text, last.pen()));
                } else if (!text.isBlank()) {
                    pieces.add(new Piece(index, x, y, text, part.pen()));
                }
                x += part.pen().width(text);
            }
            x = letters.equals("\n") ? right + 1 : x;
        }
        return y + PITCH * size / 2;
    }

    /** A word ends with its space, and has several parts if its style changes, as with a comma after code. */
    private List<List<Piece>> words(int index, List<StyledText> spans) {
        List<List<Piece>> words = new ArrayList<>();
        boolean open = false;
        for (StyledText span : spans) {
            for (String part : span.text().split("(?<= )", -1)) {
                if (!part.isEmpty()) {
                    if (!open) {
                        words.add(new ArrayList<>());
                    }
                    words.get(words.size() - 1).add(new Piece(index, 0, 0, part, pen(rows.get(index), span)));
                    open = !part.endsWith(" ") && !part.equals("\n");
                }
            }
        }
        // A short equation stays on one line.
        for (int i = words.size() - 2; i > 0; i--) {
            if (OPERATORS.contains(words.get(i).get(0).text())
                    && words.get(i + 1).size() < LONGEST_EQUATION) {
                words.get(i - 1).addAll(words.remove(i));
                words.get(i - 1).addAll(words.remove(i));
                i--;
            }
        }
        return words;
    }

    private Pen pen(SlideRow row, StyledText span) {
        boolean bold = span.styles().contains(StyledText.Style.BOLD)
                || List.of(Kind.TABLE_HEAD, Kind.QUESTION, Kind.ANSWER).contains(row.kind());
        Pen pen = Pen.sans(size, row.kind() == Kind.ANSWER ? Role.ANSWER : Role.PLAIN);
        return span.styles().contains(StyledText.Style.CODE)
                ? new Pen(bold ? Face.MONO_BOLD : Face.MONO, size * 0.94, pen.role(), pen.align())
                : new Pen(bold ? Face.BOLD : Face.SANS, size, pen.role(), pen.align());
    }
}
