package swlab.feature.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Fits the cells of a table on paper: where a text may break, and how the columns share the width. Counts characters. */
final class CellText {
    /** After a space, or after a sign that is not part of a number such as 1e+20. */
    private static final Pattern BREAK = Pattern.compile("(?<= )|(?<=[^eE][+×·⊕∪,|])(?! )");

    /** This is the length of the longest double. */
    private static final int LONGEST_PIECE = 24;

    private static final int NARROWEST = 4;
    private static final int SHORTEST_LINE = 14;
    private static final int LONGEST_LINE = 32;

    private CellText() {}

    /** Splits a text into pieces that are best kept on one line. Joined, the pieces are the text. */
    static List<String> pieces(String text) {
        return List.of(BREAK.split(text));
    }

    /** Lines of at most so many characters. Only a piece that is longer than a line is broken. */
    static List<String> lines(String text, int room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece : pieces(text)) {
            if (!line.isEmpty() && length(line + piece) > room) {
                lines.add(line);
                line = "";
            }
            for (line += piece; length(line) > room; ) {
                int end = line.offsetByCodePoints(0, Math.max(1, room));
                lines.add(line.substring(0, end));
                line = line.substring(end);
            }
        }
        lines.add(line);
        return lines.stream().map(String::strip).filter(each -> !each.isEmpty()).toList();
    }

    static int longestPiece(String text) {
        return pieces(text).stream().mapToInt(CellText::length).max().orElse(0);
    }

    /** Returns the width that each column needs to keep its cells on one line, up to a limit. */
    static int[] wanted(List<List<String>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> Math.min(LONGEST_LINE, length(row.get(column))))
                        .reduce(NARROWEST, Math::max))
                .toArray();
    }

    /**
     * Each column's share of a width. First it gets room for its longest piece, then for its longest cell.
     *
     * @param padding what a column takes besides its text
     */
    static double[] shares(List<List<String>> rows, double width, double padding) {
        int[] wanted = wanted(rows);
        double[] least = IntStream.range(0, wanted.length)
                .mapToDouble(column -> rows.stream()
                        .mapToInt(row -> Math.min(LONGEST_PIECE, longestPiece(row.get(column))))
                        .reduce(Math.min(SHORTEST_LINE, wanted[column]), Math::max))
                .toArray();
        double room = width - padding * wanted.length;
        double needed = Arrays.stream(least).sum();
        double[] widths = new double[wanted.length];
        if (room < needed) {
            // If there is too little room, the widest columns are narrowed first.
            double cap = LONGEST_PIECE;
            while (cap > 1 && capped(least, cap) > room) {
                cap -= 0.25;
            }
            for (int column = 0; column < widths.length; column++) {
                widths[column] = padding + Math.min(least[column], cap);
            }
        } else {
            double grown = Math.min(
                    1, (room - needed) / Math.max(1, Arrays.stream(wanted).sum() - needed));
            Arrays.setAll(widths, column -> padding + least[column] + grown * (wanted[column] - least[column]));
        }
        double total = Arrays.stream(widths).sum();
        return Arrays.stream(widths).map(each -> each / total).toArray();
    }

    private static double capped(double[] widths, double cap) {
        return Arrays.stream(widths).map(each -> Math.min(each, cap)).sum();
    }

    private static int length(String text) {
        String bare = text.stripTrailing();
        return bare.codePointCount(0, bare.length());
    }
}
