package swlab.feature.csv;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;

/**
 * Where the table starts.
 *
 * @param header null if there is none
 * @param subheadings the lines of units and further headings below it
 * @param firstLine the first line that may hold data
 */
record TableStart(@Nullable CsvRecord header, List<CsvRecord> subheadings, long firstLine) {
    private static final Messages TEXT = Messages.of(TableStart.class);
    private static final int LINES = 400;
    private static final int MOST_SUBHEADINGS = 3;
    private static final Pattern UNIT = Pattern.compile(
            "|[(\\[][^\\d].*[)\\]]|°.?|%|-|\\p{Sc}|units?|[µmkcnhMG]?(s|m|g|l|V|A|W|Wh|Pa|Hz|B|K|N)[²³23]?(/\\p{L}{1,3}[²³23]?)?"
                    + "|h|min|sec|dBA?|bar|ppm|rpm|deg ?[CF]?|UTC|EUR|USD|[yYmMdDhHsS:/. T-]{5,}");

    static TableStart find(List<CsvRecord> sample, CsvOptions options, Findings findings) {
        List<CsvRecord> lines =
                sample.stream().filter(line -> !line.isBlank()).limit(LINES).toList();
        long given = options.line(Setting.HEADER_LINE);
        if (given == 0 || lines.isEmpty()) {
            return new TableStart(null, List.of(), given == 0 ? firstData(lines, findings) : 1);
        }
        CsvRecord header = given < 0
                ? HeaderSearch.find(lines, options)
                : sample.stream()
                        .filter(line -> line.number() == given && !line.isBlank())
                        .findFirst()
                        .orElseThrow(() -> new BadInput("", given, TEXT.get("noHeaderThere")));
        if (given < 0) {
            findings.guess(Setting.HEADER_LINE, header == null ? "none" : Long.toString(header.number()));
        }
        CsvRecord top = header != null
                ? header
                : lines.stream().filter(line -> !isTitle(line)).findFirst().orElse(lines.get(0));
        sample.stream()
                .filter(line -> line.number() < top.number() && !line.isBlank())
                .forEach(line -> findings.remark(Remark.TITLE, line.number(), line.firstText()));
        if (header == null) {
            return new TableStart(null, List.of(), top.number());
        }
        List<CsvRecord> below = sample.subList(sample.indexOf(header) + 1, sample.size());
        int count = countSubheadings(below);
        below.subList(0, count).forEach(line -> findings.remark(Remark.UNITS, line.number(), line.firstText()));
        return new TableStart(
                header,
                below.subList(0, count),
                count < below.size() ? below.get(count).number() : header.number() + 1);
    }

    /** Without a header, lines of text above rows of numbers are titles. */
    private static long firstData(List<CsvRecord> lines, Findings findings) {
        List<CsvRecord> above =
                lines.stream().takeWhile(line -> !line.hasData()).toList();
        if (above.isEmpty()
                || above.size() == lines.size()
                || lines.get(above.size()).cells().size() == 1) {
            return 1;
        }
        above.forEach(line -> findings.remark(Remark.TITLE, line.number(), line.firstText()));
        return lines.get(above.size()).number();
    }

    /** How many lines below the header still belong to it: units, a rule, or further headings. */
    private static int countSubheadings(List<CsvRecord> below) {
        if (below.size() > 1
                && (isRule(below.get(0))
                        || (isUnits(below.get(0)) && below.get(1).hasData()))) {
            return 1;
        }
        int count = (int) below.stream()
                .limit(MOST_SUBHEADINGS)
                .takeWhile(line -> line.cells().size() > 1 && line.hasText() && !line.hasData())
                .count();
        if (count == 0 || count == below.size() || !below.get(count).hasData()) {
            return 0;
        }
        // A faulty first row would still have its time or its label, or would say the same in every cell.
        CsvRecord first = below.get(0);
        CsvRecord row = below.get(count);
        boolean headings = CellKind.of(row.cell(0)) == CellKind.DATE
                || (first.cell(0).isEmpty() && !row.cell(0).isEmpty())
                || (row.dataCells() > 1
                        && (CellKind.of(row.cell(0)).isData() || isUnits(first))
                        && first.cells().stream().distinct().count() > 1);
        return headings ? count : 0;
    }

    static boolean isUnits(CsvRecord line) {
        boolean dashes = line.cells().size() > 1 && line.cell(0).isEmpty() && !line.isBlank();
        return (dashes || line.hasText())
                && line.cells().stream().allMatch(cell -> UNIT.matcher(cell).matches());
    }

    /** Whether a line is a row of dashes, as Markdown and database shells draw below a header. */
    private static boolean isRule(CsvRecord line) {
        return (line.filled() > 1 || line.firstText().contains("-+-"))
                && line.cells().stream().allMatch(cell -> cell.matches("|[-=+:]{3,}"));
    }

    static boolean isTitle(CsvRecord line) {
        return line.filled() == 1
                && CellKind.of(line.cell(0)) == CellKind.TEXT
                && !Character.isDigit(line.cell(0).charAt(0));
    }
}
