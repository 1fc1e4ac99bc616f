package swlab.feature.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Matches the header's names to the cells below them. */
final class Header {
    private static final Messages TEXT = Messages.of(Header.class);
    private static final int KIND_LINES = 200;

    private Header() {}

    /** One name for each column, or none if they cannot be matched. */
    static List<String> names(
            CsvRecord header, List<CsvRecord> sample, String text, char separator, Findings findings) {
        List<CsvRecord> rows =
                sample.stream().filter(CsvRecord::hasData).limit(KIND_LINES).toList();
        int width = Separator.width(rows);
        boolean spaced = separator == ' ' && width > 0;
        List<String> names =
                spaced && (header.cells().size() > width || header.cell(0).equals("#"))
                        ? words(header)
                        : header.cells();
        if (names.size() + 1 == width
                && (hasRowNames(rows, text, separator) || (separator == ' ' && startsWithDateAndClock(rows.get(0))))) {
            findings.remark(Remark.ROW_NAMES, header.number(), "");
            return Stream.concat(Stream.of(""), names.stream()).toList();
        }
        // Spaces also stand inside names, so names that do not match the cells one to one could belong to any of them.
        if (spaced && rows.stream().noneMatch(row -> row.cells().size() == names.size())) {
            findings.remark(Remark.UNFIT_HEADER, header.number(), "");
            return List.of();
        }
        return names;
    }

    /** Asks the user about a line that could be the header, but could also be a sentence or data. */
    static void askIfDoubtful(
            @Nullable CsvRecord header, List<Column> columns, List<CsvRecord> sample, char separator) {
        String names = columns.stream().map(Column::name).collect(Collectors.joining(" "));
        boolean sentence = separator == ' '
                && names.matches("#?\\p{Lu}\\p{Ll}+( \\p{Ll}+){2,}[.:]?")
                && columns.stream().noneMatch(Column::isNamedAsTime);
        if (header == null ? mayBeNumbered(sample) : sentence) {
            CsvRecord line = header == null ? sample.get(0) : header;
            throw new ReadingQuestion(
                    line.number(),
                    TEXT.get("maybeHeader", BadInput.quote(String.join(" ", line.cells()))),
                    List.of(
                            new Answer(Setting.HEADER_LINE, Long.toString(line.number()), TEXT.get("answer.header")),
                            new Answer(Setting.HEADER_LINE, "none", TEXT.get("answer.noHeader"))));
        }
    }

    /** Without names, the rows say how many columns there are. */
    static List<Column> columns(List<String> header, List<CsvRecord> sample, CsvOptions options) {
        List<CsvRecord> rows = sample.stream().filter(line -> !line.isBlank()).toList();
        List<CsvRecord> first = rows.subList(0, Math.min(rows.size(), KIND_LINES));
        List<String> names = header.isEmpty()
                ? Collections.nCopies(Math.max(1, Separator.width(first)), "")
                : header.stream().map(name -> name.replaceAll("\\s+", " ")).toList();
        Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            CellKind kind = CellKind.of(first, i, options.missingMarks());
            boolean position = name.matches("\\d{1,6}") && Integer.parseInt(name) <= names.size() && !name.equals("0");
            boolean usable = !name.isEmpty() && uses.getOrDefault(name, 0L) == 1 && !position;
            columns.add(new Column(
                    i,
                    name,
                    kind == CellKind.EMPTY ? CellKind.of(rows, i, options.missingMarks()) : kind,
                    usable ? name : Integer.toString(i + 1)));
        }
        while (columns.size() > 1
                && columns.get(columns.size() - 1).name().isEmpty()
                && columns.get(columns.size() - 1).kind() == CellKind.EMPTY) {
            columns.remove(columns.size() - 1);
        }
        return List.copyOf(columns);
    }

    /** Whether the first row is 0, 1, 2 above rows of fractions, as pandas saves a frame whose columns have no names. */
    private static boolean mayBeNumbered(List<CsvRecord> sample) {
        List<CsvRecord> rows = sample.stream().filter(line -> !line.isBlank()).toList();
        return rows.size() > 2
                && IntStream.range(0, rows.get(0).cells().size())
                        .allMatch(i -> rows.get(0).cell(i).equals(Integer.toString(i)))
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> row.cells().stream().allMatch(cell -> cell.isEmpty() || cell.contains(".")));
    }

    /** Splits a header at spaces. A comment sign is dropped, and a unit in brackets joins the name before it. */
    private static List<String> words(CsvRecord header) {
        List<String> names = new ArrayList<>();
        for (String word : header.cells()) {
            if (!names.isEmpty() && word.matches("[(\\[].*[)\\]]")) {
                names.add(names.remove(names.size() - 1) + " " + word);
            } else if (!(names.isEmpty() && word.matches("[#%]+"))) {
                names.add(word);
            }
        }
        return names;
    }

    /** R's write.table starts each row with its name in quotes, and gives that column no heading. */
    private static boolean hasRowNames(List<CsvRecord> rows, String text, char separator) {
        CsvRecord first = rows.get(0);
        int last = first.cells().size() - 1;
        return text.lines().skip(first.number() - 1).limit(1).anyMatch(line -> line.startsWith("\""))
                && rows.stream()
                        .allMatch(row -> row.cells().size() == last + 1
                                && !row.cell(last).isEmpty())
                // Otherwise the extra cell could come from a decimal comma.
                && (separator != ',' || first.cell(0).equals("1"));
    }

    private static boolean startsWithDateAndClock(CsvRecord row) {
        return CellKind.of(row.cell(0)) == CellKind.DATE && CellKind.of(row.cell(1)) == CellKind.DATE;
    }
}
