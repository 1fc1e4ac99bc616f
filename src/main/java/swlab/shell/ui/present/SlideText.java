package swlab.shell.ui.present;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.shell.ui.kit.Talk;

/** Lays out a slide's words. A line break starts a row, and tabs make the rows a table whose first row is its head. */
final class SlideText {
    private static final double PITCH = 1.3;
    private static final double ROW_GAP = 0.3;
    private static final double COLUMN_GAP = 1.2;

    private static final double CODE_SHARE = 0.9;

    private record Piece(double x, double y, String text, Pen pen) {}

    private final List<Piece> pieces = new ArrayList<>();
    private double height;

    private SlideText(String text, double width, double size) {
        List<List<String>> rows =
                text.lines().map(line -> List.of(line.split("\t", -1))).toList();
        double[] columns = columns(rows, width, size);
        // Code is never wrapped, so its longest line sets its size.
        double codeSize = text.lines()
                .filter(line -> line.startsWith(Talk.Slide.CODE))
                .mapToDouble(line -> width / Face.MONO.width(line, 1))
                .reduce(size * CODE_SHARE, Math::min);
        for (List<String> row : rows) {
            boolean first = pieces.isEmpty();
            Pen pen = first && row.size() > 1 ? Pen.bold(size, Role.PLAIN) : Pen.sans(size, Role.PLAIN);
            if (row.get(0).startsWith(Talk.Slide.CODE)) {
                addCode(row.get(0).substring(Talk.Slide.CODE.length()), codeSize, width);
                continue;
            }
            double top = first ? 0 : height + ROW_GAP * size;
            double x = 0;
            for (int column = 0; column < row.size(); column++) {
                List<String> lines = Fit.wrap(row.get(column), pen, row.size() == 1 ? width : columns[column]);
                for (int i = 0; i < lines.size(); i++) {
                    pieces.add(new Piece(x, top + (i + 0.5) * PITCH * size, lines.get(i), pen));
                }
                height = Math.max(height, top + lines.size() * PITCH * size);
                x += columns[column] + COLUMN_GAP * size;
            }
        }
    }

    private void addCode(String line, double size, double width) {
        Pen pen = Pen.mono(Math.max(Fit.SMALLEST, size), Role.PLAIN);
        pieces.add(new Piece(
                0, height + PITCH * pen.size() / 2, Fit.wrap(line, pen, width).get(0), pen));
        height += PITCH * pen.size();
    }

    /** The height that the text takes at its full size. */
    static double height(String text, double width, double size) {
        return new SlideText(text, width, size).height;
    }

    /** Shrinks the text until it fits, and centres it from top to bottom. */
    static void draw(Sketch sketch, Rect place, String text, double largest) {
        SlideText laid = new SlideText(text, place.width(), largest);
        for (double size = largest - 1; laid.height > place.height() && size >= Fit.SMALLEST; size--) {
            laid = new SlideText(text, place.width(), size);
        }
        double top = Math.max(place.y(), place.centerY() - laid.height / 2);
        for (int i = 0; i < laid.pieces.size(); i++) {
            Piece piece = laid.pieces.get(i);
            if (top + piece.y() < place.bottom()) {
                sketch.text("words" + i, place.x() + piece.x(), top + piece.y(), piece.text(), piece.pen());
            }
        }
    }

    /** Narrow columns get what they need, and the wide ones share the rest. */
    private static double[] columns(List<List<String>> rows, double width, double size) {
        double[] widths = new double[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], Pen.bold(size, Role.PLAIN).width(row.get(i)));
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
}
