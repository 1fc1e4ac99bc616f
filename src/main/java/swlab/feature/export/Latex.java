package swlab.feature.export;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.playback.Run;
import swlab.engine.value.Digits;

/** The operations table and the worksheet as LaTeX. */
final class Latex {
    /** A tabular cannot break across pages. */
    private static final int ROWS_ON_A_PAGE = 40;

    /** About so many characters fill a line of the standard article class, in normal type and in footnote size. */
    private static final int LINE = 72;

    private static final int SMALL_LINE = 80;

    /** So many characters fill a line of a worksheet, in portrait and in landscape. */
    private static final int SHEET = 96;

    private static final int WIDE_SHEET = 144;

    private Latex() {}

    /** A piece to {@code \input}. A table too wide for a page becomes one for each algorithm, and its cells wrap. */
    static void table(OperationRows table, Writer out) throws IOException {
        out.write(table.rowCount() > ROWS_ON_A_PAGE ? "% \\usepackage{longtable}\n" : "");
        List<List<String>> whole = cells(table.forReaders());
        if (fits(whole) || table.playback().runs().size() == 1) {
            out.write(tabular(whole));
            return;
        }
        for (OperationRows lane : table.byLane()) {
            out.write("\\par\\medskip\\noindent\\textbf{"
                    + escape(Run.title(lane.algorithm(), lane.playback().aggregation()))
                    + "}\\par\\nopagebreak\\smallskip\\noindent\n");
            out.write(tabular(cells(lane)));
        }
    }

    /** A whole document, with each sheet on a new page. */
    static String worksheets(List<Worksheet> sheets) {
        boolean wide = sheets.stream().anyMatch(Worksheet::isWide);
        return """
                \\documentclass[a4paper]{article}
                \\usepackage[margin=18mm%s]{geometry}
                \\usepackage{array,longtable}
                \\renewcommand{\\arraystretch}{2}
                \\setlength{\\parindent}{0pt}
                \\setlength{\\parskip}{1ex}
                \\begin{document}
                %s\\end{document}
                """.formatted(
                        wide ? ",landscape" : "",
                        sheets.stream()
                                .map(sheet -> worksheet(sheet, wide ? WIDE_SHEET : SHEET))
                                .collect(Collectors.joining("\\newpage\n")));
    }

    private static String worksheet(Worksheet sheet, int line) {
        double[] shares = CellText.shares(sheet.filled(), line, 3);
        int[] rooms = rooms(shares, line, 3);
        return """
                \\section*{%s}
                %s

                %s

                %s
                \\begin{longtable}{%s}
                \\hline
                %s\\hline
                \\endhead
                %s\\end{longtable}
                """.formatted(
                escape(sheet.title()),
                escape(sheet.subtitle()),
                sheet.answers() ? "\\textbf{" + escape(sheet.label()) + "}" : escape(sheet.label()) + " \\hrulefill",
                escape(sheet.instructions()),
                Arrays.stream(shares).mapToObj(Latex::column).collect(Collectors.joining("|\n  ", "|", "|")),
                row(sheet.header(), rooms),
                IntStream.range(0, sheet.rows().size())
                        .mapToObj(row -> sheet.shownParts(row).stream()
                                .map(part -> row(part, rooms))
                                .collect(Collectors.joining("", "", "\\hline\n")))
                        .collect(Collectors.joining()));
    }

    private static List<List<String>> cells(OperationRows table) {
        return Stream.concat(
                        Stream.of(table.header()),
                        IntStream.range(0, table.rowCount()).mapToObj(table::row))
                .toList();
    }

    private static boolean fits(List<List<String>> rows) {
        return IntStream.range(0, rows.get(0).size())
                        .map(column -> 2
                                + rows.stream()
                                        .mapToInt(row -> row.get(column).length())
                                        .max()
                                        .orElse(0))
                        .sum()
                <= LINE;
    }

    /** A table whose cells wrap needs no more packages than one whose cells do not. */
    private static String tabular(List<List<String>> rows) {
        if (fits(rows)) {
            return environment(
                    "r" + "l".repeat(rows.get(0).size() - 1),
                    rows.stream().map(Latex::row).toList());
        }
        double[] shares = CellText.shares(rows, SMALL_LINE, 2);
        int[] rooms = rooms(shares, SMALL_LINE, 2);
        String columns = Arrays.stream(shares).mapToObj(Latex::column).collect(Collectors.joining("\n  "));
        return "{\\footnotesize\\setlength{\\tabcolsep}{3pt}%\n"
                + pages(rows, rooms).stream()
                        .map(page -> "\\noindent"
                                + environment(
                                        columns,
                                        page.stream()
                                                .map(row -> row(row, rooms))
                                                .toList())
                                + "\\par")
                        .collect(Collectors.joining("\\medskip\n"))
                + "}\n";
    }

