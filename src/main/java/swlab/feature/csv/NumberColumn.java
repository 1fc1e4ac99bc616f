package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Reads the numbers of one column. */
final class NumberColumn {
    private static final Messages TEXT = Messages.of(NumberColumn.class);
    private static final double[] TENS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    /** A spreadsheet's formula gives these where its window has too few values. */
    private static final Pattern FORMULA_ERROR = Pattern.compile("#(DIV/0|NUM|ZAHL|VALUE|WERT|REF|BEZUG)!");

    /** As in "12 kg" or "about 5", but not in a code such as E01 or Err:502. */
    private static final Pattern HOLDS_NUMBER = Pattern.compile("(?<![\\p{L}\\d/:_#])\\d");

    private final int column;
    private final List<String> sample;
    private final Findings findings;
    private final List<String> missingMarks;
    private final double[] missingNumbers;
    private final DecimalMark decimal;
    private boolean anyBare;
    private String symbol = "";

    NumberColumn(Table table, int column) {
        this.column = column;
        findings = table.findings();
        missingMarks = table.options().missingMarks();
        missingNumbers = missingMarks.stream()
                .flatMap(text -> Stream.ofNullable(NumberParts.read(text.replace(',', '.'), '.')))
                .mapToDouble(NumberParts::value)
                .toArray();
        sample = table.sample().stream().map(line -> line.cell(column)).toList();
        decimal = new DecimalMark(table, column, sample);
    }

    /** The number, or {@link Gap#VALUE}. */
    double read(RecordCursor record) {
        double number = plain(record.chars(), record.start(column), record.end(column));
        if (Double.isNaN(number)) {
            NumberParts written = written(record.cell(column), record.line());
            return written == null ? Gap.VALUE : value(written, record);
        }
        number = unlessMarked(number, record);
        if (number != 0 && (!anyBare || !symbol.isEmpty()) && !Gap.is(number)) {
            requireOneUnit("", record);
        }
        return number;
    }

    /** Reads a cell of the column to check, and notes how many digits were printed. */
    double readResult(RecordCursor record, Precision precision) {
        if (record.start(column) == record.end(column)
                || (record.chars()[record.start(column)] == '#'
                        && FORMULA_ERROR.matcher(record.cell(column)).matches())) {
            // The report of the check mentions the results that were left out.
            return Gap.VALUE;
        }
        double number = read(record);
        if (Double.isFinite(number)) {
            precision.see(plainText(record));
        }
        return number;
    }

    /** The digits of a cell that has just been read as a finite number, with a point and no other marks. */
    String plainText(RecordCursor record) {
        String cell = record.cell(column);
        boolean bare = !Double.isNaN(plain(record.chars(), record.start(column), record.end(column)));
        return bare ? cell.replace(',', '.') : requireNonNull(parse(cell)).plain();
    }

    /** For aggregations that take words too: whether the cell is anything but a number or a missing mark. */
    boolean isWord(String cell) {
        return !isMissing(cell) && CellKind.of(cell) != CellKind.NUMBER;
    }

    boolean usesPoint() {
        return decimal.mark == '.';
    }

    private boolean isMissing(String cell) {
        return CellKind.isMissingMark(cell) || missingMarks.contains(cell);
    }

