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

/** Reads the numbers of one column. The decimal mark is settled by the first cell that can have only one. */
final class NumberColumn {
    private static final Messages TEXT = Messages.of(NumberColumn.class);
    private static final char UNKNOWN = 0;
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
    private final boolean pointIsUsual;
    private char mark;
    private boolean assumed;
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
        // Beside 987, the cell 1.234 may be 1234; but a file with commas between its cells has decimal points.
        pointIsUsual = table.isList()
                || table.separator() == ','
                || (table.separator() != ';' && sample.stream().noneMatch(cell -> cell.matches("-?[1-9]\\d{1,2}")));
        String given = table.options().get(Setting.DECIMAL);
        if (given != null) {
            mark = given.equals("point") ? '.' : ',';
            return;
        }
        adopt(majority(sample.stream()));
        if (mark == UNKNOWN) {
            adopt(majority(table.sample().stream().limit(100).flatMap(line -> line.cells().stream())));
        }
        if (mark == UNKNOWN && sample.stream().anyMatch(cell -> isAmbiguous(cell) && !isUsual(cell))) {
            table.searchAhead(column, cell -> {
                adopt(onlyMark(cell));
                return mark != UNKNOWN;
            });
        }
    }

    /** The number, or {@link Gap#VALUE}. */
    double read(Records record) {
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

    /** As {@link #read}, for a column of results. It notes the digits that were printed. */
    double readResult(Records record, Precision precision) {
        if (record.start(column) == record.end(column)
                || (record.chars()[record.start(column)] == '#'
                        && FORMULA_ERROR.matcher(record.cell(column)).matches())) {
            // The check's report tells of results that were left out.
            return Gap.VALUE;
        }
        double number = read(record);
        if (Double.isFinite(number)) {
            precision.see(plainText(record));
        }
        return number;
    }

    /** The digits of a cell that has just been read as a finite number, with a point and no other marks. */
    String plainText(Records record) {
        String cell = record.cell(column);
        boolean bare = !Double.isNaN(plain(record.chars(), record.start(column), record.end(column)));
        return bare ? cell.replace(',', '.') : requireNonNull(parse(cell)).plain();
    }

    /** For aggregations that take words too: whether the cell is anything but a number or a missing mark. */
    boolean isWord(String cell) {
        return !isMissing(cell) && Kind.of(cell) != Kind.NUMBER;
    }

    boolean usesPoint() {
        return mark == '.';
    }

    private boolean isMissing(String cell) {
        return Kind.isMissingMark(cell) || missingMarks.contains(cell);
    }

    /** The fast path: a sign, digits and the known mark. NaN for anything else. */
    private double plain(char[] chars, int from, int to) {
        int first = from < to && chars[from] == '-' ? from + 1 : from;
        long digits = 0;
        int markAt = -1;
        for (int i = first; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == mark && markAt < 0 && mark != UNKNOWN) {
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

    /** Null for a missing mark. */
    private @Nullable NumberParts written(String cell, long line) {
        if (cell.isEmpty() || isMissing(cell)) {
            findings.remark(Remark.MISSING, line, cell);
            return null;
        }
        if (mark == UNKNOWN) {
            adopt(onlyMark(cell));
        }
        if ((mark == UNKNOWN || assumed) && isAmbiguous(cell)) {
            if (!isUsual(cell)) {
                throw new ReadingQuestion(
                        Setting.DECIMAL,
                        line,
                        TEXT.get("ambiguousMark", BadInput.quote(cell)),
                        Setting.DECIMAL.choices());
            }
            adopt('.');
            assumed = true;
        }
        NumberParts written = parse(cell);
        if (written == null) {
            Table.requireDecoded(cell, line);
            throw unreadable(cell, line);
        }
        return written;
    }

    /** An answer is offered only if it would give right results: "12 kg" is no missing value. */
    private RuntimeException unreadable(String cell, long line) {
        String quoted = BadInput.quote(cell);
        if (Kind.of(cell) == Kind.NUMBER) {
            return sample.stream().anyMatch(other -> onlyMark(other) == mark)
                    ? new BadInput(TEXT.get("otherMark", quoted))
                    : new ReadingQuestion(
                            Setting.DECIMAL,
                            line,
                            TEXT.get("otherMark", quoted),
                            List.of(mark == ',' ? "point" : "comma"));
        }
        if (sample.stream().noneMatch(other -> Kind.of(other) == Kind.NUMBER) && sample.stream().distinct().count() > 2) {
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
    private void requireOneUnit(String found, Records record) {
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

    private double value(NumberParts written, Records record) {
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

    private double unlessMarked(double number, Records record) {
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
        return NumberParts.read(cell, mark == ',' ? ',' : '.');
    }

    private void adopt(char found) {
        if (found != UNKNOWN) {
            mark = found;
            findings.guess(Setting.DECIMAL, found == '.' ? "point" : "comma");
        }
    }

    /** Whether a cell such as 1.234 can be taken at face value. Prices in euros have two decimals or none. */
    private boolean isUsual(String ambiguous) {
        return pointIsUsual && ambiguous.contains(".") && !ambiguous.matches(".*([€\\p{L}]).*");
    }

    private static char majority(Stream<String> cells) {
        int votes = cells.map(NumberColumn::onlyMark)
                .filter(found -> found != UNKNOWN)
                .limit(99)
                .mapToInt(found -> found == '.' ? 2 : -2)
                .reduce((sum, vote) -> sum + vote == 0 ? sum / 2 : sum + vote)
                .orElse(0);
        return votes == 0 ? UNKNOWN : votes > 0 ? '.' : ',';
    }

    private static char onlyMark(String cell) {
        if (cell.indexOf('.') < 0 && cell.indexOf(',') < 0) {
            return UNKNOWN;
        }
        boolean point = NumberParts.read(cell, '.') != null;
        boolean comma = NumberParts.read(cell, ',') != null;
        return point == comma ? UNKNOWN : point ? '.' : ',';
    }

    private static boolean isAmbiguous(String cell) {
        if (!cell.contains(".") && !cell.contains(",")) {
            return false;
        }
        NumberParts point = NumberParts.read(cell, '.');
        NumberParts comma = NumberParts.read(cell, ',');
        return point != null && comma != null && !point.equals(comma);
    }
}
