package swlab.feature.csv;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells the header from the titles and details above it, and from the rows below. */
final class HeaderSearch {
    private HeaderSearch() {}

    /** Finds the header among lines that are not blank. Returns null if there is none. */
    static @Nullable CsvRecord find(List<CsvRecord> lines, CsvOptions options) {
        int width = Separator.width(lines);
        List<CsvRecord> data = lines.stream().filter(CsvRecord::hasData).toList();
        if (!data.isEmpty() && isPandasHeader(lines)) {
            return lines.get(0);
        }
        CsvRecord years = lines.stream()
                .filter(line -> line.cells().size() == width)
                .findFirst()
                .orElse(null);
        if (data.size() > 1 && data.get(0).equals(years) && namesYears(data.get(0)) && !namesYears(data.get(1))) {
            return years;
        }
        List<CsvRecord> full =
                data.stream().filter(line -> line.cells().size() == width).toList();
        List<Integer> columns = IntStream.range(0, width)
                .filter(column ->
                        CellKind.of(full, column, options.missingMarks()).isData())
                .boxed()
                .toList();
        List<CsvRecord> above = columns.isEmpty() ? lines : lines.subList(0, firstRow(lines, columns, width));
        List<CsvRecord> candidates = above.stream()
                .filter(line -> line.cells().stream()
                        .anyMatch(cell -> CellKind.of(cell) == CellKind.TEXT
                                && !options.missingMarks().contains(cell)))
                .filter(line -> line.cells().stream().noneMatch(cell -> CellKind.of(cell) == CellKind.DATE))
                .filter(line -> width == 1 || line.cells().size() > 1)
                .filter(line -> columns.isEmpty() || !isProse(line, above))
                .toList();
        boolean dated = CellKind.of(full, 0, options.missingMarks()) == CellKind.DATE;
        CsvRecord best = null;
        for (CsvRecord line : candidates) {
            if (namesColumn(line, options)) {
                return line;
            }
            if (best != null && !isSentence(best) && isFaultyRow(line, best, above)) {
                continue;
            }
            // In a block of details as wide as the table, the header comes last.
            boolean endsBlock = dated
                    && best != null
                    && candidates.indexOf(best) > 0
                    && names(candidates.get(0)) == names(line)
                    && names(best) == names(line)
                    && labels(best) <= labels(line)
                    && !TableStart.isUnits(line);
            if (best == null || endsBlock || ((!columns.isEmpty() || best.filled() < width) && isBetter(line, best))) {
                best = line;
            }
        }
        return best != null && width > 2 && best.filled() == 1 && TableStart.isTitle(best) ? null : best;
    }

    /** A comment can be the header only if no other line of names stands between it and the data. */
    private static boolean isProse(CsvRecord line, List<CsvRecord> above) {
        return line.firstText().startsWith("#")
                && above.stream()
                        .filter(later -> later.number() > line.number() && later.filled() > 1)
                        .map(later -> new CsvRecord(
                                0,
                                later.cells().stream()
                                        .map(cell -> cell.replaceFirst("^#+ *", ""))
                                        .toList()))
                        .anyMatch(later -> later.hasText() && !later.hasData() && !TableStart.isUnits(later));
    }

    /**
     * Whether a line is a row such as {@code 2,ERR} from a sensor that is warming up. Such a row has data, or repeats
     * the row before.
     */
    private static boolean isFaultyRow(CsvRecord line, CsvRecord header, List<CsvRecord> lines) {
        CsvRecord before = lines.get(lines.indexOf(line) - 1);
        return names(line) <= names(header)
                && ((line.hasData() && !header.hasData())
                        || line.cells().equals(before.cells())
                        || IntStream.range(1, line.cells().size())
                                .anyMatch(i ->
                                        !line.cell(i).isEmpty() && line.cell(i).equals(before.cell(i))))
                && labels(line) == 0;
    }

    /** Whether a line has years as column names, as in {@code country,2020,2021}. */
    private static boolean namesYears(CsvRecord line) {
        List<String> years = line.cells().stream()
                .dropWhile(cell -> !CellKind.of(cell).isData())
                .toList();
        return years.size() > 1
                && years.stream().allMatch(cell -> cell.matches("(19|20)\\d\\d"))
                && years.size() < line.cells().size()
                && IntStream.range(1, years.size())
                        .allMatch(i -> Integer.parseInt(years.get(i)) == Integer.parseInt(years.get(0)) + i);
    }

    /** If two neighbouring lines could each be the header, the first wins. Otherwise a bad first row would be lost. */
    private static boolean isBetter(CsvRecord later, CsvRecord earlier) {
        if (TableStart.isUnits(later) && later.number() == earlier.number() + 1 && !isSentence(earlier)) {
            return false;
        }
        if (labels(later) > labels(earlier) && names(later) >= names(earlier)) {
            return true;
        }
        long gain = names(later) - names(earlier);
        return gain > 0
                || (gain == 0 && (later.number() > earlier.number() + 1 || isSentence(earlier) || earlier.hasData()));
    }

    /** The first row of data, passing over details such as {@code Rows,120} that a fuller header follows. */
    private static int firstRow(List<CsvRecord> lines, List<Integer> columns, int width) {
        for (int i = 0; i < lines.size(); i++) {
            CsvRecord line = lines.get(i);
            Set<CellKind> kinds = kinds(line, columns);
            boolean fits = !kinds.contains(CellKind.TEXT) && kinds.stream().anyMatch(CellKind::isData);
            boolean detail = CellKind.of(line.cell(0)) == CellKind.TEXT
                    && (line.filled() < width || line.cell(0).endsWith(":"))
                    && lines.subList(0, i).stream().noneMatch(other -> isFullHeader(other, width))
                    && lines.stream().skip(i).limit(40).anyMatch(other -> isFullHeader(other, width));
            if (fits && !detail) {
                return i;
            }
        }
        return 1;
    }

    private static boolean isFullHeader(CsvRecord line, int width) {
        return line.filled() >= width && !line.hasData();
    }

    private static Set<CellKind> kinds(CsvRecord line, List<Integer> columns) {
        return columns.stream().map(column -> CellKind.of(line.cell(column))).collect(Collectors.toSet());
    }

    /** pandas names columns 0, 1, 2 when nobody else has, and leaves the index unnamed. */
    private static boolean isPandasHeader(List<CsvRecord> lines) {
        List<String> cells = lines.get(0).cells();
        return cells.size() > 1
                && lines.size() > 1
                && !lines.get(1).cell(0).isEmpty()
                && IntStream.range(0, cells.size())
                        .allMatch(i -> cells.get(i).equals(i == 0 ? "" : Integer.toString(i - 1)));
    }

    static boolean namesColumn(CsvRecord line, CsvOptions options) {
        String wanted = options.get(Setting.VALUE);
        return wanted != null
                && CellKind.of(wanted) == CellKind.TEXT
                && line.cells().stream().anyMatch(cell -> Column.key(cell).equals(Column.key(wanted)));
    }

    /**
     * Counts the names such as "time" or "date". A line with these names the columns, and one above it only groups
     * them.
     */
    private static long labels(CsvRecord line) {
        return line.cells().stream()
                .filter(name -> new Column(0, name, CellKind.TEXT, name).isNamedAsLabel())
                .count();
    }

    private static long names(CsvRecord line) {
        return line.cells().stream().filter(cell -> !cell.isEmpty()).distinct().count();
    }

    private static boolean isSentence(CsvRecord line) {
        return line.firstText().matches("(#|```|sep=).*")
                || (line.filled() == 1 && line.firstText().matches(".*[ :].*"));
    }
}
