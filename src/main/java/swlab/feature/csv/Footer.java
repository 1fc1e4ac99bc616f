package swlab.feature.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Tells totals and notes below a table from its rows. A line is a footer only if no data follows it. */
final class Footer {
    private static final Messages TEXT = Messages.of(Footer.class);
    private static final int MOST_LINES = 200;
    private static final Pattern LABEL = Pattern.compile(
            "(grand |sub-?)?totals?\\b.{0,12}|(sum|summe|gesamt|gesamtsumme|insgesamt|average|mean|mittelwert)\\W*"
                    + "|(sources?|notes?|quelle|hinweis):.*|```.*|©.*|\\(\\d+ rows?\\)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final String LABEL_STARTS = "gstiamnqhGSTIAMNQH`©(";

    private final Table table;
    private final boolean guessing;
    private final boolean labelsAreData;
    private final boolean takesWords;
    private final List<String> skipped;
    private final Matcher label = LABEL.matcher("");
    private long firstLine;
    private String firstText = "";
    private int lines;
    private boolean startsTable;
    private boolean couldBeRow;

    Footer(Table table, boolean takesWords) {
        this.table = table;
        this.takesWords = takesWords;
        guessing = !table.options().has(Setting.LAST_LINE);
        skipped = table.options()
                .answers()
                .getOrDefault(Setting.SKIP, "")
                .lines()
                .map(String::strip)
                .toList();
        List<CsvRecord> rows =
                table.sample().stream().filter(CsvRecord::hasData).toList();
        labelsAreData = table.columns().get(0).kind() == CellKind.TEXT
                && (takesWords
                        || rows.stream()
                                .limit(Math.max(0, rows.size() - 3))
                                .anyMatch(row -> label.reset(row.cell(0)).matches()));
    }

    /** Whether the record is to be left out. Throws if it shows that an earlier line was wrongly left out. */
    boolean takes(RecordCursor record, boolean afterBlank) {
        if (!skipped.isEmpty() && skipped.contains(new CsvRecord(0, record.cells()).firstText())) {
            table.findings().remark(Remark.SKIPPED, record.line(), "");
            return true;
        }
        char first = record.start(record.count()) == 0 ? '0' : record.chars()[0];
        boolean plainRow = (first >= '0' && first <= '9') || !guessing;
        if (!plainRow
                && first == '#'
                && record.cell(0).matches("#(\\s.*|#.*)?")
                && record.count() < 2 + commentCells()) {
            table.findings().remark(Remark.COMMENT, record.line(), record.cell(0));
            return true;
        }
        if (!plainRow && isNote(record, first, afterBlank) && lines < MOST_LINES) {
            CsvRecord note = new CsvRecord(0, record.cells());
            String text = note.firstText();
            startsTable |= note.filled() > 1 && !note.hasData();
            if (lines++ == 0) {
                firstLine = record.line();
                firstText = text;
                couldBeRow = note.hasData() && table.columns().get(0).kind() == CellKind.TEXT;
            }
            table.findings().remark(Remark.FOOTER, record.line(), text);
            return true;
        }
        if (lines > 0) {
            throw dataAfterNote(record.line());
        }
        return false;
    }

    private ReadingQuestion dataAfterNote(long line) {
        List<Answer> answers = new ArrayList<>();
        if (!startsTable) {
            answers.add(new Answer(Setting.SKIP, firstText, TEXT.get("answer.skip")));
        }
        answers.add(new Answer(Setting.LAST_LINE, Long.toString(firstLine - 1), TEXT.get("answer.stop")));
        if (couldBeRow && !startsTable) {
            answers.add(new Answer(Setting.LAST_LINE, "none", TEXT.get("answer.row")));
        }
        String reason = TEXT.get(startsTable ? "nextTable" : "dataAfterFooter", BadInput.quote(firstText), line);
        return new ReadingQuestion(firstLine, reason, answers);
    }

    /** A line that starts with {@code #} and fills a row of a table with a text column first is data, not a comment. */
    private int commentCells() {
        return table.columns().get(0).kind() == CellKind.TEXT ? table.columns().size() - 2 : Integer.MAX_VALUE - 2;
    }

    private boolean isNote(RecordCursor record, char first, boolean afterBlank) {
        int width = table.columns().size();
        int column = 0;
        while (record.end(column) == 0) {
            column++;
        }
        boolean inText = column >= width || table.columns().get(column).kind() == CellKind.TEXT;
        if (!labelsAreData
                && LABEL_STARTS.indexOf(first) >= 0
                && label.reset(record.cell(column)).matches()) {
            return true;
        }
        boolean alone = record.end(column) == record.start(record.count());
        if (inText && !(alone && record.count() < width)) {
            return false;
        }
        boolean digitFollows = record.end(column) > 1 && Character.isDigit(record.chars()[1]);
        if ((digitFollows && !Character.isLetter(first))
                || CellKind.of(record.cell(column)) != CellKind.TEXT
                || table.options().missingMarks().contains(record.cell(column))) {
            return false;
        }
        // In a single column a stray word is more likely a bad value than a note.
        return width > 1
                ? lines > 0 || afterBlank || (column == 0 && (alone || isRowOfNames(record)))
                : !takesWords && (lines > 0 || record.cell(0).matches("(?s)\\S+\\s+\\S+\\s.*"));
    }

    private static boolean isRowOfNames(RecordCursor record) {
        CsvRecord line = new CsvRecord(0, record.cells());
        return !line.hasData() && line.cells().stream().distinct().count() > 1;
    }
}
