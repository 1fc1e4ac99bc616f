package swlab.feature.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.csv.ReadingQuestion.Answer;

/**
 * The table to read from a file, which may hold several with blank lines between them.
 *
 * @param lines its first lines, with any titles above it
 * @param lastLine where it ends; {@link Long#MAX_VALUE} for the end of the file
 */
record TableChoice(List<CsvRecord> lines, long lastLine) {
    static final int SAMPLE_LINES = 1_000;

    private static final Messages TEXT = Messages.of(TableChoice.class);
    private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t,;\\r]*+\\n|\\r\\r");
    private static final int MOST_LINES_ABOVE_DATA = 6;

    /** A table that starts at this index among the lines. */
    private record Start(int index, CsvRecord header, CsvRecord firstRow, boolean oneRow) {}

    static TableChoice of(String text, char separator, CsvOptions options, Findings findings) {
        long header = options.line(Setting.HEADER_LINE);
        long last = options.line(Setting.LAST_LINE) > 0 ? options.line(Setting.LAST_LINE) : Long.MAX_VALUE;
        boolean search = header > SAMPLE_LINES
                || (separator != Separator.NONE && BLANK_LINE.matcher(text).find());
        List<CsvRecord> all = RecordCursor.sample(text, separator, search ? Integer.MAX_VALUE : SAMPLE_LINES).stream()
                .filter(line -> line.number() <= last)
                .toList();
        List<Start> starts = search && header != 0 ? starts(all, !options.has(Setting.SKIP)) : List.of();
        int chosen = starts.size() < 2 ? 0 : starts.indexOf(choose(starts, all, options));
        int from = chosen == 0 ? 0 : starts.get(chosen).index();
        boolean endsEarly = chosen + 1 < starts.size() && !options.has(Setting.LAST_LINE);
        int to = endsEarly ? starts.get(chosen + 1).index() : all.size();
        if (starts.size() > 1) {
            findings.remark(Remark.OTHER_TABLES, starts.get(chosen).header().number(), "");
        }
        List<CsvRecord> lines = all.subList(from, to).stream()
                .filter(line -> line.number() > header - SAMPLE_LINES / 2)
                .limit(SAMPLE_LINES)
                .toList();
        return new TableChoice(lines, endsEarly ? all.get(to).number() - 1 : last);
    }

    private static Start choose(List<Start> starts, List<CsvRecord> all, CsvOptions options) {
        long header = options.line(Setting.HEADER_LINE);
        if (header > 0) {
            return starts.stream()
                    .filter(start -> all.get(start.index()).number() <= header)
                    .reduce(starts.get(0), (earlier, later) -> later);
        }
        List<Start> fitting = starts.stream()
                .filter(start -> HeaderSearch.namesColumn(start.header(), options))
                .toList();
        if (fitting.isEmpty()) {
            // A table of one row gives details of the file, and nothing to roll.
            fitting = starts.stream().filter(start -> !start.oneRow()).toList();
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        List<Answer> answers = (fitting.isEmpty() ? starts : fitting)
                .stream()
                        .map(start -> new Answer(
                                Setting.HEADER_LINE,
                                Long.toString(start.header().number()),
                                TEXT.get(
                                        "answer.table", start.header().number(), BadInput.quote(describe(start, all)))))
                        .toList();
        throw new ReadingQuestion(0, TEXT.get("whichTable"), answers);
    }

    /** A table's names, after its title if it has one. */
    private static String describe(Start table, List<CsvRecord> all) {
        CsvRecord first = all.get(table.index());
        String names = String.join(", ", table.header().cells());
        return first.number() < table.header().number() ? first.firstText() + ": " + names : names;
    }

    private static List<Start> starts(List<CsvRecord> all, boolean byTitle) {
        List<Start> starts = new ArrayList<>();
        for (int from = 0, to = 0; from < all.size(); from = ++to) {
            while (to < all.size() && !all.get(to).isBlank()) {
                to++;
            }
            List<CsvRecord> block = all.subList(from, to);
            List<CsvRecord> above = block.stream()
                    .limit(block.size() > 1 ? MOST_LINES_ABOVE_DATA : 0)
                    .takeWhile(line -> !line.hasData())
                    .toList();
            if (above.size() == block.size() || above.size() == MOST_LINES_ABOVE_DATA) {
                continue;
            }
            CsvRecord row = block.get(above.size());
            for (CsvRecord line : above) {
                if (line.filled() > 1
                        && line.hasText()
                        && line.cells().size() == row.cells().size()) {
                    Start last = starts.isEmpty() ? null : starts.get(starts.size() - 1);
                    if (last == null || !continues(last, line) || (byTitle && hasOtherTitle(all, last, block, line))) {
                        starts.add(new Start(from, line, row, block.size() == above.size() + 1));
                    }
                    break;
                }
            }
        }
        return starts;
    }

    /** Tables with the same header are two if each has a title of its own, such as the name of a site. */
    private static boolean hasOtherTitle(List<CsvRecord> all, Start table, List<CsvRecord> block, CsvRecord header) {
        CsvRecord earlier = all.get(table.index());
        CsvRecord title = block.get(0);
        return header.cells().equals(table.header().cells())
                && earlier.number() < table.header().number()
                && title.number() < header.number()
                && !title.cells().equals(earlier.cells());
    }

    /** Whether a line continues a table. A repeated header does, and so does a label beside a faulty value. */
    private static boolean continues(Start table, CsvRecord line) {
        return line.cells().equals(table.header().cells())
                || (line.cells().size() == table.header().cells().size()
                        && table.firstRow().dataCells() < 2
                        && !line.cell(0).equals(table.header().cell(0)));
    }
}