    /** Splits a table into pages, each with the header. Even a few rows can fill a page once they wrap. */
    private static List<List<List<String>>> pages(List<List<String>> rows, int[] rooms) {
        if (rows.size() - 1 > ROWS_ON_A_PAGE) {
            return List.of(rows);
        }
        List<List<List<String>>> pages = new ArrayList<>();
        int lines = 0;
        for (List<String> row : rows.subList(1, rows.size())) {
            int height = IntStream.range(0, rooms.length)
                    .map(column ->
                            CellText.lines(row.get(column), rooms[column]).size())
                    .reduce(1, Math::max);
            if (pages.isEmpty() || lines + height > ROWS_ON_A_PAGE) {
                pages.add(new ArrayList<>(rows.subList(0, 1)));
                lines = 0;
            }
            pages.get(pages.size() - 1).add(row);
            lines += height;
        }
        return pages;
    }

    private static String environment(String columns, List<String> rows) {
        boolean isLong = rows.size() - 1 > ROWS_ON_A_PAGE;
        String name = isLong ? "longtable" : "tabular";
        return "\\begin{" + name + "}{" + columns + "}\n\\hline\n" + rows.get(0) + "\\hline\n"
                + (isLong ? "\\endhead\n" : "") + String.join("", rows.subList(1, rows.size())) + "\\hline\n\\end{"
                + name + "}\n";
    }

    private static String column(double share) {
        return "p{\\dimexpr%s\\linewidth-2\\tabcolsep-1pt\\relax}"
                .formatted(Digits.of(Math.floor(share * 1000) / 1000));
    }

    private static int[] rooms(double[] shares, int line, int padding) {
        return Arrays.stream(shares)
                .mapToInt(share -> (int) Math.max(1, share * line - padding + 0.01))
                .toArray();
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Latex::escape).collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    /** TeX breaks a cell at its spaces, and is told where else it may. */
    private static String row(List<String> cells, int[] rooms) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> "\\raggedright "
                        + Stream.of(cells.get(column).split(" ", -1))
                                .map(word -> breakable(word, rooms[column]))
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" & ", "", " \\tabularnewline\n"));
    }

    /** Marks where a long word may break. A break inside a piece is allowed only as a last resort. */
    private static String breakable(String word, int room) {
        if (width(word) <= room) {
            return escape(word);
        }
        return CellText.pieces(word).stream()
                .map(piece -> width(piece) <= room
                        ? escape(piece)
                        : CellText.lines(piece, Math.min(room, 4)).stream()
                                .map(Latex::escape)
                                .collect(Collectors.joining("\\penalty9000{}")))
                .collect(Collectors.joining("\\allowbreak{}"));
    }

    /** Estimates the width of a text in digits. It errs on the wide side. */
    private static int width(String text) {
        return text.codePoints()
                .map(letter -> Character.isUpperCase(letter) || "mw+-@".indexOf(letter) >= 0 || letter > '~' ? 2 : 1)
                .sum();
    }

    /** Also spells out the signs that our own texts use, which pdfLaTeX does not know. */
    private static String escape(String text) {
        return text.codePoints()
                .mapToObj(character -> switch (character) {
                    case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(character);
                    case '\\' -> "\\textbackslash{}";
                    case '~' -> "\\textasciitilde{}";
                    case '^' -> "\\textasciicircum{}";
                    case '`' -> "\\textasciigrave{}";
                    case '"' -> "\\texttt{\\char34}";
                    case '<' -> "\\textless{}";
                    case '>' -> "\\textgreater{}";
                    case '|' -> "\\textbar{}";
                    case '-', '−' -> "$-$";
                    case '…' -> "\\dots{}";
                    case '·' -> "$\\cdot$";
                    case '×' -> "$\\times$";
                    case '∞' -> "$\\infty$";
                    case '≈' -> "$\\approx$";
                    case '→' -> "$\\to$";
                    case '∪' -> "$\\cup$";
                    case '∅' -> "$\\emptyset$";
                    case '⊕' -> "$\\oplus$";
                    default -> Character.isISOControl(character) ? " " : Character.toString(character);
                })
                .collect(Collectors.joining())
                // A dash between two letters is a hyphen, not a minus.
                .replaceAll("(?<=\\p{L})\\$-\\$(?=\\p{L})", "-");
    }
}