    /** Quickly reads a plain number: a sign, digits and the known decimal mark. Returns NaN for anything else. */
    private double plain(char[] chars, int from, int to) {
        int first = from < to && chars[from] == '-' ? from + 1 : from;
        char mark = decimal.mark;
        long digits = 0;
        int markAt = -1;
        for (int i = first; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == mark && markAt < 0 && mark != DecimalMark.UNKNOWN) {
                markAt = i;
            } else {
                return c == 'e' || c == 'E' ? scientific(chars, from, to, markAt) : Double.NaN;
            }
        }
        int length = to - first - (markAt < 0 ? 0 : 1);
        if (length == 0 || length >= TENS.length) {
            return length > 0 && markAt >= 0 ? scientific(chars, from, to, markAt) : Double.NaN;
        }
        // Both operands are exact, so the one division rounds correctly.
        double size = markAt < 0 ? (double) digits : (double) digits / TENS[to - markAt - 1];
        return first > from ? -size : size;
    }

    private static double scientific(char[] chars, int from, int to, int markAt) {
        if (to - from > 40 || !Character.isDigit(chars[to - 1]) || (markAt >= 0 && chars[markAt] != '.')) {
            return Double.NaN;
        }
        try {
            double number = NumberInput.parseDouble(chars, from, to - from, true);
            return Double.isFinite(number) && number != 0 ? number : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Takes a cell apart as a number. Returns null if it marks a missing value. */
    private @Nullable NumberParts written(String cell, long line) {
        if (cell.isEmpty() || isMissing(cell)) {
            findings.remark(Remark.MISSING, line, cell);
            return null;
        }
        decimal.settleFor(cell, line);
        NumberParts written = parse(cell);
        if (written == null) {
            Table.requireDecoded(cell, line);
            throw unreadable(cell, line);
        }
        return written;
    }

    /**
     * Makes the complaint about a cell. It offers an answer only if that gives right results: "12 kg" is not a missing
     * value.
     */
    private RuntimeException unreadable(String cell, long line) {
        String quoted = BadInput.quote(cell);
        if (CellKind.of(cell) == CellKind.NUMBER) {
            return decimal.misfit(cell, line);
        }
        if (sample.stream().noneMatch(other -> CellKind.of(other) == CellKind.NUMBER)
                && sample.stream().distinct().count() > 2) {
            return new BadInput(TEXT.get("wordsOnly", quoted));
        }
        return HOLDS_NUMBER.matcher(cell).find()
                ? new BadInput(TEXT.get("notPlainNumber", quoted))
                : new ReadingQuestion(
                        line,
                        TEXT.get("notNumber", quoted),
                        List.of(new Answer(Setting.MISSING, cell, TEXT.get("answer.missing"))));
    }

    /** A currency may stand on some rows only, but 5% beside 0.05 could be 5 or 0.05. */
    private void requireOneUnit(String found, RecordCursor record) {
        String other = found.isEmpty() ? symbol : found;
        anyBare |= found.isEmpty();
        if (anyBare && other.equals("%")) {
            throw new BadInput(TEXT.get("somePercent", BadInput.quote(record.cell(column))));
        }
        if (!symbol.isEmpty() && !symbol.equals(other)) {
            throw new BadInput(TEXT.get("otherSymbol", BadInput.quote(record.cell(column)), symbol));
        }
        symbol = other;
    }

    private double value(NumberParts written, RecordCursor record) {
        String cell = record.cell(column);
        double number = written.value();
        if (Double.isInfinite(number) && !written.plain().endsWith("Infinity")) {
            throw new BadInput("", record.line(), TEXT.get("tooLarge", BadInput.quote(cell)));
        }
        number = unlessMarked(number, record);
        if (Double.isFinite(number) && number != 0) {
            requireOneUnit(written.symbol(), record);
        }
        if (!written.symbol().isEmpty()) {
            findings.remark(Remark.SYMBOL, record.line(), cell);
        }
        if (written.grouped()) {
            findings.remark(Remark.THOUSANDS, record.line(), cell);
        }
        if (written.bracketed()) {
            findings.remark(Remark.BRACKETS, record.line(), cell);
        }
        return number;
    }

    private double unlessMarked(double number, RecordCursor record) {
        for (double missing : missingNumbers) {
            if (Double.compare(number, missing) == 0) {
                findings.remark(Remark.MISSING, record.line(), record.cell(column));
                return Gap.VALUE;
            }
        }
        return number;
    }

    @Nullable
    NumberParts parse(String cell) {
        return NumberParts.read(cell, decimal.mark == ',' ? ',' : '.');
    }
}
